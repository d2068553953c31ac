/* Measures how strong, fast and small the engine is, and fails if it misses a target.
 *
 *     strength [limits|matches]
 */

#include <math.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

#include "engine/coach/ttt-coach.h"
#include "engine/search/ttt-computer.h"
#include "engine/search/ttt-search.h"
#include "strength-baseline.h"

#define N_MATCHES 200
#define MATCH_THINK_MS 50
#define N_STOPS 40
#define SEED 1

/* A contestant is a TttLevel, or this. */
#define BASELINE TTT_N_LEVELS

static gboolean missed;

static void
report (const char *what, double value, const char *unit, gboolean at_least, double target)
{
  gboolean met = at_least ? value >= target : value <= target;

  g_print ("%-44s %7.1f %-3s  target: at %s %g%s\n", what, value, unit, at_least ? "least" : "most",
           target, met ? "" : "  MISSED");
  missed |= !met;
}

static void
report_load (void)
{
  double load;

  if (getloadavg (&load, 1) == 1)
    g_print ("  load average, with this benchmark: %.1f\n", load);
}

static double
ms_since (gint64 start)
{
  return (double) (g_get_monotonic_time () - start) / G_TIME_SPAN_MILLISECOND;
}

static double
get_peak_mib (void)
{
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);

  return (double) usage.ru_maxrss / 1024;
}

static void
advance (TttPosition **position, int cell)
{
  g_autoptr (TttPosition) before = *position;

  *position = ttt_position_play (before, cell);
}

/* The peak never falls, so this has to come first. */
static void
measure_memory (GRand *rand)
{
  g_autoptr (TttPosition) empty = ttt_position_new (TTT_VARIANT_ULTIMATE, TTT_SIDE_X);
  TttEffort effort = { .rand = rand, .think_ms = 1000 };

  ttt_computer_choose (empty, TTT_LEVEL_HARD, &effort);
  report ("Ultimate: peak memory, 1 s search", get_peak_mib (), "MiB", FALSE, 64);

  effort.think_ms = 10000;
  ttt_computer_choose (empty, TTT_LEVEL_HARD, &effort);
  report ("Ultimate: peak memory, 10 s search", get_peak_mib (), "MiB", FALSE, 64);
}

static void
measure_playouts (GRand *rand)
{
  g_autoptr (TttPosition) empty = ttt_position_new (TTT_VARIANT_ULTIMATE, TTT_SIDE_X);
  gint64 n_playouts = 0;

  baseline_choose (empty, 1000, g_rand_int (rand), &n_playouts);
  g_print ("Playouts a second from the empty board\n  baseline, threads 1: %" G_GINT64_FORMAT "\n",
           n_playouts);

  for (int n_threads = 1; n_threads >= 0; n_threads--)
    {
      TttEffort effort = { .rand = rand, .think_ms = 1000, .n_threads = n_threads };
      TttSearchResult result;

      ttt_search_run (ttt_position_get_state (empty), &effort, &result);
      g_print ("  Hard, threads %d: %" G_GINT64_FORMAT "\n", result.n_threads, result.n_playouts);
    }
}

typedef struct
{
  double move;
  double hint;
  double verdict;
} Slowest;

/* The solver is one thread that never waits, so this is its time on an otherwise idle core. */
static double
get_cpu_ms (void)
{
  return 1000.0 * (double) clock () / CLOCKS_PER_SEC;
}

static void
time_position (const TttPosition *position, const TttEffort *effort, Slowest *slowest)
{
  double start = get_cpu_ms ();
  TttAdvice hint;

  ttt_computer_choose (position, TTT_LEVEL_HARD, effort);
  slowest->move = fmax (slowest->move, get_cpu_ms () - start);

  start = get_cpu_ms ();
  ttt_coach_hint (position, effort, &hint);
  slowest->hint = fmax (slowest->hint, get_cpu_ms () - start);
}

/* Times the verdict on @cell, plays it, and times the position that follows. */
static void
time_move (TttPosition **position, int cell, const TttEffort *effort, Slowest *slowest)
{
  double start = get_cpu_ms ();
  TttJudgement judgement;

  ttt_coach_judge (*position, cell, effort, &judgement);
  slowest->verdict = fmax (slowest->verdict, get_cpu_ms () - start);

  advance (position, cell);
  time_position (*position, effort, slowest);
}

/* Every opening but for symmetry, every reply to it, and four random moves after each. */
static void
measure_five (GRand *rand)
{
  static const int openings[] = { 0, 1, 2, 6, 7, 12 };
  g_autoptr (TttPosition) empty = ttt_position_new (TTT_VARIANT_FIVE, TTT_SIDE_X);
  TttEffort effort = { .rand = rand };
  Slowest slowest = { 0 };

  time_position (empty, &effort, &slowest);

  for (gsize i = 0; i < G_N_ELEMENTS (openings); i++)
    {
      g_autoptr (TttPosition) opened = ttt_position_ref (empty);
      int replies[TTT_MAX_CELLS];
      int n_replies;

      time_move (&opened, openings[i], &effort, &slowest);
      n_replies = ttt_position_get_legal_moves (opened, replies);

      for (int j = 0; j < n_replies; j++)
        {
          g_autoptr (TttPosition) position = ttt_position_ref (opened);

          time_move (&position, replies[j], &effort, &slowest);
          for (int k = 0; k < 4; k++)
            time_move (&position, ttt_computer_choose (position, TTT_LEVEL_EASY, &effort), &effort,
                       &slowest);
        }
    }

  report ("Five: slowest move, in CPU time", slowest.move, "ms", FALSE, 1000);
  report ("Five: slowest hint, in CPU time", slowest.hint, "ms", FALSE, 1000);
  report ("Five: slowest verdict, in CPU time", slowest.verdict, "ms", FALSE, 1000);
}

static gboolean
is_past (gpointer moment)
{
  return g_get_monotonic_time () >= *(const gint64 *) moment;
}

/* From the moment that a search is told to stop until it has returned, with its memory freed. */
static void
measure_stopping (const char *what, TttVariant variant, int latest_ms, GRand *rand)
{
  g_autoptr (TttPosition) empty = ttt_position_new (variant, TTT_SIDE_X);
  gint64 moment;
  TttEffort effort = {
    .rand = rand, .think_ms = 10000, .should_stop = is_past, .stop_data = &moment
  };
  double slowest = 0;

  for (int i = 1; i <= N_STOPS; i++)
    {
      TttJudgement judgement;

      moment = g_get_monotonic_time () + latest_ms * G_TIME_SPAN_MILLISECOND * i / N_STOPS;
      ttt_coach_judge (empty, 0, &effort, &judgement);
      slowest = fmax (slowest, ms_since (moment));
    }

  report (what, slowest, "ms", FALSE, 50);
}

/* Returns the winner. */
static TttSide
play_match (int x, int o, TttSide first, GRand *rand)
{
  g_autoptr (TttPosition) position = ttt_position_new (TTT_VARIANT_ULTIMATE, first);
  TttEffort effort = { .rand = rand, .think_ms = MATCH_THINK_MS };
  gint64 n_playouts = 0;

  while (!ttt_position_is_over (position))
    {
      int mover = ttt_position_get_turn (position) == TTT_SIDE_X ? x : o;

      if (mover == BASELINE)
        advance (&position,
                 baseline_choose (position, MATCH_THINK_MS, g_rand_int (rand), &n_playouts));
      else
        advance (&position, ttt_computer_choose (position, mover, &effort));
    }

  return ttt_position_get_winner (position);
}

static void
measure_pairing (const char *what, int stronger, int weaker, double target, GRand *rand)
{
  int wins[3] = { 0 }; /* by TttSide */

  for (int i = 0; i < N_MATCHES; i++)
    wins[play_match (stronger, weaker, i % 2 == 0 ? TTT_SIDE_X : TTT_SIDE_O, rand)]++;

  report (what, 100 * (wins[TTT_SIDE_X] + wins[TTT_SIDE_NONE] / 2.0) / N_MATCHES, "%", TRUE,
          target);
  g_print ("  %d won, %d drawn, %d lost\n", wins[TTT_SIDE_X], wins[TTT_SIDE_NONE],
           wins[TTT_SIDE_O]);
  report_load ();
}

int
main (int argc, char **argv)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (SEED);
  gboolean limits = argc == 1 || g_str_equal (argv[1], "limits");
  gboolean matches = argc == 1 || g_str_equal (argv[1], "matches");

  if (argc > 2 || !(limits || matches))
    {
      g_printerr ("Usage: strength [limits|matches]\n");
      return EXIT_FAILURE;
    }

  if (limits)
    {
      measure_memory (rand);
      measure_playouts (rand);
      measure_five (rand);
      measure_stopping ("Five: slowest stop", TTT_VARIANT_FIVE, 40, rand);
      measure_stopping ("Ultimate: slowest stop", TTT_VARIANT_ULTIMATE, 1000, rand);
      report_load ();
    }

  if (matches)
    {
      g_print ("Ultimate: %d matches a pairing at %d ms a move, which takes about ten minutes\n"
               "  threads: Hard %u, all others 1\n",
               N_MATCHES, MATCH_THINK_MS, MIN (g_get_num_processors (), TTT_SEARCH_MAX_THREADS));
      measure_pairing ("Hard against the baseline", TTT_LEVEL_HARD, BASELINE, 75, rand);
      measure_pairing ("Hard against Medium", TTT_LEVEL_HARD, TTT_LEVEL_MEDIUM, 85, rand);
      measure_pairing ("Medium against Easy", TTT_LEVEL_MEDIUM, TTT_LEVEL_EASY, 85, rand);
    }

  return missed ? EXIT_FAILURE : EXIT_SUCCESS;
}
