/* From Your Matches: which of a player's moves become puzzles, and what that costs. */

#include "helpers.h"
#include "model/learn/ttt-mistake-run.h"
#include "model/learn/ttt-puzzle-id.h"
#include "model/learn/ttt-survey.h"

/* Each is lost by O, who makes no other mistake than this at the move given. */
#define LOST_AT_2 "11 12 22 33 31 21 13"
#define MIRRORED_AT_2 "11 21 22 33 13 12 31"
#define OTHER_AT_2 "22 12 11 33 31 21 13"
#define TRAP_AT_4 "11 22 33 13 31 21 32"
#define NO_BLOCK_AT_4 "11 22 12 33 13"
/* O walks into a trap at move 4, and passes over a win at move 6. */
#define TWO_SLIPS "11 22 33 13 21 12 31"
#define DRAW "22 11 13 31 21 23 12 32 33"

typedef struct
{
  TttPeople *people;
  TttHistory *history;
  TttMistakes *mistakes;
  TttPlayer *ben;
  int today;
} Desk;

static void
set_up (Desk *desk, gconstpointer data)
{
  desk->people = ttt_people_new ();
  desk->history = ttt_history_new ();
  desk->mistakes = ttt_mistakes_new (desk->history, desk->people);
  desk->ben = make_player ("Ben");
  desk->today = ttt_mistakes_get_today ();
  ttt_history_load (desk->history);
  ttt_history_end_load (desk->history, 0, NULL);
}

static void
tear_down (Desk *desk, gconstpointer data)
{
  g_object_unref (desk->ben);
  g_object_unref (desk->mistakes);
  g_object_unref (desk->history);
  g_object_unref (desk->people);
}

/* Each is newer than the last. */
static TttHistoryEntry *
add_on (Desk *desk, TttVariant variant, const char *x, const char *o, const char *moves)
{
  static int minute;
  g_autoptr (TttMatch) empty = make_match (variant, x, o, "");
  g_autoptr (GDateTime) started = g_date_time_new_from_unix_utc (60 * ++minute);
  g_autofree char *id = g_strdup_printf ("%d", minute);
  g_autoptr (TttMatch) match = NULL;
  g_autoptr (TttHistoryEntry) entry = NULL;
  TttSetup setup = *ttt_match_get_setup (empty);

  setup.started = started;
  match = ttt_match_new (&setup);
  play_moves (match, moves);
  entry = ttt_history_entry_new (match, id, id, NULL);
  ttt_history_add (desk->history, &entry, 1);
  return entry;
}

static TttHistoryEntry *
add (Desk *desk, const char *opponent, const char *moves)
{
  return add_on (desk, TTT_VARIANT_CLASSIC, opponent, "Ben", moves);
}

/* The opponent and the step of each puzzle, once the search has ended. */
static char *
list_puzzles (Desk *desk)
{
  GString *list = g_string_new (NULL);

  while (ttt_mistakes_get_searching (desk->mistakes))
    g_main_context_iteration (NULL, TRUE);

  for (int i = 0; i < ttt_mistakes_get_count (desk->mistakes); i++)
    {
      const TttRetry *retry = ttt_mistakes_get_retry (desk->mistakes, i);

      g_string_append_printf (list, "%s%s%d", i > 0 ? " " : "",
                              ttt_player_get_name (ttt_retry_get_opponent (retry)), retry->step);
    }

  return g_string_free (list, FALSE);
}

static char *
search (Desk *desk)
{
  ttt_mistakes_search (desk->mistakes, desk->ben, desk->today);
  return list_puzzles (desk);
}

static void
test_own_mistakes (Desk *desk, gconstpointer data)
{
  g_autoptr (TttPlayer) ann = make_player ("Ann");
  TttHistoryEntry *newest;

  add (desk, "Ann", LOST_AT_2);
  add (desk, "Ann", DRAW);
  add_on (desk, TTT_VARIANT_CLASSIC, "Cy", "ben", MIRRORED_AT_2);
  newest = add (desk, "Ann", OTHER_AT_2);
  g_assert_false (ttt_mistakes_get_searching (desk->mistakes));

  ttt_mistakes_search (desk->mistakes, ann, 1);
  assert_phrase (list_puzzles (desk), "");
  assert_phrase (search (desk), "Ann2 Cy2");

  ttt_history_delete (desk->history, newest);
  assert_phrase (list_puzzles (desk), "Cy2");
  ttt_history_clear (desk->history);
  assert_phrase (list_puzzles (desk), "");
}

static void
test_simplest_first (Desk *desk, gconstpointer data)
{
  add (desk, "Ann", TWO_SLIPS);
  add (desk, "Cy", NO_BLOCK_AT_4);
  add (desk, "Di", OTHER_AT_2);

  assert_phrase (search (desk), "Ann6 Cy4 Ann4 Di2");
}

static void
test_different_matches (Desk *desk, gconstpointer data)
{
  add (desk, "Ann", TRAP_AT_4);
  /* O leaves X’s top row open five times. */
  add_on (desk, TTT_VARIANT_FIVE, "Cy", "Ben", "11 55 12 42 13 31 25 53 34 45 51 23 32 43 14");

  assert_phrase (search (desk), "Cy14 Cy12 Cy10 Cy8 Ann4");
}

static void
test_a_shape_is_set_once (Desk *desk, gconstpointer data)
{
  add (desk, "Ann", "11 22 33 13 12 31");
  add (desk, "Ann", "13 22 31 33 23 11");
  add (desk, "Ann", "33 22 11 31 32 13");
  add (desk, "Di", "31 22 13 11 21 33");

  assert_phrase (search (desk), "Di4");
}

static void
test_stored_ids_count (Desk *desk, gconstpointer data)
{
  g_autoptr (TttMatch) corner = make_match (TTT_VARIANT_CLASSIC, "Ann", "Ben", "11");

  /* As release 1.1 names X in the top left corner, with O to move. */
  assert_phrase (ttt_puzzle_id_new (ttt_match_get_position (corner)), "1a18098189406729");
  add (desk, "Ann", "33 23 22 11 31 32 13");
  assert_phrase (search (desk), "Ann2");

  ttt_people_note_puzzle (desk->people, desk->ben, "1a18098189406729", TRUE, desk->today);
  assert_phrase (search (desk), "");
}

static void
solve (TttCourse *course)
{
  TttExercise *exercise = ttt_course_get_exercise (course);

  ttt_exercise_try (exercise, ttt_exercise_get_puzzle (exercise)->better);
  while (!ttt_exercise_is_solved (exercise))
    g_main_context_iteration (NULL, TRUE);
}

static void
test_missed_ones_come_back (Desk *desk, gconstpointer data)
{
  g_autoptr (TttCourse) course = NULL;
  TttExercise *first;

  add (desk, "Ann", LOST_AT_2);
  add (desk, "Cy", OTHER_AT_2);
  assert_phrase (search (desk), "Cy2 Ann2");

  course = ttt_mistake_run_new (desk->mistakes, desk->people, desk->ben);
  first = ttt_course_get_exercise (course);
  ttt_exercise_try (first, ttt_exercise_get_puzzle (first)->mistake);
  while (ttt_exercise_get_tried_cell (first) != TTT_NO_CELL)
    g_main_context_iteration (NULL, TRUE);
  solve (course);
  ttt_course_next (course);
  solve (course);

  assert_phrase (search (desk), "");
  desk->today = ttt_mistakes_get_today () + 1;
  assert_phrase (search (desk), "Cy2");
}

static void
test_nothing_is_searched_twice (Desk *desk, gconstpointer data)
{
  add (desk, "Ann", LOST_AT_2);
  add (desk, "Ann", DRAW);
  assert_phrase (search (desk), "Ann2");
  g_assert_cmpuint (ttt_mistakes_get_n_judged (desk->mistakes), ==, 7);

  ttt_mistakes_stop (desk->mistakes);
  add (desk, "Cy", DRAW);
  assert_phrase (search (desk), "Ann2");
  g_assert_cmpuint (ttt_mistakes_get_n_judged (desk->mistakes), ==, 7);
}

static void
test_a_plain_slip_waits_for_no_search (Desk *desk, gconstpointer data)
{
  add (desk, "Cy", NO_BLOCK_AT_4);
  for (int i = 0; i < 120; i++)
    add (desk, "Ann", DRAW);

  ttt_mistakes_search (desk->mistakes, desk->ben, desk->today);
  while (ttt_mistakes_get_count (desk->mistakes) == 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (ttt_mistakes_get_n_judged (desk->mistakes), ==, 0);
}

static void
test_rests_while_paused (Desk *desk, gconstpointer data)
{
  g_autoptr (TttMistakes) witness = ttt_mistakes_new (desk->history, desk->people);

  add (desk, "Ann", LOST_AT_2);
  ttt_mistakes_set_paused (desk->mistakes, TRUE);
  ttt_mistakes_search (desk->mistakes, desk->ben, desk->today);
  ttt_mistakes_search (witness, desk->ben, desk->today);
  while (ttt_mistakes_get_searching (witness))
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (ttt_mistakes_get_n_judged (desk->mistakes), ==, 0);

  ttt_mistakes_set_paused (desk->mistakes, FALSE);
  assert_phrase (list_puzzles (desk), "Ann2");
}

/* A twentieth of the coach's search finds no fault with the last move. */
static void
test_no_glance_drops_it (gconstpointer moves)
{
  g_autoptr (TttMatch) match = make_match (TTT_VARIANT_ULTIMATE, "Ann", "Ben", moves);
  int step = ttt_match_get_n_moves (match);
  const TttPosition *before = ttt_match_get_position_at (match, step - 1);
  int cell = ttt_position_get_last_move (ttt_match_get_position (match));
  TttJudgement glanced;
  TttTeaching teaching;

  ttt_coach_judge (before, cell, &(TttEffort){ .n_expansions = TTT_COACH_WORK / 20 }, &glanced);
  g_assert_cmpint (glanced.verdict, ==, TTT_VERDICT_OK);
  g_assert_true (ttt_survey_judge (before, step, cell,
                                   &(TttEffort){ .n_expansions = TTT_COACH_WORK }, &teaching));
}

static void
add_case (const char *path, void (*run) (Desk *desk, gconstpointer data))
{
  g_test_add (path, Desk, NULL, set_up, run, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add_case ("/mistakes/own", test_own_mistakes);
  add_case ("/mistakes/simplest-first", test_simplest_first);
  add_case ("/mistakes/different-matches", test_different_matches);
  add_case ("/mistakes/a-shape-once", test_a_shape_is_set_once);
  add_case ("/mistakes/stored-ids-count", test_stored_ids_count);
  add_case ("/mistakes/missed-ones-come-back", test_missed_ones_come_back);
  add_case ("/mistakes/nothing-twice", test_nothing_is_searched_twice);
  add_case ("/mistakes/plain-slip-first", test_a_plain_slip_waits_for_no_search);
  add_case ("/mistakes/rests", test_rests_while_paused);
  g_test_add_data_func (
      "/mistakes/glance/slip",
      "36 77 33 78 35 86 59 69 79 37 72 34 92 76 17 23 57 42 15 25 64 82 65 95 96 97 71 12 16 38 85 44 21 53 58 66 87 51 41 22 55 46 27 43 19 39 89 32 94 91 93 98 75 26 88",
      test_no_glance_drops_it);
  g_test_add_data_func (
      "/mistakes/glance/proved-loss",
      "24 52 65 74 11 13 28 54 42 26 49 37 83 68 94 72 34 92 76 27 63 78 14 33 99 79 17 23 67 82 55 66 89 59 58 45 77",
      test_no_glance_drops_it);

  return g_test_run ();
}
