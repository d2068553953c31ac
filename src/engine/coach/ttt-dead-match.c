#include "engine/coach/ttt-dead-match.h"

#include "engine/search/ttt-quickest.h"

/* How many positions of Ultimate are tried before giving up. */
#define MAX_POSITIONS 4000

/* Whether either side has a line left, and enough turns to fill it. */
static gboolean
has_line_within_reach (const TttState *state)
{
  int cells[TTT_MAX_CELLS];
  int n_free = ttt_state_get_free_cells (state, cells);

  return ttt_quickest_count_missing (state, state->turn) <= (n_free + 1) / 2 ||
         ttt_quickest_count_missing (state, ttt_side_other (state->turn)) <= n_free / 2;
}

static gboolean
may_be_won (const TttState *state, int *budget)
{
  int moves[TTT_MAX_CELLS];
  int n_moves;

  if (state->turn == TTT_SIDE_NONE)
    return state->winner != TTT_SIDE_NONE;
  if (!has_line_within_reach (state))
    return FALSE;

  /* On a grid the opponent can always keep out of the way. On Ultimate a player must also be sent
   * to the right small boards, and only trying tells whether they can be. */
  if (!ttt_state_has_many_blocks (state) || --*budget < 0)
    return TRUE;

  n_moves = ttt_state_get_legal_moves (state, moves);
  for (int i = 0; i < n_moves; i++)
    {
      TttState next = ttt_state_play (state, moves[i]);

      if (may_be_won (&next, budget))
        return TRUE;
    }

  return FALSE;
}

gboolean
ttt_position_is_dead (const TttPosition *position)
{
  int budget = MAX_POSITIONS;

  return !ttt_position_is_over (position) &&
         !may_be_won (ttt_position_get_state (position), &budget);
}
