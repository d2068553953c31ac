#include "engine/rules/ttt-position.h"

#include "engine/rules/ttt-state.h"
#include "engine/rules/ttt-tactics.h"

struct _TttPosition
{
  int ref_count; /* atomic */
  int last_move;
  TttState state;
};

static TttPosition *
position_new (TttState state, int last_move)
{
  TttPosition *self = g_new (TttPosition, 1);

  *self = (TttPosition){ .ref_count = 1, .last_move = last_move, .state = state };

  return self;
}

static gboolean
has_cell (const TttPosition *self, int cell)
{
  int size = ttt_position_get_size (self);

  return cell >= 0 && cell < size * size;
}

static gboolean
has_block (const TttPosition *self, int block)
{
  return block >= 0 && block < (ttt_state_has_many_blocks (&self->state) ? 9 : 1);
}

TttPosition *
ttt_position_new (TttVariant variant, TttSide first)
{
  g_return_val_if_fail (variant < TTT_N_VARIANTS, NULL);
  g_return_val_if_fail (first == TTT_SIDE_X || first == TTT_SIDE_O, NULL);

  return position_new (ttt_state_start (variant, first), TTT_NO_CELL);
}

TttPosition *
ttt_position_ref (TttPosition *self)
{
  g_atomic_int_inc (&self->ref_count);

  return self;
}

void
ttt_position_unref (TttPosition *self)
{
  if (g_atomic_int_dec_and_test (&self->ref_count))
    g_free (self);
}

const TttState *
ttt_position_get_state (const TttPosition *position)
{
  return &position->state;
}

TttVariant
ttt_position_get_variant (const TttPosition *self)
{
  return self->state.variant;
}

const TttTraits *
ttt_position_get_traits (const TttPosition *self)
{
  return ttt_state_get_traits (&self->state);
}

int
ttt_position_get_size (const TttPosition *self)
{
  return ttt_state_get_traits (&self->state)->size;
}

TttSide
ttt_position_get_cell (const TttPosition *self, int cell)
{
  g_return_val_if_fail (has_cell (self, cell), TTT_SIDE_NONE);

  return ttt_state_get_cell (&self->state, cell);
}

TttSide
ttt_position_get_turn (const TttPosition *self)
{
  return self->state.turn;
}

int
ttt_position_get_last_move (const TttPosition *self)
{
  return self->last_move;
}

gboolean
ttt_position_is_over (const TttPosition *self)
{
  return self->state.turn == TTT_SIDE_NONE;
}

TttSide
ttt_position_get_winner (const TttPosition *self)
{
  return self->state.winner;
}

TttLines
ttt_position_get_winning_lines (const TttPosition *self)
{
  return ttt_state_get_winning_lines (&self->state);
}

TttLines
ttt_position_get_threatened_lines (const TttPosition *self, TttSide side)
{
  return ttt_tactics_get_threatened_lines (&self->state, side);
}

TttMoveCheck
ttt_position_check_move (const TttPosition *self, int cell)
{
  if (ttt_position_is_over (self))
    return TTT_MOVE_AFTER_END;
  if (!has_cell (self, cell))
    return TTT_MOVE_OUTSIDE;
  if (ttt_position_get_cell (self, cell) != TTT_SIDE_NONE)
    return TTT_MOVE_TAKEN;
  if (!ttt_position_is_block_playable (self, ttt_position_get_block_of (self, cell)))
    return TTT_MOVE_WRONG_BLOCK;

  return TTT_MOVE_LEGAL;
}

int
ttt_position_get_legal_moves (const TttPosition *self, int moves[TTT_MAX_CELLS])
{
  return ttt_state_get_legal_moves (&self->state, moves);
}

TttPosition *
ttt_position_play (const TttPosition *self, int cell)
{
  g_return_val_if_fail (ttt_position_check_move (self, cell) == TTT_MOVE_LEGAL, NULL);

  return position_new (ttt_state_play (&self->state, cell), cell);
}

gboolean
ttt_position_has_many_blocks (const TttPosition *self)
{
  return ttt_state_has_many_blocks (&self->state);
}

int
ttt_position_get_block_size (const TttPosition *self)
{
  return ttt_state_get_traits (&self->state)->block_size;
}

int
ttt_position_get_block_of (const TttPosition *self, int cell)
{
  g_return_val_if_fail (has_cell (self, cell), 0);

  return ttt_state_has_many_blocks (&self->state) ? ttt_ultimate_block_of (cell) : 0;
}

TttSide
ttt_position_get_block_winner (const TttPosition *self, int block)
{
  g_return_val_if_fail (has_block (self, block), TTT_SIDE_NONE);

  return ttt_state_get_block_winner (&self->state, block);
}

gboolean
ttt_position_is_block_playable (const TttPosition *self, int block)
{
  g_return_val_if_fail (has_block (self, block), FALSE);

  if (ttt_state_has_many_blocks (&self->state))
    return self->state.ultimate.playable >> block & 1;

  return !ttt_position_is_over (self);
}
