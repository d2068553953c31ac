#include "engine/lessons/ttt-block-view.h"

typedef struct
{
  const TttGrid *grid;
  int block; /* -1 where the grid is the whole board */
  int place; /* the cell, as the grid numbers it */
  TttCells marks;
  TttCells obstacles;
} View;

static View
view_of (const TttState *state, TttSide side, int cell)
{
  const TttGrid *grid = ttt_state_get_grid (state);
  int player = ttt_side_index (side);
  int block = ttt_ultimate_block_of (cell);

  if (grid != NULL)
    return (View){ grid, -1, cell, state->marks[player], state->marks[!player] };

  return (View){ &ttt_grid_classic, block, ttt_ultimate_square_of (cell),
                 state->ultimate.marks[block][player], state->ultimate.marks[block][!player] };
}

static TttLine
line_between (const View *view, int from, int to)
{
  if (view->block < 0)
    return (TttLine){ from, to };

  return (TttLine){ ttt_ultimate_cell_at (view->block, from),
                    ttt_ultimate_cell_at (view->block, to) };
}

TttLines
ttt_block_view_get_lines (const TttState *state, TttSide side, int cell, int n_missing)
{
  View view = view_of (state, side, cell);
  TttLines lines = { 0 };

  for (int i = 0; i < view.grid->n_lines; i++)
    {
      TttCells line = view.grid->lines[i];

      if ((line & ttt_cells_of (view.place)) && !(line & view.obstacles) &&
          __builtin_popcount (line & ~view.marks) == n_missing)
        ttt_lines_add (&lines,
                       line_between (&view, ttt_cells_first (line), g_bit_nth_msf (line, -1)));
    }

  return lines;
}

gboolean
ttt_block_view_completes (const TttState *state, TttSide side, int cell)
{
  View view = view_of (state, side, cell);

  return ttt_grid_has_line (view.grid, view.marks | ttt_cells_of (view.place));
}

gboolean
ttt_block_view_can_complete (const TttState *state)
{
  int moves[TTT_MAX_CELLS];
  int n_moves = ttt_state_get_legal_moves (state, moves);

  for (int i = 0; i < n_moves; i++)
    if (ttt_block_view_completes (state, state->turn, moves[i]))
      return TRUE;

  return FALSE;
}

int
ttt_block_view_weigh (const TttState *state, TttSide side, int cell)
{
  View view = view_of (state, side, cell);

  return ttt_grid_weigh_cell (view.grid, view.place, view.marks, view.obstacles);
}

TttLine
ttt_block_view_get_row (const TttState *state, int cell)
{
  View view = view_of (state, TTT_SIDE_X, cell);
  int start = view.place - view.place % view.grid->size;

  return line_between (&view, start, start + view.grid->size - 1);
}
