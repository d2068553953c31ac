/* Exercises, the three kinds of course, the tutor that leads them, and the places kept in them. */

#include "helpers.h"
#include "model/learn/ttt-better-move.h"
#include "model/learn/ttt-lesson-run.h"
#include "model/learn/ttt-mistake-run.h"
#include "model/learn/ttt-places.h"
#include "model/learn/ttt-tutor.h"
#include "model/players/ttt-people-edit.h"

#define CENTRE 4

/* O's only mistake is its first move, which had to take the centre. */
#define TRAP "11 12 22 33 31 21 13"
#define SAME_TRAP "11 21 22 33 13 12 31"
#define OTHER_TRAP "33 23 22 11 31 32 13"
#define DRAW "22 11 13 31 21 23 12 32 33"

static void
on_verdict (TttExercise *exercise, const TttStory *story, GString *heard)
{
  g_string_append (heard, g_signal_name (g_signal_get_invocation_hint (exercise)->signal_id));
}

/* Waits for the verdict, and returns its name. */
static char *
try_cell (TttCourse *course, int cell)
{
  TttExercise *exercise = ttt_course_get_exercise (course);
  GString *heard = g_string_new (NULL);

  g_signal_connect (exercise, "missed", G_CALLBACK (on_verdict), heard);
  g_signal_connect (exercise, "advanced", G_CALLBACK (on_verdict), heard);
  g_signal_connect (exercise, "solved", G_CALLBACK (on_verdict), heard);

  ttt_exercise_try (exercise, cell);
  while (heard->len == 0)
    g_main_context_iteration (NULL, TRUE);

  g_signal_handlers_disconnect_by_data (exercise, heard);
  return g_string_free (heard, FALSE);
}

static const TttPuzzle *
puzzle_of (TttCourse *course)
{
  return ttt_exercise_get_puzzle (ttt_course_get_exercise (course));
}

static int
find_wrong_move (TttCourse *course)
{
  int moves[TTT_MAX_CELLS];
  int index = 0;

  ttt_position_get_legal_moves (puzzle_of (course)->position, moves);
  while (ttt_puzzle_is_right (puzzle_of (course), moves[index]))
    index++;

  return moves[index];
}

static int
find_right_move (TttCourse *course)
{
  int moves[TTT_MAX_CELLS];

  ttt_puzzle_get_right_moves (puzzle_of (course), moves);
  return moves[0];
}

static void
miss (TttCourse *course)
{
  assert_phrase (try_cell (course, find_wrong_move (course)), "missed");
}

static void
solve (TttCourse *course)
{
  while (!ttt_exercise_is_solved (ttt_course_get_exercise (course)))
    {
      g_autofree char *verdict = try_cell (course, find_right_move (course));

      g_assert_cmpstr (verdict, !=, "missed");
    }
}

static int
take_lesson (TttPeople *people, TttPlayer *player, TttLesson lesson, int n_misses, int n_hints)
{
  g_autoptr (TttCourse) course =
      ttt_lesson_run_new (lesson, people, player, g_rand_new_with_seed (1));

  for (int i = 0; i < n_misses; i++)
    miss (course);
  for (int i = 0; i < n_hints; i++)
    ttt_exercise_request_hint (ttt_course_get_exercise (course));

  for (int i = 0; i < ttt_lesson_count_puzzles (lesson); i++)
    {
      g_assert_cmpint (ttt_course_get_stars (course), ==, 0);
      ttt_course_next (course);
      g_assert_cmpint (ttt_course_get_index (course), ==, i);
      solve (course);
    }

  return ttt_course_get_stars (course);
}

static void
test_stars (void)
{
  g_autoptr (TttPeople) people = ttt_people_new ();
  g_autoptr (TttPlayer) ann = make_player ("Ann");
  g_autoptr (TttPlayer) ben = make_player ("Ben");

  g_assert_cmpint (take_lesson (people, ann, TTT_LESSON_BLOCK, 3, 0), ==, 1);
  g_assert_cmpint (take_lesson (people, ann, TTT_LESSON_BLOCK, 2, 0), ==, 2);
  g_assert_cmpint (take_lesson (people, ann, TTT_LESSON_BLOCK, 0, 1), ==, 2);
  /* A hint has only two steps, however often it is asked for. */
  g_assert_cmpint (take_lesson (people, ann, TTT_LESSON_BLOCK, 0, 9), ==, 2);
  g_assert_cmpint (take_lesson (people, ann, TTT_LESSON_BLOCK, 1, 2), ==, 1);
  g_assert_cmpint (ttt_people_get_stars (people, ann, "block"), ==, 2);

  for (TttLesson lesson = 0; lesson < TTT_N_LESSONS; lesson++)
    {
      g_assert_cmpint (ttt_people_get_stars (people, ben, ttt_lesson_get_key (lesson)), ==, 0);
      g_assert_cmpint (take_lesson (people, ben, lesson, 0, 0), ==, 3);
      g_assert_cmpint (ttt_people_get_stars (people, ben, ttt_lesson_get_key (lesson)), ==, 3);
    }
}

static void
test_better_move (void)
{
  g_autoptr (TttMatch) match = make_match (TTT_VARIANT_CLASSIC, "hard", "Ben", TRAP);
  g_autoptr (TttCourse) course = ttt_better_move_new (match, 2, CENTRE);
  TttExercise *exercise = ttt_course_get_exercise (course);
  TttMatch *sequel;

  g_assert_cmpstr (ttt_player_get_name (ttt_course_get_player (course)), ==, "Ben");
  g_assert_cmpint (ttt_exercise_get_side (exercise), ==, TTT_SIDE_O);

  ttt_exercise_request_hint (exercise);
  miss (course);
  g_assert_true (puzzle_of (course)->position == ttt_match_get_position_at (match, 1));
  g_assert_cmpint (ttt_exercise_get_hint_stage (exercise), ==, TTT_HINT_LINE);
  g_assert_null (ttt_course_get_sequel (course));

  assert_phrase (try_cell (course, CENTRE), "solved");
  sequel = ttt_course_get_sequel (course);
  g_assert_cmpint (ttt_match_get_n_moves (sequel), ==, 2);
  g_assert_cmpint (ttt_position_get_last_move (ttt_match_get_position (sequel)), ==, CENTRE);
  g_assert_cmpint (ttt_match_get_n_moves (match), ==, 7);
}

static void
test_no_sequel_with_nothing_to_play_for (void)
{
  /* O had to block at 3,2, which leaves one square and no line. */
  g_autoptr (TttMatch) match =
      make_match (TTT_VARIANT_CLASSIC, "Ann", "Ben", "22 11 13 31 21 23 12 33 32");
  g_autoptr (TttCourse) course = ttt_better_move_new (match, 8, 7);

  assert_phrase (try_cell (course, 7), "solved");
  g_assert_null (ttt_course_get_sequel (course));
}

static void
test_hint_on_ultimate (void)
{
  /* The last move gives X a free choice, and the left column of the bottom middle board wins. */
  g_autoptr (TttMatch) slip =
      make_match (TTT_VARIANT_ULTIMATE, "Ann", "Ben",
                  "97 91 82 64 71 22 65 96 87 43 17 13 28 55 46 39 77 31 93 38 74 37 84 63");
  g_autoptr (TttMatch) quiet = make_match (TTT_VARIANT_ULTIMATE, "Ann", "Ben", "55 44 11 22 54");
  g_autoptr (TttCourse) danger = ttt_better_move_new (slip, 24, 4 * 9);
  g_autoptr (TttCourse) lineless = ttt_better_move_new (quiet, 5, 3 * 9 + 4);
  TttExercise *exercise = ttt_course_get_exercise (danger);
  const TttClue *hint;

  ttt_exercise_request_hint (exercise);
  hint = ttt_exercise_get_hint (exercise);
  g_assert_cmpint (ttt_exercise_get_hint_stage (exercise), ==, TTT_HINT_LINE);
  g_assert_cmpint (hint->side, ==, TTT_SIDE_X);
  g_assert_cmpint (hint->lines.count, ==, 1);
  g_assert_cmpint (hint->lines.lines[0].from, ==, 6 * 9 + 3);
  g_assert_cmpint (hint->lines.lines[0].to, ==, 8 * 9 + 3);

  exercise = ttt_course_get_exercise (lineless);
  ttt_exercise_request_hint (exercise);
  g_assert_cmpint (ttt_exercise_get_hint_stage (exercise), ==, TTT_HINT_SQUARE);
  g_assert_cmpint (ttt_exercise_get_hint (exercise)->lines.count, ==, 0);
}

static TttHistoryEntry *
add_match (TttHistory *history, const char *x, const char *o, const char *moves)
{
  static int minute;
  g_autoptr (TttMatch) empty = make_match (TTT_VARIANT_CLASSIC, x, o, "");
  g_autoptr (GDateTime) started = g_date_time_new_from_unix_utc (60 * ++minute);
  g_autofree char *id = g_strdup_printf ("%d", minute);
  g_autoptr (TttMatch) match = NULL;
  g_autoptr (TttHistoryEntry) entry = NULL;
  TttSetup setup = *ttt_match_get_setup (empty);

  setup.started = started;
  match = ttt_match_new (&setup);
  play_moves (match, moves);
  entry = ttt_history_entry_new (match, id, id, NULL);
  ttt_history_add (history, &entry, 1);
  return entry;
}

static TttHistory *
make_history (void)
{
  TttHistory *history = ttt_history_new ();

  ttt_history_load (history);
  ttt_history_end_load (history, 0, NULL);
  return history;
}

/* The opening move of each puzzle, once the search has ended. */
static char *
list_puzzles (TttMistakes *mistakes)
{
  GString *list = g_string_new (NULL);

  while (ttt_mistakes_get_searching (mistakes))
    g_main_context_iteration (NULL, TRUE);

  for (int i = 0; i < ttt_mistakes_get_count (mistakes); i++)
    g_string_append_printf (
        list, "%d", ttt_position_get_last_move (ttt_mistakes_get_puzzle (mistakes, i)->position));

  return g_string_free (list, FALSE);
}

static void
test_own_mistakes (void)
{
  g_autoptr (TttPeople) people = ttt_people_new ();
  g_autoptr (TttHistory) history = make_history ();
  g_autoptr (TttMistakes) mistakes = ttt_mistakes_new (history, people);
  g_autoptr (TttPlayer) ann = make_player ("Ann");
  g_autoptr (TttPlayer) ben = make_player ("Ben");
  TttHistoryEntry *newest;

  add_match (history, "Ann", "Ben", TRAP);
  add_match (history, "Ann", "Ben", DRAW);
  add_match (history, "hard", "ben", SAME_TRAP);
  newest = add_match (history, "Ann", "Ben", OTHER_TRAP);
  g_assert_false (ttt_mistakes_get_searching (mistakes));

  ttt_mistakes_search (mistakes, ann, 1);
  assert_phrase (list_puzzles (mistakes), "");
  ttt_mistakes_search (mistakes, ben, 1);
  assert_phrase (list_puzzles (mistakes), "80");

  ttt_history_delete (history, newest);
  assert_phrase (list_puzzles (mistakes), "0");
  ttt_history_clear (history);
  assert_phrase (list_puzzles (mistakes), "");
}

static void
test_missed_ones_come_back (void)
{
  g_autoptr (TttPeople) people = ttt_people_new ();
  g_autoptr (TttHistory) history = make_history ();
  g_autoptr (TttMistakes) mistakes = ttt_mistakes_new (history, people);
  g_autoptr (TttPlayer) ben = make_player ("Ben");
  g_autoptr (TttCourse) course = NULL;
  int today = ttt_mistakes_get_today ();

  add_match (history, "Ann", "Ben", TRAP);
  add_match (history, "Ann", "Ben", OTHER_TRAP);
  ttt_mistakes_search (mistakes, ben, today);
  assert_phrase (list_puzzles (mistakes), "80");

  course = ttt_mistake_run_new (mistakes, people, ben);
  miss (course);
  solve (course);
  ttt_course_next (course);
  solve (course);

  ttt_mistakes_search (mistakes, ben, today);
  assert_phrase (list_puzzles (mistakes), "");
  ttt_mistakes_search (mistakes, ben, ttt_mistakes_get_today () + 1);
  assert_phrase (list_puzzles (mistakes), "8");
}

/* Whatever was on its way finds nobody to tell. */
static void
test_dropped_while_busy (void)
{
  g_autoptr (TttMatch) match = make_match (TTT_VARIANT_CLASSIC, "Ann", "Ben", TRAP);
  g_autoptr (TttCourse) kept = ttt_better_move_new (match, 2, CENTRE);
  TttCourse *dropped = ttt_better_move_new (match, 2, CENTRE);
  gpointer exercise = ttt_course_get_exercise (dropped);

  g_object_add_weak_pointer (exercise, &exercise);
  ttt_exercise_try (exercise, CENTRE);
  g_object_unref (dropped);
  g_assert_null (exercise);
  assert_phrase (try_cell (kept, CENTRE), "solved");
}

/* The names of the tutor's flags that are set. */
static char *
list_flags (TttTutor *tutor)
{
  const char *const names[] = { "solving", "can-skip", "can-try", "can-go-on", "can-play-on" };
  GString *list = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      gboolean is_set;

      g_object_get (tutor, names[i], &is_set, NULL);
      if (is_set)
        g_string_append_printf (list, "%s%s", list->len > 0 ? " " : "", names[i]);
    }

  return g_string_free (list, FALSE);
}

/* Returns the phase that the verdict brings. */
static TttPhase
answer (TttTutor *tutor, int cell)
{
  ttt_tutor_try (tutor, cell);
  g_assert_cmpint (ttt_tutor_get_phase (tutor), ==, TTT_PHASE_JUDGING);
  g_assert_cmpint (ttt_tutor_get_tried_cell (tutor), ==, cell);
  while (ttt_tutor_get_phase (tutor) == TTT_PHASE_JUDGING)
    g_main_context_iteration (NULL, TRUE);

  g_assert_cmpint (ttt_tutor_get_story (tutor)->frames[1].clue.cell, ==, cell);
  return ttt_tutor_get_phase (tutor);
}

static void
count (int *n)
{
  (*n)++;
}

static void
test_tutor_leads_a_lesson (void)
{
  g_autoptr (TttPeople) people = ttt_people_new ();
  g_autoptr (TttPlayer) ann = make_player ("Ann");
  g_autoptr (TttCourse) course =
      ttt_lesson_run_new (TTT_LESSON_BLOCK, people, ann, g_rand_new_with_seed (1));
  g_autoptr (TttTutor) tutor = ttt_tutor_new (course);
  int n_done = 0;

  g_signal_connect_swapped (tutor, "done", G_CALLBACK (count), &n_done);
  assert_phrase (list_flags (tutor), "can-skip");
  ttt_tutor_request_hint (tutor);
  ttt_tutor_try (tutor, find_wrong_move (course));
  g_assert_cmpint (ttt_tutor_get_phase (tutor), ==, TTT_PHASE_ASKING);
  g_assert_false (ttt_course_is_under_way (course));
  assert_phrase (list_flags (tutor), "solving can-try");

  /* While a story is shown, nothing that the player does counts. */
  g_assert_cmpint (answer (tutor, find_wrong_move (course)), ==, TTT_PHASE_REFUTING);
  assert_phrase (list_flags (tutor), "solving");
  ttt_tutor_try (tutor, find_wrong_move (course));
  ttt_tutor_request_hint (tutor);
  g_assert_cmpint (ttt_tutor_get_phase (tutor), ==, TTT_PHASE_REFUTING);
  g_assert_null (ttt_exercise_get_hint (ttt_course_get_exercise (course)));
  ttt_tutor_move_on (tutor);
  ttt_tutor_move_on (tutor);
  g_assert_cmpint (ttt_tutor_get_phase (tutor), ==, TTT_PHASE_ASKING_AGAIN);

  for (int i = 0; i < 5; i++)
    {
      g_assert_cmpint (answer (tutor, find_right_move (course)), ==, TTT_PHASE_ANSWERING);
      ttt_tutor_go_on (tutor);
      g_assert_cmpint (ttt_course_get_index (course), ==, i);
      ttt_tutor_move_on (tutor);
      assert_phrase (list_flags (tutor), "can-go-on");
      g_assert_cmpint (n_done, ==, 0);
      ttt_tutor_go_on (tutor);
    }

  g_assert_cmpint (n_done, ==, 1);
  g_assert_cmpint (ttt_course_get_stars (course), ==, 2);
}

static void
test_tutor_asks_on_after_a_right_move (void)
{
  g_autoptr (TttPeople) people = ttt_people_new ();
  g_autoptr (TttPlayer) ann = make_player ("Ann");
  g_autoptr (TttCourse) course =
      ttt_lesson_run_new (TTT_LESSON_HOLD_HARD, people, ann, g_rand_new_with_seed (1));
  g_autoptr (TttTutor) tutor = ttt_tutor_new (course);

  ttt_tutor_move_on (tutor);
  g_assert_cmpint (answer (tutor, CENTRE), ==, TTT_PHASE_ANSWERING);
  ttt_tutor_move_on (tutor);
  g_assert_cmpint (ttt_tutor_get_phase (tutor), ==, TTT_PHASE_ASKING);
  g_assert_true (ttt_course_is_under_way (course));
}

static void
test_tutor_offers_the_sequel (void)
{
  g_autoptr (TttMatch) match = make_match (TTT_VARIANT_CLASSIC, "hard", "Ben", TRAP);
  g_autoptr (TttCourse) course = ttt_better_move_new (match, 2, CENTRE);
  g_autoptr (TttTutor) tutor = ttt_tutor_new (course);
  int n_refused = 0;

  g_signal_connect_swapped (tutor, "refused", G_CALLBACK (count), &n_refused);
  ttt_tutor_try (tutor, 0);
  g_assert_cmpint (n_refused, ==, 1);
  g_assert_cmpint (ttt_tutor_get_phase (tutor), ==, TTT_PHASE_ASKING);

  answer (tutor, CENTRE);
  assert_phrase (list_flags (tutor), "solving");
  ttt_tutor_move_on (tutor);
  assert_phrase (list_flags (tutor), "can-go-on can-play-on");
  g_assert_cmpint (ttt_course_get_stars (course), ==, 0);
}

static void
test_tutor_takes_over_an_attempt (void)
{
  g_autoptr (TttMatch) match = make_match (TTT_VARIANT_CLASSIC, "hard", "Ben", TRAP);
  g_autoptr (TttCourse) course = ttt_better_move_new (match, 2, CENTRE);
  g_autoptr (TttTutor) tutor = NULL;

  ttt_exercise_try (ttt_course_get_exercise (course), CENTRE);
  tutor = ttt_tutor_new (course);
  g_assert_false (ttt_tutor_can_try (tutor));
  g_assert_cmpint (answer (tutor, CENTRE), ==, TTT_PHASE_ANSWERING);
  g_assert_cmpint (ttt_tutor_get_tried_cell (tutor), ==, TTT_NO_CELL);
}

static void
solve_some (TttCourse *course, int n_puzzles)
{
  for (int i = 0; i < n_puzzles; i++)
    {
      ttt_course_next (course);
      solve (course);
    }
}

static int
count_solved (TttPlaces *places, TttPlayer *player, TttLesson lesson)
{
  return ttt_course_get_n_solved (ttt_places_open_lesson (places, player, lesson));
}

static void
test_place_is_kept (void)
{
  g_autoptr (TttPeople) people = ttt_people_new ();
  g_autoptr (TttPlaces) places = ttt_places_new (people);
  g_autoptr (TttPlayer) ann = make_player ("Ann");
  g_autoptr (TttPlayer) ben = make_player ("Ben");
  TttCourse *course = ttt_places_open_lesson (places, ann, TTT_LESSON_BLOCK);
  g_autoptr (TttTutor) tutor = NULL;

  miss (course);
  ttt_exercise_request_hint (ttt_course_get_exercise (course));
  solve_some (course, 4);
  g_assert_cmpint (count_solved (places, ben, TTT_LESSON_BLOCK), ==, 0);
  g_assert_cmpint (count_solved (places, ann, TTT_LESSON_TWO_WAYS), ==, 0);

  course = ttt_places_open_lesson (places, ann, TTT_LESSON_BLOCK);
  tutor = ttt_tutor_new (course);
  g_assert_cmpint (ttt_tutor_get_phase (tutor), ==, TTT_PHASE_ASKING);
  g_assert_cmpint (ttt_course_get_index (course), ==, 4);

  /* The third slip, so one star. */
  miss (course);
  solve (course);
  g_assert_cmpint (ttt_people_get_stars (people, ann, "block"), ==, 1);
  g_assert_false (ttt_course_is_under_way (ttt_places_open_lesson (places, ann, TTT_LESSON_BLOCK)));
}

static void
test_place_follows_a_name (void)
{
  g_autoptr (TttPeople) people = ttt_people_new ();
  g_autoptr (TttPeopleEdit) edit = ttt_people_edit_new (people);
  g_autoptr (TttPlaces) places = ttt_places_new (people);
  g_autoptr (TttPlayer) mai = make_player ("Mai");
  g_autoptr (TttPlayer) mia = make_player ("Mia");
  g_autoptr (TttPlayer) zoe = make_player ("Zoe");

  ttt_people_add (people, mai, 0);
  ttt_people_add (people, mia, 1);
  solve_some (ttt_places_open_lesson (places, mia, TTT_LESSON_BLOCK), 1);
  solve_some (ttt_places_open_lesson (places, mai, TTT_LESSON_BLOCK), 3);

  ttt_people_edit_rename (edit, mai, mia);
  g_assert_cmpint (count_solved (places, mia, TTT_LESSON_BLOCK), ==, 3);
  ttt_people_edit_rename (edit, mia, zoe);
  g_assert_cmpint (count_solved (places, zoe, TTT_LESSON_BLOCK), ==, 3);

  solve_some (ttt_places_open_lesson (places, zoe, TTT_LESSON_BLOCK), 2);
  g_assert_cmpint (ttt_people_get_stars (people, zoe, "block"), ==, 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/learn/dropped-while-busy", test_dropped_while_busy);
  g_test_add_func ("/learn/stars", test_stars);
  g_test_add_func ("/learn/better-move", test_better_move);
  g_test_add_func ("/learn/no-sequel", test_no_sequel_with_nothing_to_play_for);
  g_test_add_func ("/learn/hint-on-ultimate", test_hint_on_ultimate);
  g_test_add_func ("/learn/own-mistakes", test_own_mistakes);
  g_test_add_func ("/learn/missed-ones-come-back", test_missed_ones_come_back);
  g_test_add_func ("/learn/tutor/lesson", test_tutor_leads_a_lesson);
  g_test_add_func ("/learn/tutor/right-move", test_tutor_asks_on_after_a_right_move);
  g_test_add_func ("/learn/tutor/sequel", test_tutor_offers_the_sequel);
  g_test_add_func ("/learn/tutor/takes-over", test_tutor_takes_over_an_attempt);
  g_test_add_func ("/learn/place/kept", test_place_is_kept);
  g_test_add_func ("/learn/place/follows-a-name", test_place_follows_a_name);

  return g_test_run ();
}
