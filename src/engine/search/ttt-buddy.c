/* Buddy never plays into a loss that it has seen. It looks ahead as far as it happens to this time,
 * acts on all that it sees there, and picks among the moves that are left. It always sees a win of
 * its own, since passing one by is what would look like letting the player win. */

#include "engine/search/ttt-buddy.h"

#include <math.h>

#include "engine/rules/ttt-tactics.h"
#include "engine/search/ttt-computer.h"
#include "engine/search/ttt-quickest.h"
#include "engine/search/ttt-search.h"

/* With so few squares left to choose from, anybody would see the opponent's line. */
#define FEW_SQUARES 2

typedef struct
{
  /* How many marks it looks ahead, its own included: 1 sees its own win, 2 the opponent's, 3 its
   * own fork and 4 the opponent's. A fraction is the chance of seeing one mark further. On
   * Ultimate, 1 and 2 also see the win of a small board. */
  double sight;
  double care;    /* the chance that it weighs up the squares */
  double shyness; /* or else, the chance that it spreads its marks out rather than attack */

  /* On Ultimate, a search can do the weighing. */
  int n_expansions;
  double blur; /* how far it may misjudge a move, in the logarithm of its odds */
} Skill;

/* By board, for all steps but the last. `./dev bench fairness` measures the gaps between them. */
static const Skill skills[][TTT_BUDDY_LAST_STEP - 1] = {
  [TTT_VARIANT_CLASSIC] = {
    { .sight = 1.0, .shyness = 1.0 },
    { .sight = 1.1, .shyness = 0.6 },
    { .sight = 1.2, .shyness = 0.2 },
    { .sight = 1.35 },
    { .sight = 1.5, .care = 0.1 },
    { .sight = 1.65, .care = 0.2 },
    { .sight = 1.8, .care = 0.3 },
    { .sight = 1.95, .care = 0.3 },
    { .sight = 2.5, .care = 0.4 },
    { .sight = 3.3, .care = 0.5 },
    { .sight = 3.8, .care = 0.7 },
  },
  [TTT_VARIANT_FIVE] = {
    { .sight = 1.0, .shyness = 0.9 },
    { .sight = 1.1, .shyness = 0.55 },
    { .sight = 1.25, .shyness = 0.1 },
    { .sight = 1.4, .care = 0.1 },
    { .sight = 1.55, .care = 0.2 },
    { .sight = 1.7, .care = 0.3 },
    { .sight = 1.85, .care = 0.4 },
    { .sight = 2.0, .care = 0.45 },
    { .sight = 3.0, .care = 0.55 },
    { .sight = 3.6, .care = 0.7 },
    { .sight = 4.7, .care = 0.8 },
  },
  [TTT_VARIANT_ULTIMATE] = {
    { .sight = 1.0, .shyness = 1.0 },
    { .sight = 1.1, .shyness = 0.45 },
    { .sight = 1.5, .care = 0.3 },
    { .sight = 2.0, .care = 0.9 },
    { .sight = 2.0, .n_expansions = 1, .blur = 1.1 },
    { .sight = 2.0, .n_expansions = 1, .blur = 0.5 },
    { .sight = 2.0, .n_expansions = 5, .blur = 0.3 },
    { .sight = 2.0, .n_expansions = 14, .blur = 0.2 },
    { .sight = 2.0, .n_expansions = 60, .blur = 0.13 },
    { .sight = 2.0, .n_expansions = 350, .blur = 0.08 },
    { .sight = 2.0, .n_expansions = 6000, .blur = 0.04 },
  },
};
TTT_ASSERT_EACH_VARIANT (skills);

/* The moves that Buddy is still thinking about. */
typedef struct
{
  const TttState *state;
  int sight;
  int moves[TTT_MAX_CELLS];
  int n_moves;
} Choice;

/* Higher is better. */
typedef int (*RateFunc) (const Choice *choice, int cell);

static void
keep_best (Choice *choice, RateFunc rate)
{
  int best = G_MININT;
  int n_kept = 0;

  for (int i = 0; i < choice->n_moves; i++)
    {
      int rating = rate (choice, choice->moves[i]);

      if (rating > best)
        {
          best = rating;
          n_kept = 0;
        }
      if (rating == best)
        choice->moves[n_kept++] = choice->moves[i];
    }

  choice->n_moves = n_kept;
}

/* The soonest win within sight, or else the latest loss. */
static int
rate_by_looking_ahead (const Choice *choice, int cell)
{
  TttState next = ttt_state_play (choice->state, cell);
  int win = ttt_quickest_find_after (choice->state, cell, (choice->sight + 1) / 2);
  int loss = win == 0 ? ttt_quickest_find (&next, choice->sight / 2) : 0;

  if (win != 0)
    return TTT_MAX_CELLS - win;

  return loss != 0 ? loss - TTT_MAX_CELLS : 0;
}

/* Facing two lines it blocks one. All moves lose alike, but any other would look like giving up. */
static int
rate_last_stand (const Choice *choice, int cell)
{
  TttState next = ttt_state_play (choice->state, cell);

  return choice->sight >= 2 && ttt_tactics_can_win (&next) &&
         ttt_tactics_is_threat (choice->state, next.turn, cell);
}

/* On Ultimate, it takes a small board when it can. */
static int
rate_capture (const Choice *choice, int cell)
{
  TttState next = ttt_state_play (choice->state, cell);

  return ttt_state_get_block_winner (&next, ttt_ultimate_block_of (cell)) != TTT_SIDE_NONE;
}

/* On Ultimate, it minds whether the opponent could then take a small board. */
static int
rate_safe_send (const Choice *choice, int cell)
{
  TttState next = ttt_state_play (choice->state, cell);
  int opponent = !ttt_side_index (choice->state->turn);

  for (guint blocks = next.ultimate.playable; blocks != 0; blocks &= blocks - 1)
    if (ttt_ultimate_get_captures (&next.ultimate, opponent, ttt_cells_first (blocks)) != 0)
      return FALSE;

  return TRUE;
}

/* What @cell would do for the lines of @side: on Ultimate, those of its small board. */
static int
weigh (const TttState *state, TttSide side, int cell)
{
  const TttGrid *grid = ttt_state_get_grid (state);
  int player = ttt_side_index (side);
  const guint16 *marks;

  if (grid != NULL)
    return ttt_grid_weigh_cell (grid, cell, state->marks[player], state->marks[!player]);

  marks = state->ultimate.marks[ttt_ultimate_block_of (cell)];
  return ttt_grid_weigh_cell (&ttt_grid_classic, ttt_ultimate_square_of (cell), marks[player],
                              marks[!player]);
}

static int
rate_with_care (const Choice *choice, int cell)
{
  TttSide side = choice->state->turn;

  return weigh (choice->state, side, cell) + weigh (choice->state, ttt_side_other (side), cell);
}

/* On a grid, a square on nobody's line would look like a move thrown away. */
static int
rate_usefulness (const Choice *choice, int cell)
{
  return rate_with_care (choice, cell) > 0;
}

/* On a grid, it starts no attack. */
static int
rate_shyly (const Choice *choice, int cell)
{
  TttState next = ttt_state_play (choice->state, cell);

  return ttt_tactics_count_threats (&next, choice->state->turn) == 0;
}

/* On Ultimate, it starts no fight for a small board, and would rather not join one. */
static int
rate_shyly_on_ultimate (const Choice *choice, int cell)
{
  const TttUltimate *before = &choice->state->ultimate;
  TttUltimate after = ttt_state_play (choice->state, cell).ultimate;
  int player = ttt_side_index (choice->state->turn);
  int block = ttt_ultimate_block_of (cell);
  gboolean starts = ttt_ultimate_get_captures (&after, player, block) != 0;
  gboolean joins = ttt_ultimate_get_captures (&after, !player, block) !=
                   ttt_ultimate_get_captures (before, !player, block);

  return -2 * starts - joins;
}

static int
choose_by_eye (Choice *choice, const Skill *skill, GRand *rand)
{
  gboolean has_many_blocks = ttt_state_has_many_blocks (choice->state);

  if (has_many_blocks)
    {
      keep_best (choice, rate_capture);
      if (choice->sight >= 2)
        keep_best (choice, rate_safe_send);
    }
  else
    {
      keep_best (choice, rate_usefulness);
    }

  if (g_rand_double (rand) < skill->care)
    keep_best (choice, rate_with_care);
  else if (g_rand_double (rand) < skill->shyness)
    keep_best (choice, has_many_blocks ? rate_shyly_on_ultimate : rate_shyly);

  return choice->moves[g_rand_int_range (rand, 0, choice->n_moves)];
}

/* The logarithm of the odds. Blurring the score itself would make all moves look alike to a Buddy
 * who is far ahead, and it would dawdle. What it has proved lies beyond any blur. */
static double
rate_by_search (const TttSearchResult *result, int cell)
{
  double score = CLAMP (MIN (result->score_after[cell], result->score), 0.001, 0.999);

  if (result->outlook_after[cell] == TTT_OUTLOOK_WIN)
    return TTT_MAX_CELLS - result->distance_after[cell];
  if (result->outlook_after[cell] == TTT_OUTLOOK_LOSS)
    return result->distance_after[cell] - TTT_MAX_CELLS;

  return log (score / (1 - score));
}

static int
choose_by_search (const Choice *choice, const Skill *skill, const TttEffort *effort)
{
  const TttEffort work = {
    .n_expansions = skill->n_expansions,
    .should_stop = effort->should_stop,
    .stop_data = effort->stop_data,
  };
  TttSearchResult result;
  double best_rating = -G_MAXDOUBLE;
  int best = TTT_NO_CELL;

  if (!ttt_search_run (choice->state, &work, &result))
    return TTT_NO_CELL;

  for (int i = 0; i < choice->n_moves; i++)
    {
      int cell = choice->moves[i];
      double error = g_rand_double_range (effort->rand, -skill->blur, skill->blur);
      double rating = rate_by_search (&result, cell) + error;

      if (rating > best_rating)
        {
          best_rating = rating;
          best = cell;
        }
    }

  return best;
}

int
ttt_buddy_choose (const TttPosition *position, int step, const TttEffort *effort)
{
  Choice choice = { .state = ttt_position_get_state (position) };
  int free_cells[TTT_MAX_CELLS];
  const Skill *skill;

  g_return_val_if_fail (step >= TTT_BUDDY_FIRST_STEP && step <= TTT_BUDDY_LAST_STEP, TTT_NO_CELL);
  g_return_val_if_fail (!ttt_position_is_over (position), TTT_NO_CELL);

  if (step == TTT_BUDDY_LAST_STEP)
    return ttt_computer_choose (position, TTT_LEVEL_HARD, effort);
  if (ttt_effort_should_stop (effort))
    return TTT_NO_CELL;

  skill = &skills[choice.state->variant][step - TTT_BUDDY_FIRST_STEP];
  choice.n_moves = ttt_state_get_legal_moves (choice.state, choice.moves);
  choice.sight = (int) (skill->sight + g_rand_double (effort->rand));
  if (ttt_state_get_free_cells (choice.state, free_cells) <= FEW_SQUARES)
    choice.sight = MAX (choice.sight, 2);

  keep_best (&choice, rate_by_looking_ahead);
  keep_best (&choice, rate_last_stand);

  if (skill->n_expansions > 0 && choice.n_moves > 1)
    return choose_by_search (&choice, skill, effort);

  return choose_by_eye (&choice, skill, effort->rand);
}
