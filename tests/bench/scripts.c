#include "scripts.h"

#include "engine/coach/ttt-slip.h"
#include "engine/rules/ttt-tactics.h"
#include "uct.h"

const Script script_beginner = { "beginner", 0.7, 0.3, 0.0, 0.1, 10 };
const Script script_learner = { "learner", 0.9, 0.65, 0.0, 0.4, 100 };
const Script script_careful = { "careful", 1.0, 0.95, 0.3, 0.7, 1000 };

/* A move is a candidate if it rates above 0. */
typedef int (*RateFunc) (const TttPosition *position, int cell);

static int
rate_win (const TttPosition *position, int cell)
{
  const TttState *state = ttt_position_get_state (position);

  return ttt_tactics_is_threat (state, state->turn, cell);
}

static int
rate_block (const TttPosition *position, int cell)
{
  const TttState *state = ttt_position_get_state (position);

  return ttt_tactics_is_threat (state, ttt_side_other (state->turn), cell);
}

static int
rate_fork (const TttPosition *position, int cell)
{
  const TttState *state = ttt_position_get_state (position);

  return ttt_tactics_is_fork (state, state->turn, cell);
}

static int
rate_open_lines (const TttPosition *position, int cell)
{
  const TttState *state = ttt_position_get_state (position);
  TttCells obstacles = state->marks[!ttt_side_index (state->turn)];

  return ttt_grid_weigh_cell (ttt_state_get_grid (state), cell, 0, obstacles);
}

static int
rate_any (const TttPosition *position, int cell)
{
  return 1;
}

static int
rate_passes_helper (const TttPosition *position, int cell)
{
  TttSlip slip;

  return !ttt_slip_find (position, cell, NULL, &slip);
}

/* With a chance of @noticing, sets @move to one of the best candidates, if there is any. */
static gboolean
notice (const TttPosition *position, RateFunc rate, double noticing, GRand *rand, int *move)
{
  int moves[TTT_MAX_CELLS];
  int n_moves = ttt_position_get_legal_moves (position, moves);
  int n_best = 0;
  int best = 1;

  if (g_rand_double (rand) >= noticing)
    return FALSE;

  for (int i = 0; i < n_moves; i++)
    {
      int rating = rate (position, moves[i]);

      if (rating > best)
        {
          best = rating;
          n_best = 0;
        }
      if (rating == best && g_rand_int_range (rand, 0, ++n_best) == 0)
        *move = moves[i];
    }

  return n_best > 0;
}

int
script_choose (const Script *self, const TttPosition *position, GRand *rand)
{
  int move = TTT_NO_CELL;

  if (ttt_position_has_many_blocks (position))
    return uct_choose (position, self->n_playouts, rand);

  if (!notice (position, rate_win, self->win, rand, &move) &&
      !notice (position, rate_block, self->block, rand, &move) &&
      !notice (position, rate_fork, self->fork, rand, &move) &&
      !notice (position, rate_open_lines, self->open_lines, rand, &move))
    notice (position, rate_any, 1.0, rand, &move);

  return move;
}

int
script_choose_with_helper (const Script *self, const TttPosition *position, GRand *rand)
{
  int move = script_choose (self, position, rand);

  if (!rate_passes_helper (position, move))
    notice (position, rate_passes_helper, 1.0, rand, &move);

  return move;
}
