/* The words of a player's page, translated. A `char *` belongs to the caller. */

#pragma once

#include "model/players/ttt-sticker.h"
#include "model/ttt-player.h"

G_BEGIN_DECLS

/* "Mia’s page" */
char *ttt_home_text_title (TttPlayer *person);
/* "Blocker: Stop a line just before it wins." or "Blocker: you have this sticker!" */
char *ttt_home_text_sticker (TttSticker sticker, gboolean earned);
/* "2 more stickers for this hat!", for somebody who has @n_stickers. */
char *ttt_home_text_next_hat (TttHat hat, int n_stickers);
/* "You have 13 stickers." */
char *ttt_home_text_count (int n_stickers);

G_END_DECLS
