#include "engine/rules/ttt-state.h"

static TttSide
owner_of (guint x_places, guint o_places, int place)
{
  if (x_places >> place & 1)
    return TTT_SIDE_X;

  return (o_places >> place & 1) ? TTT_SIDE_O : TTT_SIDE_NONE;
}

TttState
ttt_state_start (TttVariant variant, TttSide first)
{
  TttState state = { .variant = variant, .turn = first };

  if (ttt_state_has_many_blocks (&state))
    state.ultimate = TTT_ULTIMATE_INIT;

  return state;
}

TttSide
ttt_state_get_cell (const TttState *self, int cell)
{
  const guint16 *marks;

  if (!ttt_state_has_many_blocks (self))
    return owner_of (self->marks[0], self->marks[1], cell);

  marks = self->ultimate.marks[ttt_ultimate_block_of (cell)];
  return owner_of (marks[0], marks[1], ttt_ultimate_square_of (cell));
}

TttSide
ttt_state_get_block_winner (const TttState *self, int block)
{
  if (!ttt_state_has_many_blocks (self))
    return self->winner;

  return owner_of (self->ultimate.won[0], self->ultimate.won[1], block);
}

TttLines
ttt_state_get_winning_lines (const TttState *self)
{
  const TttGrid *grid = ttt_state_get_grid (self);
  int player = ttt_side_index (self->winner);
  TttLines lines = { 0 };

  if (self->winner == TTT_SIDE_NONE)
    return lines;

  if (grid != NULL)
    return ttt_grid_get_filled_lines (grid, self->marks[player]);

  lines = ttt_grid_get_filled_lines (&ttt_grid_classic, self->ultimate.won[player]);
  for (int i = 0; i < lines.count; i++)
    {
      lines.lines[i].from = ttt_ultimate_cell_at (lines.lines[i].from, 4);
      lines.lines[i].to = ttt_ultimate_cell_at (lines.lines[i].to, 4);
    }

  return lines;
}

static int
list_ultimate_cells (const TttUltimate *ultimate, guint blocks, int cells[TTT_MAX_CELLS])
{
  int count = 0;

  /* A row of the grid crosses three blocks, and takes three squares from each. */
  for (int row = 0; row < 9; row++)
    for (int block = row / 3 * 3; block < row / 3 * 3 + 3; block++)
      if (blocks >> block & 1)
        {
          guint empty = ttt_ultimate_get_empty (ultimate, block) >> row % 3 * 3 & 7;

          for (; empty != 0; empty &= empty - 1)
            cells[count++] = row * 9 + block % 3 * 3 + ttt_cells_first (empty);
        }

  return count;
}

int
ttt_state_get_free_cells (const TttState *self, int cells[TTT_MAX_CELLS])
{
  const TttGrid *grid = ttt_state_get_grid (self);
  int count = 0;

  if (self->turn == TTT_SIDE_NONE)
    return 0;

  if (grid == NULL)
    return list_ultimate_cells (&self->ultimate, self->ultimate.open, cells);

  for (TttCells left = grid->all ^ self->marks[0] ^ self->marks[1]; left != 0; left &= left - 1)
    cells[count++] = ttt_cells_first (left);

  return count;
}

int
ttt_state_get_legal_moves (const TttState *self, int cells[TTT_MAX_CELLS])
{
  if (ttt_state_has_many_blocks (self))
    return list_ultimate_cells (&self->ultimate, self->ultimate.playable, cells);

  return ttt_state_get_free_cells (self, cells);
}

TttState
ttt_state_play (const TttState *self, int cell)
{
  return ttt_state_suppose (self, self->turn, cell);
}

TttState
ttt_state_suppose (const TttState *self, TttSide side, int cell)
{
  const TttGrid *grid = ttt_state_get_grid (self);
  int player = ttt_side_index (side);
  TttState next = *self;
  gboolean won;
  gboolean full;

  if (grid != NULL)
    {
      next.marks[player] |= ttt_cells_of (cell);
      won = ttt_grid_has_line (grid, next.marks[player]);
      full = (next.marks[0] | next.marks[1]) == grid->all;
    }
  else
    {
      ttt_ultimate_play (&next.ultimate, player, ttt_ultimate_block_of (cell),
                         ttt_ultimate_square_of (cell));
      won = ttt_ultimate_has_won (&next.ultimate, player);
      full = next.ultimate.open == 0;
    }

  next.winner = won ? side : TTT_SIDE_NONE;
  next.turn = won || full ? TTT_SIDE_NONE : ttt_side_other (side);

  return next;
}
