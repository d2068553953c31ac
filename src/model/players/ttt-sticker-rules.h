/* Which stickers a match earns. Safe on any thread. */

#pragma once

#include "model/players/ttt-sticker.h"
#include "model/ttt-match.h"

G_BEGIN_DECLS

/* The move of @match, counted from 1, with which the person on @side earns @sticker, or 0 if they
 * do not. They came to it after so many @losses in a row. */
int ttt_sticker_find_move (TttSticker sticker, TttMatch *match, TttSide side, int losses);

/* FALSE where the set-up and the result rule it out, so that the moves need not be looked at. */
gboolean ttt_sticker_is_possible (TttSticker sticker,
                                  const TttSetup *setup,
                                  TttSide winner,
                                  TttSide side,
                                  int losses);

/* Their losses in a row after a match that @winner won, as far as any sticker cares. */
int ttt_sticker_count_losses (TttSide winner, TttSide side, int losses);

G_END_DECLS
