#include "strength-matches.h"

#include <gmodule.h>
#include <math.h>
#include <time.h>

#include "strength-release.h"

#define OPENING_LENGTH 2

typedef struct
{
  const Pairing *pairing;
  GRand *rand;
  gint64 time_spent[2]; /* by contestant */
  int n_moves[2];
} Contest;

static __typeof__ (release_choose) *choose_as_release;
static clockid_t clock_id = CLOCK_MONOTONIC;

/* Takes the place of GLib's, for both engines. On one thread they are timed in CPU time, so that
 * other work on the machine cannot rob either. */
gint64
g_get_monotonic_time (void)
{
  struct timespec now;

  clock_gettime (clock_id, &now);

  return now.tv_sec * G_TIME_SPAN_SECOND + now.tv_nsec / 1000;
}

gboolean
load_release (const char *path, GError **error)
{
  GModule *module = g_module_open_full (path, G_MODULE_BIND_LOCAL, error);

  if (module != NULL &&
      !g_module_symbol (module, "release_choose", (gpointer *) &choose_as_release))
    g_set_error_literal (error, G_MODULE_ERROR, G_MODULE_ERROR_FAILED, g_module_error ());

  return choose_as_release != NULL;
}

/* @moves starts with the opening. Returns the score of the first contestant, who has @side. */
static double
play_match (Contest *contest, int moves[TTT_MAX_CELLS], TttSide side)
{
  const Pairing *pairing = contest->pairing;
  g_autoptr (TttPosition) position = ttt_position_new (TTT_VARIANT_ULTIMATE, TTT_SIDE_X);
  g_autoptr (TttMemory) memory = ttt_memory_new ();
  TttEffort effort = {
    .rand = contest->rand,
    .think_ms = pairing->think_ms,
    .n_threads = pairing->n_threads,
    .memory = memory,
  };

  for (int n = 0; !ttt_position_is_over (position); n++)
    {
      g_autoptr (TttPosition) before = position;
      int mover = ttt_position_get_turn (before) != side;
      gint64 start = g_get_monotonic_time ();

      if (n >= OPENING_LENGTH)
        {
          moves[n] =
              pairing->contestants[mover] == RELEASE_HARD
                  ? choose_as_release (moves, n, effort.think_ms, effort.n_threads, effort.rand)
                  : ttt_computer_choose (before, pairing->contestants[mover], &effort);
          contest->time_spent[mover] += g_get_monotonic_time () - start;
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
play_pairing (const Pairing *pairing, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  Contest contest = { .pairing = pairing, .rand = rand };
  Standing standing = { 0 };
  int count = pairing->n_openings;
  double squares = 0;

  clock_id = pairing->n_threads == 1 ? CLOCK_THREAD_CPUTIME_ID : CLOCK_MONOTONIC;

  /* The two matches of an opening are not independent, so the interval counts them as one. */
  for (int i = 0; i < count; i++)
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

      standing.score += pair / count;
      squares += pair * pair / count;
    }

  standing.margin = 1.96 * sqrt (fmax (squares - standing.score * standing.score, 0) / (count - 1));
  for (int i = 0; i < 2; i++)
    standing.mean_ms[i] = (double) contest.time_spent[i] / contest.n_moves[i] / 1000;

  clock_id = CLOCK_MONOTONIC;

  return standing;
}
