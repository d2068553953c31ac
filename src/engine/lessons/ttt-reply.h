/* How an exercise's opponent moves. Among equal moves it takes the one whose point is easiest to
 * see. @state is never finished. Private to the lessons. */

#pragma once

#include "engine/rules/ttt-state.h"

G_BEGIN_DECLS

/* A move that wins a block or else saves one. Failing that, it is @chance if that is legal. */
int ttt_reply_spoil (const TttState *state, int chance);
/* The move that holds out longest against a win within @limit moves. */
int ttt_reply_defend (const TttState *state, int limit);
/* Fills @moves with the mover's quickest win, against the best defence, and returns their number.
 * Returns 0 if there is no win that fits in @room moves. */
int ttt_reply_play_out_win (const TttState *state, int *moves, int room);

G_END_DECLS
