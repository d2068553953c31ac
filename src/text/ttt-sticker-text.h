/* The words for stickers, hats and what Buddy gains. All are translated, and not to be freed unless
 * they are `char *`. */

#pragma once

#include "model/players/ttt-sticker.h"

G_BEGIN_DECLS

/* "Blocker" */
const char *ttt_sticker_text_name (TttSticker sticker);
/* How to earn it: "Win a match." */
const char *ttt_sticker_text_how (TttSticker sticker);
/* For a screen reader: "Blocker, earned" or "Blocker, not yet" */
char *ttt_sticker_text_state (TttSticker sticker, gboolean earned);
/* "New sticker: Blocker" */
char *ttt_sticker_text_new (TttSticker sticker);

/* "Party Hat", or "No Hat" */
const char *ttt_hat_text_name (TttHat hat);
/* "Collect 3 stickers for this hat." */
char *ttt_hat_text_how (TttHat hat);
/* "New hat: Cap" */
char *ttt_hat_text_new (TttHat hat);

/* "Buddy has a bow now!" */
const char *ttt_growth_text_new (TttGrowth growth);

G_END_DECLS
