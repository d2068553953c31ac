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

TttLines
ttt_tactics_get_answered_fork (const TttState *state, int move)
{
  TttSide opponent = ttt_side_other (state->turn);
  TttState next = ttt_state_play (state, move);
  int cells[TTT_MAX_CELLS];
  int n_cells = ttt_state_get_free_cells (&next, cells);
  gboolean survives[TTT_MAX_CELLS] = { FALSE };
  TttLines lines = { 0 };

  for (int i = 0; i < n_cells; i++)
    survives[cells[i]] = ttt_tactics_is_fork (&next, opponent, cells[i]);

  n_cells = ttt_state_get_free_cells (state, cells);
  for (int i = 0; i < n_cells; i++)
    if (ttt_tactics_is_fork (state, opponent, cells[i]))
      {
        TttState forked = ttt_state_suppose (state, opponent, cells[i]);

        lines = ttt_tactics_get_threatened_lines (&forked, opponent);
        if (!survives[cells[i]])
          break;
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
