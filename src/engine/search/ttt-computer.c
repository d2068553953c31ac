#include "engine/search/ttt-computer.h"

#include "engine/rules/ttt-tactics.h"
#include "engine/search/ttt-quickest.h"
#include "engine/search/ttt-search.h"
#include "engine/search/ttt-solver.h"

/* Each is above anything that the ones after it, and a cell's weight, can add up to. */
enum
{
  RATING_WIN = 4000,
  RATING_BLOCK = 2000,
  RATING_FORK = 1000,
};

/* How much a level likes a move, at first sight. */
typedef int (*RateFunc) (const TttState *state, int cell);

static int
rate_win_or_block (const TttState *state, int cell)
{
  if (ttt_tactics_is_threat (state, state->turn, cell))
    return RATING_WIN;

  return ttt_tactics_is_threat (state, ttt_side_other (state->turn), cell) ? RATING_BLOCK : 0;
}

static int
weigh (const TttState *state, TttSide side, int cell)
{
  int player = ttt_side_index (side);

  return ttt_grid_weigh_cell (ttt_state_get_grid (state), cell, state->marks[player],
                              state->marks[!player]);
}

/* The centre lies on four lines, a corner on three and an edge on two. */
static int
rate_classic_hard (const TttState *state, int cell)
{
  int urgency = rate_win_or_block (state, cell);

  return urgency != 0 ? urgency : ttt_grid_weigh_cell (&ttt_grid_classic, cell, 0, 0);
}

/* It minds only its own lines until the opponent has three in one, so it can be trapped. */
static int
rate_five_medium (const TttState *state, int cell)
{
  return rate_win_or_block (state, cell) + weigh (state, state->turn, cell);
}

static int
rate_five_hard (const TttState *state, int cell)
{
  return rate_win_or_block (state, cell) +
         (ttt_tactics_is_fork (state, state->turn, cell) ? RATING_FORK : 0) +
         weigh (state, state->turn, cell) + weigh (state, ttt_side_other (state->turn), cell);
}

/* It plays each small board as a game of its own, and never looks where that sends the opponent,
 * which is how a careful player beats it. */
static int
rate_ultimate_medium (const TttState *state, int cell)
{
  TttState next = ttt_state_play (state, cell);
  int player = ttt_side_index (state->turn);
  int block = ttt_ultimate_block_of (cell);
  int square = ttt_ultimate_square_of (cell);

  if (next.winner != TTT_SIDE_NONE)
    return RATING_WIN;
  if (ttt_state_get_block_winner (&next, block) != TTT_SIDE_NONE)
    return 3;
  if (ttt_ultimate_get_captures (&state->ultimate, !player, block) >> square & 1)
    return 2;

  return ttt_ultimate_get_captures (&next.ultimate, player, block) != 0 ? 1 : 0;
}

static void
shuffle (int *moves, int n_moves, GRand *rand)
{
  for (int i = n_moves - 1; i > 0; i--)
    {
      int j = g_rand_int_range (rand, 0, i + 1);
      int move = moves[i];

      moves[i] = moves[j];
      moves[j] = move;
    }
}

/* Best first. Equal moves keep their order. */
static void
sort (int *moves, int n_moves, const TttState *state, RateFunc rate)
{
  int ratings[TTT_MAX_CELLS];

  for (int i = 0; i < n_moves; i++)
    {
      int move = moves[i];
      int rating = rate (state, move);
      int j = i;

      for (; j > 0 && ratings[j - 1] < rating; j--)
        {
          moves[j] = moves[j - 1];
          ratings[j] = ratings[j - 1];
        }

      moves[j] = move;
      ratings[j] = rating;
    }
}

/* The first of @moves that keeps the best result still possible. */
static int
choose_exactly (const TttState *state, const int *moves, int n_moves, const TttEffort *effort)
{
  g_autoptr (TttSolver) solver = ttt_solver_new (ttt_state_get_grid (state), effort);
  TttOutlook outlook = ttt_solver_get_outlook (solver, state, state->turn);
  int i = 0;

  while (i < n_moves - 1 && !ttt_solver_move_keeps (solver, state, moves[i], outlook))
    i++;

  return ttt_solver_was_stopped (solver) ? TTT_NO_CELL : moves[i];
}

static int
choose_classic_hard (const TttState *state, int *moves, int n_moves, const TttEffort *effort)
{
  sort (moves, n_moves, state, rate_classic_hard);

  return choose_exactly (state, moves, n_moves, effort);
}

static int
choose_five_hard (const TttState *state, int *moves, int n_moves, const TttEffort *effort)
{
  shuffle (moves, n_moves, effort->rand);
  sort (moves, n_moves, state, rate_five_hard);

  if (ttt_quickest_filter (state, moves, &n_moves) > 0)
    return moves[0];

  return choose_exactly (state, moves, n_moves, effort);
}

static int
choose_ultimate_hard (const TttState *state, int *moves, int n_moves, const TttEffort *effort)
{
  TttSearchResult result;

  return ttt_search_run (state, effort, &result) ? result.best : TTT_NO_CELL;
}

static const struct
{
  RateFunc rate_medium;
  int (*choose_hard) (const TttState *state, int *moves, int n_moves, const TttEffort *effort);
} styles[] = {
  [TTT_VARIANT_CLASSIC] = { rate_win_or_block, choose_classic_hard },
  [TTT_VARIANT_FIVE] = { rate_five_medium, choose_five_hard },
  [TTT_VARIANT_ULTIMATE] = { rate_ultimate_medium, choose_ultimate_hard },
};
TTT_ASSERT_EACH_VARIANT (styles);

int
ttt_computer_choose (const TttPosition *position, TttLevel level, const TttEffort *effort)
{
  const TttState *state = ttt_position_get_state (position);
  int moves[TTT_MAX_CELLS];
  int n_moves = ttt_state_get_legal_moves (state, moves);

  g_return_val_if_fail (level < TTT_N_LEVELS, TTT_NO_CELL);
  g_return_val_if_fail (n_moves > 0, TTT_NO_CELL);

  if (ttt_effort_should_stop (effort))
    return TTT_NO_CELL;

  if (level == TTT_LEVEL_EASY || n_moves == 1)
    return moves[g_rand_int_range (effort->rand, 0, n_moves)];

  if (level == TTT_LEVEL_MEDIUM)
    {
      shuffle (moves, n_moves, effort->rand);
      sort (moves, n_moves, state, styles[state->variant].rate_medium);
      return moves[0];
    }

  return styles[state->variant].choose_hard (state, moves, n_moves, effort);
}
