/* What the history knows of stickers. */

#pragma once

#include "model/history/ttt-history.h"
#include "model/players/ttt-sticker.h"

G_BEGIN_DECLS

/* The match in which @person earned @sticker, borrowed, and in @move the move that did. NULL where
 * no match earned it, or that one is not listed. */
TttHistoryEntry *ttt_history_find_sticker (TttHistory *self,
                                           TttPeople *people,
                                           TttPlayer *person,
                                           TttSticker sticker,
                                           int *move);

G_END_DECLS
