#include "engine/coach/ttt-helper.h"

#include "engine/rules/ttt-tactics.h"

/* The lines that the mark at @cell has just completed in its small board. */
static TttLines
get_small_lines (const TttState *won, int cell)
{
  int block = ttt_ultimate_block_of (cell);
  TttCells marks = won->ultimate.marks[block][ttt_side_index (won->winner)];
  TttLines lines = ttt_grid_get_filled_lines (&ttt_grid_classic, marks);

  for (int i = 0; i < lines.count; i++)
    {
      lines.lines[i].from = ttt_ultimate_cell_at (block, lines.lines[i].from);
      lines.lines[i].to = ttt_ultimate_cell_at (block, lines.lines[i].to);
    }

  return lines;
}

/* The wins that the side to move has at hand. */
static TttSlip
describe_wins (const TttState *state)
{
  TttSlip slip = { .side = state->turn };
  int moves[TTT_MAX_CELLS];
  int n_moves = ttt_state_get_legal_moves (state, moves);

  for (int i = 0; i < n_moves; i++)
    {
      TttState next = ttt_state_play (state, moves[i]);
      TttLines lines;

      if (next.winner == TTT_SIDE_NONE)
        continue;

      slip.cell = moves[i];
      lines = ttt_state_has_many_blocks (&next) ? get_small_lines (&next, moves[i])
                                                : ttt_state_get_winning_lines (&next);
      for (int j = 0; j < lines.count; j++)
        ttt_lines_add (&slip.lines, lines.lines[j]);
    }

  return slip;
}

static gboolean
has_safe_move (const TttState *state)
{
  int moves[TTT_MAX_CELLS];
  int n_moves = ttt_state_get_legal_moves (state, moves);

  for (int i = 0; i < n_moves; i++)
    {
      TttState next = ttt_state_play (state, moves[i]);

      if (!ttt_tactics_can_win (&next))
        return TRUE;
    }

  return FALSE;
}

gboolean
ttt_helper_find_slip (const TttPosition *position, int cell, TttSlip *slip)
{
  const TttState *state = ttt_position_get_state (position);
  TttState next;

  g_return_val_if_fail (ttt_position_check_move (position, cell) == TTT_MOVE_LEGAL, FALSE);

  next = ttt_state_play (state, cell);

  if (next.winner == TTT_SIDE_NONE && ttt_tactics_can_win (state))
    *slip = describe_wins (state);
  else if (ttt_tactics_can_win (&next) && has_safe_move (state))
    *slip = describe_wins (&next);
  else
    return FALSE;

  return TRUE;
}
