/* Plain search to a fixed depth. What keeps it quick is that it drops a position as soon as the
 * attacker lacks more marks than there are moves left. */

#include "engine/search/ttt-quickest.h"

/* More marks than any search has moves for. */
#define OUT_OF_REACH TTT_MAX_CELLS

static gboolean mover_wins (const TttState *state, int limit);

static int
count_missing_on_grid (const TttGrid *grid, TttCells marks, TttCells obstacles)
{
  int fewest = OUT_OF_REACH;

  for (int i = 0; i < grid->n_lines; i++)
    if ((grid->lines[i] & obstacles) == 0)
      fewest = MIN (fewest, __builtin_popcount (grid->lines[i] & ~marks));

  return fewest;
}

static int
count_missing_on_ultimate (const TttUltimate *board, int player)
{
  const TttGrid *grid = &ttt_grid_classic;
  int by_block[9];
  int fewest = OUT_OF_REACH;

  /* A block that is won lacks no marks, and a full one has no line left. */
  for (int block = 0; block < 9; block++)
    by_block[block] = (board->won[!player] >> block & 1)
                          ? OUT_OF_REACH
                          : count_missing_on_grid (grid, board->marks[block][player],
                                                   board->marks[block][!player]);

  for (int i = 0; i < grid->n_lines; i++)
    {
      int missing = 0;

      for (TttCells left = grid->lines[i]; left != 0; left &= left - 1)
        missing += by_block[ttt_cells_first (left)];

      fewest = MIN (fewest, missing);
    }

  return fewest;
}

int
ttt_quickest_count_missing (const TttState *state, TttSide side)
{
  const TttGrid *grid = ttt_state_get_grid (state);
  int player = ttt_side_index (side);

  if (grid == NULL)
    return count_missing_on_ultimate (&state->ultimate, player);

  return count_missing_on_grid (grid, state->marks[player], state->marks[!player]);
}

static gboolean
move_wins (const TttState *state, int cell, int limit)
{
  TttState next = ttt_state_play (state, cell);
  int replies[TTT_MAX_CELLS];
  int n_replies;

  if (next.turn == TTT_SIDE_NONE)
    return next.winner == state->turn;
  if (limit == 1 || ttt_quickest_count_missing (&next, state->turn) >= limit)
    return FALSE;

  n_replies = ttt_state_get_legal_moves (&next, replies);

  /* A reply that leaves too much to do is found far sooner than one that takes a search. */
  for (int i = 0; i < n_replies; i++)
    {
      TttState after = ttt_state_play (&next, replies[i]);

      if (after.turn == TTT_SIDE_NONE || ttt_quickest_count_missing (&after, state->turn) >= limit)
        return FALSE;
    }

  for (int i = 0; i < n_replies; i++)
    {
      TttState after = ttt_state_play (&next, replies[i]);

      if (!mover_wins (&after, limit - 1))
        return FALSE;
    }

  return TRUE;
}

static gboolean
mover_wins_by_search (const TttState *state, int limit)
{
  int moves[TTT_MAX_CELLS];
  int n_moves = ttt_state_get_legal_moves (state, moves);

  for (int i = 0; i < n_moves; i++)
    if (move_wins (state, moves[i], limit))
      return TRUE;

  return FALSE;
}

static gboolean
mover_wins (const TttState *state, int limit)
{
  gboolean at_once = ttt_state_has_many_blocks (state)
                         ? ttt_ultimate_can_win (&state->ultimate, ttt_side_index (state->turn))
                         : ttt_quickest_count_missing (state, state->turn) == 1;

  return at_once || (limit > 1 && mover_wins_by_search (state, limit));
}

int
ttt_quickest_get_limit (const TttState *state)
{
  return ttt_state_get_traits (state)->longest_quick_win;
}

int
ttt_quickest_find (const TttState *state, int limit)
{
  if (state->turn == TTT_SIDE_NONE)
    return 0;

  for (int length = ttt_quickest_count_missing (state, state->turn); length <= limit; length++)
    if (mover_wins (state, length))
      return length;

  return 0;
}

int
ttt_quickest_find_after (const TttState *state, int cell, int limit)
{
  for (int length = 1; length <= limit; length++)
    if (move_wins (state, cell, length))
      return length;

  return 0;
}

int
ttt_quickest_filter (const TttState *state, int *moves, int *n_moves)
{
  for (int length = 1; length <= ttt_quickest_get_limit (state); length++)
    {
      int n_wins = 0;

      for (int i = 0; i < *n_moves; i++)
        if (move_wins (state, moves[i], length))
          moves[n_wins++] = moves[i];

      if (n_wins > 0)
        {
          *n_moves = n_wins;
          return length;
        }
    }

  return 0;
}
