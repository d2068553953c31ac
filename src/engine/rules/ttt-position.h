/* The rules of all three boards.
 *
 * A position is an immutable, reference-counted value, safe to share between threads. Cells are
 * numbered from 0 in reading order over the whole grid: row * size + column.
 *
 * A grid is made of blocks, also numbered in reading order. Ultimate's blocks are its nine small
 * boards; the other boards are one block.
 */

#pragma once

#include "engine/rules/ttt-traits.h"

G_BEGIN_DECLS

/* Where several refusals apply, the first of them is given. */
typedef enum
{
  TTT_MOVE_LEGAL,
  TTT_MOVE_AFTER_END,
  TTT_MOVE_OUTSIDE,
  TTT_MOVE_TAKEN,
  TTT_MOVE_WRONG_BLOCK,
} TttMoveCheck;

/* Returns the empty board, owned by the caller. */
TttPosition *ttt_position_new (TttVariant variant, TttSide first);
TttPosition *ttt_position_ref (TttPosition *self);
void ttt_position_unref (TttPosition *self);

TttVariant ttt_position_get_variant (const TttPosition *self);
const TttTraits *ttt_position_get_traits (const TttPosition *self);
/* The number of cells along one side of the grid. */
int ttt_position_get_size (const TttPosition *self);
TttSide ttt_position_get_cell (const TttPosition *self, int cell);
/* TTT_SIDE_NONE once the match is over. */
TttSide ttt_position_get_turn (const TttPosition *self);
/* The move that led here, or TTT_NO_CELL on the empty board. */
int ttt_position_get_last_move (const TttPosition *self);

gboolean ttt_position_is_over (const TttPosition *self);
/* TTT_SIDE_NONE for a draw, and while the match goes on. */
TttSide ttt_position_get_winner (const TttPosition *self);
/* Empty unless somebody has won. One move can complete several lines. */
TttLines ttt_position_get_winning_lines (const TttPosition *self);
/* The lines that would win the match for @side with one more mark, were it free to make it. */
TttLines ttt_position_get_threatened_lines (const TttPosition *self, TttSide side);

/* Any int may be asked about. */
TttMoveCheck ttt_position_check_move (const TttPosition *self, int cell);
/* Fills @moves in reading order, and returns how many there are. */
int ttt_position_get_legal_moves (const TttPosition *self, int moves[TTT_MAX_CELLS]);
/* Returns the successor, owned by the caller. The move must be legal. */
TttPosition *ttt_position_play (const TttPosition *self, int cell);

gboolean ttt_position_has_many_blocks (const TttPosition *self);
/* The number of cells along one side of a block. */
int ttt_position_get_block_size (const TttPosition *self);
int ttt_position_get_block_of (const TttPosition *self, int cell);
TttSide ttt_position_get_block_winner (const TttPosition *self, int block);
/* Whether a legal move lies in @block. */
gboolean ttt_position_is_block_playable (const TttPosition *self, int block);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TttPosition, ttt_position_unref)

G_END_DECLS
