/* Measures the replay's verdicts and Hint's reasons on Ultimate, and fails if a target is missed.
 * docs/coach.md has the method. All but the times is the same on any machine. */

#include <stdlib.h>
#include <time.h>

#include "engine/search/ttt-buddy.h"
#include "engine/search/ttt-computer.h"
#include "model/play/ttt-review.h"

#define REFERENCE_WORK (20 * TTT_COACH_WORK)
#define LARGE_LOSS 30
#define SMALL_LOSS 3
#define LONG_MATCH 60
#define N_LONG_MATCHES 5
/* Large losses hardly ever come this early, so the reference's time is better spent later. */
#define OPENING 10

typedef struct
{
  TttLevel level;
  int step; /* Buddy's */
} Player;

/* Weak and strong, well and badly matched. */
static const Player pairings[][2] = {
  { { TTT_LEVEL_EASY }, { TTT_LEVEL_EASY } },
  { { TTT_LEVEL_MEDIUM }, { TTT_LEVEL_MEDIUM } },
  { { TTT_LEVEL_EASY }, { TTT_LEVEL_MEDIUM } },
  { { TTT_LEVEL_BUDDY, 4 }, { TTT_LEVEL_BUDDY, 4 } },
  { { TTT_LEVEL_EASY }, { TTT_LEVEL_BUDDY, 2 } },
  { { TTT_LEVEL_BUDDY, 8 }, { TTT_LEVEL_BUDDY, 7 } },
};

typedef struct
{
  int count;
  int total;
} Share;

typedef struct
{
  Share found;      /* of the large losses */
  Share blamed;     /* of the small ones */
  Share no_reason;  /* of the hints */
  Share lesser;     /* of the hints: no reason, or none about winning a small board or the match */
  double review_ms; /* of CPU time */
} Results;

static void
add (Share *share, gboolean counts)
{
  share->count += counts;
  share->total++;
}

static double
get_percent (Share share)
{
  return 100.0 * share.count / MAX (share.total, 1);
}

static double
get_cpu_ms (void)
{
  return 1000.0 * (double) clock () / CLOCKS_PER_SEC;
}

static TttMatch *
play_match (int number, GRand *rand)
{
  const Player *players = pairings[number % G_N_ELEMENTS (pairings)];
  const TttEffort effort = { .rand = rand };
  g_autoptr (TttPlayer) computer = ttt_player_new_computer (TTT_LEVEL_EASY);
  TttMatch *match = ttt_match_new (&(TttSetup){
      .variant = TTT_VARIANT_ULTIMATE, .x = computer, .o = computer, .first = TTT_SIDE_X });

  while (!ttt_match_is_over (match))
    {
      TttPosition *position = ttt_match_get_position (match);
      Player player = players[ttt_match_get_n_moves (match) % 2];
      int cell = player.level == TTT_LEVEL_BUDDY
                     ? ttt_buddy_choose (position, player.step, &effort)
                     : ttt_computer_choose (position, player.level, &effort);

      ttt_match_play (match, cell, NULL);
    }

  return match;
}

static TttReview *
review_match (TttMatch *match)
{
  TttReview *review = ttt_review_new (match);

  while (!ttt_review_is_complete (review))
    g_main_context_iteration (NULL, TRUE);

  return review;
}

static int
weigh_for_reference (TttMatch *match, int step)
{
  const TttEffort effort = { .n_expansions = REFERENCE_WORK };
  int chances;

  ttt_coach_weigh (ttt_match_get_position_at (match, step), &effort, &chances);

  return chances;
}

static void
measure_verdicts (TttMatch *match, Results *results)
{
  double start = get_cpu_ms ();
  g_autoptr (TttReview) review = review_match (match);
  int before;

  results->review_ms += get_cpu_ms () - start;
  before = weigh_for_reference (match, OPENING);

  for (int step = OPENING + 1; step <= ttt_match_get_n_moves (match); step++)
    {
      int after = weigh_for_reference (match, step);
      int loss = ttt_match_get_mover (match, step) == TTT_SIDE_X ? before - after : after - before;

      if (loss >= LARGE_LOSS)
        add (&results->found, ttt_review_is_mistake (review, step));
      if (loss <= SMALL_LOSS)
        add (&results->blamed, ttt_review_is_mistake (review, step));
      before = after;
    }
}

static void
measure_hints (TttMatch *match, Results *results)
{
  const TttEffort effort = { .n_expansions = TTT_COACH_WORK };

  for (int step = 0; step < ttt_match_get_n_moves (match); step++)
    {
      TttAdvice hint;
      gboolean no_reason;

      ttt_coach_hint (ttt_match_get_position_at (match, step), &effort, &hint);
      no_reason = hint.reason == TTT_REASON_OTHER || hint.reason == TTT_REASON_LOST;
      add (&results->no_reason, no_reason);
      add (&results->lesser, no_reason || hint.reason > TTT_REASON_SAFE_SEND);
    }
}

static gboolean
report (const char *name, Share share, const char *target, gboolean is_met)
{
  g_print ("%s: %d of %d, %.1f%% (%s %s)\n", name, share.count, share.total, get_percent (share),
           is_met ? "meets" : "MISSES", target);

  return is_met;
}

static gboolean
report_shares (int n_matches, GRand *rand)
{
  Results results = { 0 };
  gboolean is_met = TRUE;

  for (int i = 0; i < n_matches; i++)
    {
      g_autoptr (TttMatch) match = play_match (i, rand);

      measure_verdicts (match, &results);
      measure_hints (match, &results);
      g_printerr ("Match %d of %d\r", i + 1, n_matches);
    }

  g_print ("%d matches, %d moves, %.0f ms of CPU time to review a move\n", n_matches,
           results.no_reason.total, results.review_ms / results.no_reason.total);
  is_met &= report ("Losses of 30 or more that are found", results.found, "at least 85%",
                    get_percent (results.found) >= 85);
  is_met &= report ("Losses of 3 or less that are blamed", results.blamed, "at most 2%",
                    get_percent (results.blamed) <= 2);
  is_met &= report ("Hints with no reason", results.no_reason, "at most 25%",
                    get_percent (results.no_reason) <= 25);
  g_print ("  or only one about a free choice or their two in a row: %.1f%%\n",
           get_percent (results.lesser));

  return is_met;
}

static gboolean
report_time (GRand *rand)
{
  double slowest_ms = 0;
  double most_cpu_ms = 0;

  for (int i = 0, n_timed = 0; n_timed < N_LONG_MATCHES; i++)
    {
      g_autoptr (TttMatch) match = play_match (i, rand);
      g_autoptr (GTimer) timer = g_timer_new ();
      double start = get_cpu_ms ();

      if (ttt_match_get_n_moves (match) < LONG_MATCH)
        continue;

      g_object_unref (review_match (match));
      slowest_ms = MAX (slowest_ms, 1000 * g_timer_elapsed (timer, NULL));
      most_cpu_ms = MAX (most_cpu_ms, get_cpu_ms () - start);
      n_timed++;
    }

  g_print (
      "Slowest review of %d matches of %d moves or more, on %u cores: %.0f ms (%s at most 3000), "
      "with %.0f ms of CPU time\n",
      N_LONG_MATCHES, LONG_MATCH, g_get_num_processors (), slowest_ms,
      slowest_ms <= 3000 ? "meets" : "MISSES", most_cpu_ms);

  return slowest_ms <= 3000;
}

int
main (int argc, char **argv)
{
  int n_matches = 16;
  int seed = 2;
  const GOptionEntry entries[] = {
    { "matches", 0, 0, G_OPTION_ARG_INT, &n_matches, "Matches to judge; 0 for the time only", "N" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "Seed for the matches", "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GRand) rand = NULL;
  gboolean is_met;

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error))
    {
      g_printerr ("review: %s\n", error->message);
      return EXIT_FAILURE;
    }

  rand = g_rand_new_with_seed (seed);
  is_met = report_time (rand);

  g_rand_set_seed (rand, seed);
  if (n_matches > 0)
    is_met &= report_shares (n_matches, rand);

  return is_met ? EXIT_SUCCESS : EXIT_FAILURE;
}
