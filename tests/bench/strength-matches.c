#include "strength-matches.h"

#include <math.h>
#include <time.h>

#include "uct.h"

#define OPENING_LENGTH 2

typedef struct
{
  Contestant contestants[2];
  GRand *rand;
  clock_t time_spent[2]; /* by contestant */
  int n_moves[2];
} Contest;

static int
choose (Contestant who, const TttPosition *position, GRand *rand)
{
  const TttEffort effort = { .rand = rand, .n_expansions = who.n_expansions };

  if (who.n_playouts > 0)
    return uct_choose (position, who.n_playouts, rand);

  return ttt_computer_choose (position, who.level, &effort);
}

/* @moves starts with the opening. Returns the score of the first contestant, who has @side. */
static double
play_match (Contest *contest, int moves[TTT_MAX_CELLS], TttSide side)
{
  g_autoptr (TttPosition) position = ttt_position_new (TTT_VARIANT_ULTIMATE, TTT_SIDE_X);

  for (int n = 0; !ttt_position_is_over (position); n++)
    {
      g_autoptr (TttPosition) before = position;
      int mover = ttt_position_get_turn (before) != side;
      clock_t start = clock ();

      if (n >= OPENING_LENGTH)
        {
          moves[n] = choose (contest->contestants[mover], before, contest->rand);
          contest->time_spent[mover] += clock () - start;
          contest->n_moves[mover]++;
        }

      position = ttt_position_play (before, moves[n]);
    }

  if (ttt_position_get_winner (position) == TTT_SIDE_NONE)
    return 0.5;

  return ttt_position_get_winner (position) == side;
}

static void
pick_opening (int moves[OPENING_LENGTH], GRand *rand)
{
  g_autoptr (TttPosition) position = ttt_position_new (TTT_VARIANT_ULTIMATE, TTT_SIDE_X);

  for (int n = 0; n < OPENING_LENGTH; n++)
    {
      g_autoptr (TttPosition) before = position;

      moves[n] = ttt_computer_choose (before, TTT_LEVEL_EASY, &(TttEffort){ .rand = rand });
      position = ttt_position_play (before, moves[n]);
    }
}

Standing
play_pairing (Contestant first, Contestant second, int n_openings, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  Contest contest = { .contestants = { first, second }, .rand = rand };
  Standing standing = { 0 };
  double squares = 0;

  /* The two matches of an opening are not independent, so the interval counts them as one. */
  for (int i = 0; i < n_openings; i++)
    {
      int moves[TTT_MAX_CELLS];
      double pair = 0;

      pick_opening (moves, rand);

      for (TttSide side = TTT_SIDE_X; side <= TTT_SIDE_O; side++)
        {
          double score = play_match (&contest, moves, side);

          standing.won += score == 1;
          standing.drawn += score == 0.5;
          standing.lost += score == 0;
          pair += 50 * score;
        }

      standing.score += pair / n_openings;
      squares += pair * pair / n_openings;
    }

  standing.margin =
      1.96 * sqrt (fmax (squares - standing.score * standing.score, 0) / (n_openings - 1));
  for (int i = 0; i < 2; i++)
    standing.mean_ms[i] =
        1000.0 * (double) contest.time_spent[i] / CLOCKS_PER_SEC / contest.n_moves[i];

  return standing;
}
