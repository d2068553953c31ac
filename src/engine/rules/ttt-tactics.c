#include "engine/rules/ttt-tactics.h"

gboolean
ttt_tactics_is_threat (const TttState *state, TttSide side, int cell)
{
  return ttt_state_suppose (state, side, cell).winner == side;
}

int
ttt_tactics_count_threats (const TttState *state, TttSide side)
{
  int cells[TTT_MAX_CELLS];
  int n_cells = ttt_state_get_free_cells (state, cells);
  int count = 0;

  for (int i = 0; i < n_cells; i++)
    count += ttt_tactics_is_threat (state, side, cells[i]);

  return count;
}

TttLines
ttt_tactics_get_threatened_lines (const TttState *state, TttSide side)
{
  int cells[TTT_MAX_CELLS];
  int n_cells = ttt_state_get_free_cells (state, cells);
  TttLines threatened = { 0 };

  for (int i = 0; i < n_cells; i++)
    {
      TttState next = ttt_state_suppose (state, side, cells[i]);
      TttLines completed = ttt_state_get_winning_lines (&next);

      for (int j = 0; j < completed.count; j++)
        ttt_lines_add (&threatened, completed.lines[j]);
    }

  return threatened;
}

gboolean
ttt_tactics_is_fork (const TttState *state, TttSide side, int cell)
{
  TttState next = ttt_state_suppose (state, side, cell);
  int threats = ttt_tactics_count_threats (&next, side);

  return threats >= 2 && threats > ttt_tactics_count_threats (state, side);
}

gboolean
ttt_tactics_has_fork (const TttState *state, TttSide side)
{
  int cells[TTT_MAX_CELLS];
  int n_cells = ttt_state_get_free_cells (state, cells);

  for (int i = 0; i < n_cells; i++)
    if (ttt_tactics_is_fork (state, side, cells[i]))
      return TRUE;

  return FALSE;
}

/* The open lines through @cell that lack the fewest of @marks. */
static TttLines
get_fullest_on_grid (const TttGrid *grid, int cell, TttCells marks, TttCells obstacles)
{
  TttLines fullest = { 0 };
  int most = 0;

  for (int i = 0; i < grid->n_lines; i++)
    {
      TttCells line = grid->lines[i];
      int held = __builtin_popcount (line & marks);

      if (!(line & ttt_cells_of (cell)) || (line & obstacles) || held < most)
        continue;

      if (held > most)
        fullest = (TttLines){ 0 };
      most = held;
      ttt_lines_add (&fullest, (TttLine){ ttt_cells_first (line), g_bit_nth_msf (line, -1) });
    }

  return fullest;
}

TttLines
ttt_tactics_get_fullest_lines (const TttState *state, TttSide side, int cell)
{
  const TttGrid *grid = ttt_state_get_grid (state);
  int player = ttt_side_index (side);
  int block = ttt_ultimate_block_of (cell);
  TttLines lines;

  if (grid != NULL)
    return get_fullest_on_grid (grid, cell, state->marks[player], state->marks[!player]);

  lines = get_fullest_on_grid (&ttt_grid_classic, ttt_ultimate_square_of (cell),
                               state->ultimate.marks[block][player],
                               state->ultimate.marks[block][!player]);
  for (int i = 0; i < lines.count; i++)
    {
      lines.lines[i].from = ttt_ultimate_cell_at (block, lines.lines[i].from);
      lines.lines[i].to = ttt_ultimate_cell_at (block, lines.lines[i].to);
    }

  return lines;
}

gboolean
ttt_tactics_can_win (const TttState *state)
{
  int moves[TTT_MAX_CELLS];
  int n_moves = ttt_state_get_legal_moves (state, moves);

  for (int i = 0; i < n_moves; i++)
    if (ttt_tactics_is_threat (state, state->turn, moves[i]))
      return TRUE;

  return FALSE;
}

static gboolean
every_move_allows_win (const TttState *state)
{
  int moves[TTT_MAX_CELLS];
  int n_moves = ttt_state_get_legal_moves (state, moves);

  for (int i = 0; i < n_moves; i++)
    {
      TttState next = ttt_state_play (state, moves[i]);

      if (!ttt_tactics_can_win (&next))
        return FALSE;
    }

  return TRUE;
}

gboolean
ttt_tactics_can_win_by_fork (const TttState *state)
{
  int moves[TTT_MAX_CELLS];
  int n_moves = ttt_state_get_legal_moves (state, moves);

  for (int i = 0; i < n_moves; i++)
    {
      TttState next = ttt_state_play (state, moves[i]);

      if (every_move_allows_win (&next) && ttt_tactics_is_fork (state, state->turn, moves[i]))
        return TRUE;
    }

  return FALSE;
}
