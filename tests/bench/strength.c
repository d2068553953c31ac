/* Measures how strong, fast and small the engine is, and fails if it misses a target.
 *
 *     strength [limits|levels|uct]
 */

#include <math.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

#include "engine/coach/ttt-coach.h"
#include "engine/search/ttt-search.h"
#include "engine/search/ttt-tree.h"
#include "strength-matches.h"

#define GAME_THINK_MS 1000
#define N_STOPS 20
#define SEED 1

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

/* For one thread that never waits, this is its time on an otherwise idle core. */
static double
get_cpu_ms (void)
{
  return 1000.0 * (double) clock () / CLOCKS_PER_SEC;
}

/* The peak of memory never falls, so this has to come first. */
static void
measure_moves (GRand *rand)
{
  g_autoptr (TttPosition) position = ttt_position_new (TTT_VARIANT_ULTIMATE, TTT_SIDE_X);
  g_autoptr (TttMemory) memory = ttt_memory_new ();
  TttEffort effort = { .rand = rand, .think_ms = GAME_THINK_MS, .memory = memory };
  double slowest = 0;

  for (int i = 0; i < 6; i++)
    {
      gint64 start = g_get_monotonic_time ();

      advance (&position, ttt_computer_choose (position, TTT_LEVEL_HARD, &effort));
      slowest = fmax (slowest, ms_since (start));
    }

  report ("Ultimate: slowest move", slowest, "ms", FALSE, GAME_THINK_MS);
  report ("Ultimate: peak memory", get_peak_mib (), "MiB", FALSE, 64);

  effort.n_threads = TTT_SEARCH_MAX_THREADS;
  effort.think_ms = 3 * GAME_THINK_MS;
  ttt_computer_choose (position, TTT_LEVEL_HARD, &effort);
  report ("Ultimate: peak memory, 8 threads for 3 s", get_peak_mib (), "MiB", FALSE, 64);
}

static void
measure_kernel (const TttKernel *kernel)
{
  g_autoptr (TttTree) tree = ttt_tree_new (&TTT_ULTIMATE_INIT, 0, 1 << 22);
  g_autoptr (TttNetwork) network = ttt_network_new (&ttt_weights_learned, kernel);
  TttGrower grower = { .network = network };
  double start = get_cpu_ms ();

  while (ttt_tree_grow (tree, &grower, G_MAXINT) > 0)
    continue;

  g_print ("  %s, 1 thread, in CPU time: %.1f\n", kernel->name,
           (double) grower.n_positions / (get_cpu_ms () - start) / 1000);
}

static void
measure_speed (GRand *rand)
{
  TttState empty = ttt_state_start (TTT_VARIANT_ULTIMATE, TTT_SIDE_X);

  g_print ("Millions of positions a second, searching from the empty board\n");
  measure_kernel (&ttt_kernel_portable);
  measure_kernel (ttt_kernel_get_best ());

  for (int n_threads = 1; n_threads >= 0; n_threads--)
    {
      TttEffort effort = { .rand = rand, .think_ms = 1000, .n_threads = n_threads };
      TttSearchResult result;

      ttt_search_run (&empty, &effort, &result);
      g_print ("  a move of Hard, threads %d: %.1f\n", result.n_threads,
               (double) result.n_positions / 1e6);
    }
}

typedef struct
{
  double move;
  double hint;
  double verdict;
} Slowest;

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
      moment = g_get_monotonic_time () + latest_ms * G_TIME_SPAN_MILLISECOND * i / N_STOPS;
      ttt_computer_choose (empty, TTT_LEVEL_HARD, &effort);
      slowest = fmax (slowest, ms_since (moment));
    }

  report (what, slowest, "ms", FALSE, 50);
}

static void
measure_limits (GRand *rand)
{
  measure_moves (rand);
  measure_speed (rand);
  measure_five (rand);
  measure_stopping ("Five: slowest stop", TTT_VARIANT_FIVE, 40, rand);
  measure_stopping ("Ultimate: slowest stop", TTT_VARIANT_ULTIMATE, 1000, rand);
  report_load ();
}

static void
measure_pairing (const char *what,
                 Contestant first,
                 Contestant second,
                 int n_openings,
                 double target)
{
  Standing standing = play_pairing (first, second, n_openings, SEED);

  report (what, standing.score, "%", TRUE, target);
  g_print ("  %d won, %d drawn, %d lost; 95%% interval %.1f to %.1f\n", standing.won,
           standing.drawn, standing.lost, fmax (standing.score - standing.margin, 0),
           fmin (standing.score + standing.margin, 100));
  g_print ("  a move took %.1f ms of CPU time against %.1f\n", standing.mean_ms[0],
           standing.mean_ms[1]);
}

static gboolean
is_wanted (const char *part, const char *wanted)
{
  return wanted == NULL || g_str_equal (part, wanted);
}

int
main (int argc, char **argv)
{
  static const char *const parts[] = { "limits", "levels", "uct", NULL };
  g_autoptr (GRand) rand = g_rand_new_with_seed (SEED);
  const char *wanted = argc > 1 ? argv[1] : NULL;

  if (argc > 2 || (wanted != NULL && !g_strv_contains (parts, wanted)))
    {
      g_printerr ("Usage: strength [limits|levels|uct]\n");
      return EXIT_FAILURE;
    }

  if (is_wanted ("limits", wanted))
    measure_limits (rand);

  if (is_wanted ("levels", wanted))
    {
      measure_pairing ("Medium against Easy", (Contestant){ TTT_LEVEL_MEDIUM },
                       (Contestant){ TTT_LEVEL_EASY }, 100, 85);
      measure_pairing ("Hard, 16,000 expansions, against Medium",
                       (Contestant){ TTT_LEVEL_HARD, 16000 }, (Contestant){ TTT_LEVEL_MEDIUM }, 25,
                       85);
    }

  /* UCT needs far more time than Hard to be a match for it, and a rout would measure nothing. */
  if (is_wanted ("uct", wanted))
    measure_pairing ("Hard, 16 expansions, against UCT, 60,000", (Contestant){ TTT_LEVEL_HARD, 16 },
                     (Contestant){ .n_playouts = 60000 }, 50, 50);

  return missed ? EXIT_FAILURE : EXIT_SUCCESS;
}
