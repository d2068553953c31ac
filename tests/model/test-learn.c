/* Exercises, lessons, Find a Better Move, the tutor that leads them, and the places kept in them.
 */

#include "helpers.h"
#include "model/learn/ttt-better-move.h"
#include "model/learn/ttt-lesson-run.h"
#include "model/learn/ttt-places.h"
#include "model/learn/ttt-tutor.h"
#include "model/play/ttt-review.h"
#include "model/players/ttt-people-edit.h"

#define CENTRE 4

/* O's only mistake is its first move, which had to take the centre. */
#define TRAP "11 12 22 33 31 21 13"

/* As for a mistake that is no slip. */
static TttCourse *
set_move (TttMatch *match, int step, int better)
{
  return ttt_better_move_new (match, &(TttTeaching){ step, better }, 1);
}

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
  g_autoptr (TttCourse) course = set_move (match, 2, CENTRE);
  TttExercise *exercise = ttt_course_get_exercise (course);
  TttMatch *sequel;

  g_assert_cmpstr (ttt_player_get_name (ttt_course_get_player (course)), ==, "Ben");
  g_assert_cmpint (ttt_exercise_get_side (exercise), ==, TTT_SIDE_O);

  ttt_exercise_request_hint (exercise);
  g_assert_cmpint (ttt_exercise_get_hint_stage (exercise), ==, TTT_HINT_LINE);
  miss (course);
  g_assert_true (puzzle_of (course)->position == ttt_match_get_position_at (match, 1));
  g_assert_cmpint (ttt_exercise_get_hint_stage (exercise), ==, TTT_HINT_SQUARE);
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
  g_autoptr (TttCourse) course = set_move (match, 8, 7);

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
  g_autoptr (TttCourse) danger = set_move (slip, 24, 4 * 9);
  g_autoptr (TttCourse) lineless = set_move (quiet, 5, 3 * 9 + 4);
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
  g_assert_cmpint (ttt_exercise_get_hint_stage (exercise), ==, TTT_HINT_LINE);
  g_assert_cmpint (ttt_exercise_get_hint (exercise)->lines.count, ==, 0);
  g_assert_cmpint (ttt_exercise_get_hint (exercise)->point, ==, TTT_POINT_SENDS);
  g_assert_cmpint (ttt_exercise_get_hint (exercise)->target, ==, 1);
}

/* Whatever was on its way finds nobody to tell. */
static void
test_dropped_while_busy (void)
{
  g_autoptr (TttMatch) match = make_match (TTT_VARIANT_CLASSIC, "Ann", "Ben", TRAP);
  g_autoptr (TttCourse) kept = set_move (match, 2, CENTRE);
  TttCourse *dropped = set_move (match, 2, CENTRE);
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
  const char *const names[] = { "solving",   "can-skip",    "can-try",
                                "can-go-on", "can-play-on", "can-study" };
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
watch_introduction (TttTutor *tutor)
{
  while (!ttt_tutor_can_try (tutor))
    if (ttt_tutor_is_introducing (tutor))
      ttt_tutor_move_on (tutor);
    else
      g_main_context_iteration (NULL, TRUE);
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
  g_autoptr (TttCourse) course = set_move (match, 2, CENTRE);
  g_autoptr (TttTutor) tutor = ttt_tutor_new (course);
  int n_refused = 0;

  watch_introduction (tutor);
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
  g_autoptr (TttCourse) course = set_move (match, 2, CENTRE);
  g_autoptr (TttTutor) tutor = NULL;

  ttt_exercise_try (ttt_course_get_exercise (course), CENTRE);
  tutor = ttt_tutor_new (course);
  g_assert_false (ttt_tutor_can_try (tutor));
  g_assert_cmpint (answer (tutor, CENTRE), ==, TTT_PHASE_ANSWERING);
  g_assert_cmpint (ttt_tutor_get_tried_cell (tutor), ==, TTT_NO_CELL);
}

/* As after a loss. */
static TttCourse *
set_last_slips (const char *moves)
{
  g_autoptr (TttMatch) match = make_match (TTT_VARIANT_CLASSIC, "Leo", "Mia", moves);
  g_autoptr (TttReview) review = ttt_review_new (match);
  TttTeachings chosen = ttt_review_choose_teachings (review);

  g_assert_cmpint (chosen.waits_for, ==, 0);
  return ttt_better_move_new (match, chosen.teachings, chosen.count);
}

/* The last move of each frame. */
static char *
list_story (TttTutor *tutor)
{
  const TttStory *story = ttt_tutor_get_story (tutor);
  GString *list = g_string_new (NULL);

  for (int i = 0; i < story->n_frames; i++)
    g_string_append_printf (list, "%d", ttt_position_get_last_move (story->frames[i].position));

  return g_string_free (list, FALSE);
}

static void
test_slips_are_set_last_first (void)
{
  /* O walks into a trap at move 4, and at move 6 passes over the win at 3,1. */
  g_autoptr (TttCourse) course = set_last_slips ("11 22 33 13 21 12 31");
  g_autoptr (TttTutor) tutor = ttt_tutor_new (course);
  TttLesson remedy;
  int n_unaided = 0;

  g_signal_connect_swapped (course, "found-unaided", G_CALLBACK (count), &n_unaided);
  g_assert_cmpint (ttt_course_get_n_puzzles (course), ==, 2);
  g_assert_cmpstr (ttt_player_get_name (ttt_course_get_opponent (course)), ==, "Leo");
  g_assert_cmpint (ttt_tutor_get_phase (tutor), ==, TTT_PHASE_REWINDING);
  assert_phrase (list_story (tutor), "61");

  /* A press skips the rewind, and is no move. */
  ttt_tutor_try (tutor, 6);
  g_assert_cmpint (ttt_tutor_get_phase (tutor), ==, TTT_PHASE_ASKING);
  g_assert_cmpint (puzzle_of (course)->goal, ==, TTT_GOAL_WIN);
  ttt_tutor_request_hint (tutor);
  answer (tutor, 6);
  ttt_tutor_move_on (tutor);
  assert_phrase (list_flags (tutor), "can-go-on can-study");
  g_assert_cmpint (n_unaided, ==, 0);

  ttt_tutor_go_on (tutor);
  assert_phrase (list_story (tutor), "6132");
  ttt_tutor_move_on (tutor);
  answer (tutor, 1);
  ttt_tutor_move_on (tutor);
  assert_phrase (list_flags (tutor), "can-go-on can-play-on can-study");
  g_assert_true (ttt_course_get_remedy (course, &remedy));
  g_assert_cmpint (remedy, ==, TTT_LESSON_SPOT_THE_TRAP);
  g_assert_cmpint (ttt_match_get_n_moves (ttt_course_get_sequel (course)), ==, 4);
  g_assert_cmpint (n_unaided, ==, 1);
}

static void
test_no_sequel_from_a_loss (void)
{
  g_autoptr (TttCourse) course = set_last_slips ("11 21 12 22 13");

  assert_phrase (try_cell (course, 2), "solved");
  g_assert_true (ttt_exercise_is_lost (ttt_course_get_exercise (course)));
  g_assert_null (ttt_course_get_sequel (course));
}

static void
test_deciding_move_is_played_out (void)
{
  g_autoptr (TttMatch) match = make_match (TTT_VARIANT_CLASSIC, "hard", "Ben", TRAP);
  g_autoptr (TttCourse) course = set_move (match, 2, CENTRE);
  g_autoptr (TttTutor) tutor = ttt_tutor_new (course);
  TttExercise *exercise;
  const TttStory *story;

  ttt_tutor_move_on (tutor);
  while (ttt_tutor_get_phase (tutor) == TTT_PHASE_JUDGING)
    g_main_context_iteration (NULL, TRUE);

  story = ttt_tutor_get_story (tutor);
  g_assert_cmpint (ttt_tutor_get_phase (tutor), ==, TTT_PHASE_EXPLAINING);
  g_assert_true (ttt_tutor_is_commenting (tutor));
  assert_phrase (list_flags (tutor), "can-skip");
  g_assert_cmpint (story->frames[1].clue.cell, ==, 1);
  g_assert_cmpint (ttt_position_get_winner (story->frames[story->n_frames - 1].position), ==,
                   TTT_SIDE_X);

  ttt_tutor_move_on (tutor);
  g_assert_cmpint (ttt_tutor_get_phase (tutor), ==, TTT_PHASE_ASKING);
  g_assert_false (ttt_course_is_under_way (course));

  /* Its line is shown for nothing, and its square after a miss. */
  exercise = ttt_course_get_exercise (course);
  g_assert_cmpint (ttt_exercise_get_hint_stage (exercise), ==, TTT_HINT_LINE);
  g_assert_false (ttt_exercise_was_hinted (exercise));
  assert_phrase (try_cell (course, 2), "missed");
  g_assert_cmpint (ttt_exercise_get_hint_stage (exercise), ==, TTT_HINT_SQUARE);
  g_assert_cmpint (ttt_exercise_get_hint (exercise)->cell, ==, CENTRE);
  g_assert_true (ttt_exercise_was_hinted (exercise));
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
  g_test_add_func ("/learn/slips-last-first", test_slips_are_set_last_first);
  g_test_add_func ("/learn/no-sequel-from-a-loss", test_no_sequel_from_a_loss);
  g_test_add_func ("/learn/deciding-move-played-out", test_deciding_move_is_played_out);
  g_test_add_func ("/learn/tutor/lesson", test_tutor_leads_a_lesson);
  g_test_add_func ("/learn/tutor/right-move", test_tutor_asks_on_after_a_right_move);
  g_test_add_func ("/learn/tutor/sequel", test_tutor_offers_the_sequel);
  g_test_add_func ("/learn/tutor/takes-over", test_tutor_takes_over_an_attempt);
  g_test_add_func ("/learn/place/kept", test_place_is_kept);
  g_test_add_func ("/learn/place/follows-a-name", test_place_follows_a_name);

  return g_test_run ();
}
