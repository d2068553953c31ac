/* The lines of the block that holds a cell: the whole of a plain board, or one small board of
 * Ultimate. With it, one piece of code speaks of lines on all three. Private to the lessons. */

#pragma once

#include "engine/rules/ttt-state.h"

G_BEGIN_DECLS

/* The lines through the free @cell that @side could still fill, and would with exactly @n_missing
 * more marks. */
TttLines ttt_block_view_get_lines (const TttState *state, TttSide side, int cell, int n_missing);
/* Whether @side would win the block by marking the free @cell. */
gboolean ttt_block_view_completes (const TttState *state, TttSide side, int cell);
/* Whether the side to move has a legal move that wins a block. */
gboolean ttt_block_view_can_complete (const TttState *state);
/* How much the free @cell would do for @side in its block. */
int ttt_block_view_weigh (const TttState *state, TttSide side, int cell);
/* The row of the block on which @cell lies. */
TttLine ttt_block_view_get_row (const TttState *state, int cell);

G_END_DECLS
