/* Each sticker's rule, and how stickers are handed out. tests/storage/test-albums.c has the file.
 */

#include "helpers.h"
#include "model/awards/ttt-awards.h"
#include "model/history/ttt-history-stickers.h"
#include "model/learn/ttt-better-move.h"
#include "model/learn/ttt-lesson-run.h"
#include "model/players/ttt-people-edit.h"
#include "model/players/ttt-people-stickers.h"
#include "model/players/ttt-sticker-rules.h"

#define CLASSIC TTT_VARIANT_CLASSIC
#define FIVE TTT_VARIANT_FIVE
#define ULTIMATE TTT_VARIANT_ULTIMATE

/* By how they end for X, who opens. Neither has a block or a fork by X. */
#define WIN "11 21 12 22 13"
#define LOSS "11 21 12 22 33 23"
#define DRAW "22 11 13 31 21 23 12 32 33"
#define FORK_WIN "11 12 22 33 31 21 13"
#define FIVE_WIN "11 51 12 52 13 45 14"
#define FIVE_LOSS "11 51 13 52 25 53 31 54"
#define ULTIMATE_WIN                                                                               \
  "82 66 98 96 88 46 27 53 48 24 51 52 45 25 64 92 76 18 16 39 78 "                                \
  "26 49 38 84 63 47 21 62 74 32 85 56 41 12 28 65 54 22 44 55"

typedef struct
{
  TttSticker sticker;
  int move; /* that earns it for Mia, who is X; 0 for a near miss */
  const char *opponent;
  const char *moves;
  TttVariant variant;
  int losses;
  int goal;
  int wins;
  int step;
} Rule;

static const Rule rules[] = {
  { TTT_STICKER_FIRST_WIN, 5, "Leo", WIN },
  { TTT_STICKER_FIRST_WIN, 0, "Leo", DRAW },
  { TTT_STICKER_BLOCKER, 5, "Leo", DRAW },
  /* Even in a match that is then lost, but not in one that is left. */
  { TTT_STICKER_BLOCKER, 5, "Leo", "11 21 12 22 23 13 33 31" },
  { TTT_STICKER_BLOCKER, 0, "Leo", "11 21 12 22 23" },
  /* Leo has two ways to win, and Mia stops one. */
  { TTT_STICKER_BLOCKER, 0, "Leo", "12 22 21 11 32 31 33 13" },
  { TTT_STICKER_BLOCKER, 0, "Leo", LOSS },
  { TTT_STICKER_BLOCKER, 33, "Leo", ULTIMATE_WIN, ULTIMATE },
  { TTT_STICKER_TWO_WAYS, 5, "Leo", FORK_WIN },
  { TTT_STICKER_TWO_WAYS, 0, "Leo", WIN },
  /* She makes two ways, takes neither, and loses. */
  { TTT_STICKER_TWO_WAYS, 0, "Leo", "11 12 22 33 31 13 32 23" },
  { TTT_STICKER_TWO_WAYS, 5, "Leo", "32 11 33 15 34 31 35", FIVE },
  { TTT_STICKER_TWO_WAYS, 0, "Leo", ULTIMATE_WIN, ULTIMATE },
  { TTT_STICKER_BEAT_EASY, 7, "easy", FIVE_WIN, FIVE },
  { TTT_STICKER_BEAT_EASY, 0, "easy", DRAW },
  { TTT_STICKER_BEAT_EASY, 0, "medium", WIN },
  { TTT_STICKER_BEAT_MEDIUM, 5, "medium", WIN },
  { TTT_STICKER_BEAT_MEDIUM, 0, "medium", DRAW },
  { TTT_STICKER_BEAT_MEDIUM, 0, "buddy", WIN, .step = 6 },
  { TTT_STICKER_HELD_HARD, 9, "hard", DRAW },
  { TTT_STICKER_HELD_HARD, 7, "hard", FIVE_WIN, FIVE },
  { TTT_STICKER_HELD_HARD, 0, "hard", LOSS },
  { TTT_STICKER_HELD_HARD, 0, "medium", DRAW },
  { TTT_STICKER_GOOD_SPORT, 6, "Leo", LOSS, .losses = 2 },
  { TTT_STICKER_GOOD_SPORT, 0, "Leo", LOSS, .losses = 1 },
  { TTT_STICKER_GOOD_SPORT, 0, "Leo", "11 21", .losses = 2 },
  { TTT_STICKER_FIVE_WIN, 7, "Leo", FIVE_WIN, FIVE },
  { TTT_STICKER_FIVE_WIN, 0, "Leo", FIVE_LOSS, FIVE },
  { TTT_STICKER_FIVE_WIN, 0, "Leo", WIN },
  { TTT_STICKER_ULTIMATE_WIN, 41, "Leo", ULTIMATE_WIN, ULTIMATE },
  { TTT_STICKER_ULTIMATE_WIN, 0, "Leo", FIVE_WIN, FIVE },
  { TTT_STICKER_SERIES_WIN, 5, "Leo", WIN, .goal = 3, .wins = 2 },
  { TTT_STICKER_SERIES_WIN, 0, "Leo", WIN, .goal = 3, .wins = 1 },
  { TTT_STICKER_SERIES_WIN, 0, "Leo", WIN, .wins = 2 },
  { TTT_STICKER_SIX_STARS, 7, "buddy", FIVE_WIN, FIVE, .step = 5 },
  { TTT_STICKER_SIX_STARS, 0, "buddy", WIN, .step = 4 },
  { TTT_STICKER_SIX_STARS, 0, "buddy", DRAW, .step = 5 },
  { TTT_STICKER_TWELVE_STARS, 5, "buddy", WIN, .step = 11 },
  { TTT_STICKER_TWELVE_STARS, 0, "buddy", WIN, .step = 10 },
};

static TttMatch *
set_up_match (const char *name, const Rule *rule, GDateTime *started)
{
  g_autoptr (TttPlayer) x = make_player (name);
  g_autoptr (TttPlayer) o =
      rule->step > 0 ? ttt_player_new_buddy (rule->step) : make_player (rule->opponent);
  TttMatch *match = ttt_match_new (&(TttSetup){ .variant = rule->variant,
                                                .x = x,
                                                .o = o,
                                                .first = TTT_SIDE_X,
                                                .goal = rule->goal,
                                                .score.x = rule->wins,
                                                .started = started });

  play_moves (match, rule->moves);
  return match;
}

static void
test_rule (gconstpointer data)
{
  const Rule *rule = data;
  g_autoptr (TttMatch) match = set_up_match ("Mia", rule, NULL);

  g_assert_cmpint (ttt_sticker_find_move (rule->sticker, match, TTT_SIDE_X, rule->losses), ==,
                   rule->move);
}

static void
test_hats_and_growth_come_at_their_numbers (void)
{
  g_autoptr (GString) hats = g_string_new (NULL);
  g_autoptr (GString) growths = g_string_new (NULL);

  for (int i = 0; i <= TTT_N_STICKERS; i++)
    g_string_append_printf (hats, "%d", ttt_hat_for_stickers (i));
  for (int stars = 1; stars <= TTT_BUDDY_LAST_STEP; stars++)
    g_string_append_printf (growths, "%d", ttt_growth_for_stars (stars));

  g_assert_cmpstr (hats->str, ==, "00011122233344444");
  g_assert_cmpstr (growths->str, ==, "000111222334");
}

/* A game with its history, which is stored in an array. */

typedef struct
{
  TttGame *game;
  TttPeople *people;
  TttHistory *history;
  TttAwards *awards;
  GPtrArray *stored;
  int n_loads;
  TttPlayer *mia;
  TttPlayer *leo;
} Home;

static void
count (int *counter)
{
  ++*counter;
}

static TttHistoryEntry *
store (Home *home, TttMatch *match)
{
  g_autofree char *id = g_strdup_printf ("%04u", home->stored->len);

  g_ptr_array_insert (home->stored, 0, ttt_history_entry_new (match, id, id, NULL));
  return home->stored->pdata[0];
}

static void
on_ended (Home *home)
{
  TttHistoryEntry *entry = store (home, ttt_game_get_match (home->game));

  ttt_history_add (home->history, &entry, 1);
}

static void
set_up (Home *home, gconstpointer data)
{
  home->game = make_game ();
  home->people = ttt_game_get_people (home->game);
  home->history = ttt_history_new ();
  home->stored = g_ptr_array_new_with_free_func (g_object_unref);
  home->mia = make_player ("Mia");
  home->leo = make_player ("Leo");
  g_signal_connect_swapped (home->game, "ended", G_CALLBACK (on_ended), home);
  g_signal_connect_swapped (home->history, "load", G_CALLBACK (count), &home->n_loads);

  home->awards = ttt_awards_new (home->game, home->history);
}

static void
tear_down (Home *home, gconstpointer data)
{
  g_object_unref (home->awards);
  g_object_unref (home->history);
  g_object_unref (home->game);
  g_object_unref (home->mia);
  g_object_unref (home->leo);
  g_ptr_array_unref (home->stored);
}

/* Answers any load, and lets the awards finish. */
static void
rest (Home *home)
{
  while (ttt_history_get_loading (home->history) || ttt_awards_is_busy (home->awards))
    {
      if (ttt_history_get_loading (home->history))
        {
          ttt_history_receive (home->history, home->stored);
          ttt_history_end_load (home->history, 0, NULL);
        }
      g_main_context_iteration (NULL, FALSE);
    }
}

static void
load (Home *home)
{
  ttt_history_load (home->history);
  rest (home);
}

/* A match from long ago, after those stored so far. */
static TttHistoryEntry *
remember (Home *home, const char *name, const char *opponent, const char *moves)
{
  g_autoptr (GDateTime) started = g_date_time_new_from_unix_utc (1000000 + home->stored->len);
  g_autoptr (TttMatch) match =
      set_up_match (name, &(Rule){ .opponent = opponent, .moves = moves }, started);

  return store (home, match);
}

/* Mia plays the last move of the match herself, or Leo does. */
static void
finish (Home *home, Rule rule)
{
  g_autoptr (GDateTime) now = NULL;
  g_autoptr (TttMatch) match = NULL;
  int cell;

  /* Matches are told apart by when they began. */
  g_usleep (2 * G_TIME_SPAN_MILLISECOND);
  now = g_date_time_new_now_utc ();
  match = set_up_match ("Mia", &rule, now);
  cell = ttt_position_get_last_move (ttt_match_get_position (match));
  ttt_match_rewind (match, ttt_match_get_n_moves (match) - 1);

  ttt_series_game_resume (TTT_SERIES_GAME (home->game), match);
  g_assert_true (ttt_game_play (home->game, cell, NULL));
  rest (home);
}

#define FINISH(who, ...) finish (home, (Rule){ .opponent = who, .moves = __VA_ARGS__ })

static char *
list_stickers (Home *home, TttPlayer *person)
{
  GString *list = g_string_new (NULL);

  for (TttSticker sticker = 0; sticker < TTT_N_STICKERS; sticker++)
    if (ttt_people_has_sticker (home->people, person, sticker))
      g_string_append_printf (list, "%s ", ttt_sticker_keywords[sticker]);

  return g_strchomp (g_string_free (list, FALSE));
}

static char *
take_prizes (Home *home, TttPlayer *person)
{
  GString *list = g_string_new (NULL);
  TttPrize *prize;

  while ((prize = ttt_awards_take (home->awards, (TttPlayer *[]){ person, NULL })) != NULL)
    {
      if (prize->kind == TTT_PRIZE_STICKER)
        g_string_append_printf (list, "%s ", ttt_sticker_keywords[prize->which]);
      else
        g_string_append_printf (list, "%s%d ", prize->kind == TTT_PRIZE_HAT ? "hat" : "growth",
                                prize->which);
      ttt_prize_free (prize);
    }

  return g_strchomp (g_string_free (list, FALSE));
}

static void
test_a_match_brings_each_sticker_once_and_then_a_hat (Home *home, gconstpointer data)
{
  FINISH ("Leo", FORK_WIN);
  assert_phrase (take_prizes (home, home->leo), "blocker");
  assert_phrase (take_prizes (home, home->mia), "first-win two-ways");
  g_assert_cmpint (ttt_people_get_hat (home->people, home->mia), ==, TTT_HAT_NONE);

  FINISH ("easy", FORK_WIN);
  assert_phrase (take_prizes (home, home->mia), "beat-easy hat1");
  g_assert_cmpint (ttt_people_get_hat (home->people, home->mia), ==, TTT_HAT_PARTY);

  FINISH ("easy", FORK_WIN);
  assert_phrase (take_prizes (home, home->mia), "");
  g_assert_cmpint (home->n_loads, ==, 1);
}

static void
test_a_chosen_hat_is_worn_only_while_it_is_earned (Home *home, gconstpointer data)
{
  for (TttSticker sticker = 0; sticker < 6; sticker++)
    ttt_people_give_sticker (home->people, home->mia, sticker, TTT_NO_MOMENT);
  g_assert_cmpint (ttt_people_get_hat (home->people, home->mia), ==, TTT_HAT_CAP);

  for (TttHat hat = 0; hat < TTT_N_HATS; hat++)
    {
      ttt_people_set_hat (home->people, home->mia, hat);
      g_assert_cmpint (ttt_people_has_hat (home->people, home->mia, hat), ==, hat <= TTT_HAT_CAP);
      g_assert_cmpint (ttt_people_get_hat (home->people, home->mia), ==, MIN (hat, TTT_HAT_CAP));
    }
}

static void
test_a_good_sport_loses_twice_in_a_row_to_anybody (Home *home, gconstpointer data)
{
  FINISH ("Leo", LOSS);
  FINISH ("Leo", WIN);
  FINISH ("Leo", LOSS);
  FINISH ("Sam", LOSS);
  assert_phrase (take_prizes (home, home->mia), "first-win");

  /* Nor does deleting the win make two in a row. */
  ttt_history_delete (home->history, home->stored->pdata[2]);
  g_ptr_array_remove_index (home->stored, 2);
  load (home);
  assert_phrase (list_stickers (home, home->mia), "first-win");

  FINISH ("Leo", LOSS);
  assert_phrase (take_prizes (home, home->mia), "good-sport");
}

static void
test_what_was_done_long_ago_is_not_celebrated (Home *home, gconstpointer data)
{
  remember (home, "Mia", "easy", FORK_WIN);
  remember (home, "Mia", "hard", LOSS);
  remember (home, "Mia", "hard", LOSS);
  g_assert_cmpint (home->n_loads, ==, 0);

  FINISH ("medium", FORK_WIN);
  assert_phrase (take_prizes (home, home->mia), "beat-medium good-sport");
  assert_phrase (list_stickers (home, home->mia),
                 "first-win two-ways beat-easy beat-medium good-sport");
}

static void
test_a_sticker_leads_to_its_moment_and_outlasts_it (Home *home, gconstpointer data)
{
  TttHistoryEntry *first;
  int move;

  remember (home, "Mia", "Leo", WIN);
  first = remember (home, "Mia", "Leo", FORK_WIN);
  remember (home, "Mia", "Leo", FORK_WIN);
  load (home);
  assert_phrase (take_prizes (home, home->mia), "");
  g_assert_true (ttt_history_find_sticker (home->history, home->people, home->mia,
                                           TTT_STICKER_TWO_WAYS, &move) == first);
  g_assert_cmpint (move, ==, 5);
  g_assert_true (ttt_history_find_sticker (home->history, home->people, home->leo,
                                           TTT_STICKER_BLOCKER, &move) == first);
  g_assert_cmpint (move, ==, 4);

  ttt_history_delete (home->history, first);
  g_assert_null (ttt_history_find_sticker (home->history, home->people, home->mia,
                                           TTT_STICKER_TWO_WAYS, &move));
  assert_phrase (list_stickers (home, home->mia), "first-win two-ways");
}

static void
test_matches_that_are_cleared_at_once_leave_their_stickers (Home *home, gconstpointer data)
{
  remember (home, "Mia", "easy", WIN);
  ttt_history_load (home->history);
  ttt_history_receive (home->history, home->stored);
  ttt_history_clear (home->history);
  ttt_history_end_load (home->history, 0, NULL);
  rest (home);
  assert_phrase (list_stickers (home, home->mia), "first-win beat-easy");
}

static void
test_stickers_follow_a_rename (Home *home, gconstpointer data)
{
  g_autoptr (TttPeopleEdit) edit = ttt_people_edit_new (home->people);
  g_autoptr (TttPlayer) mimi = make_player ("Mimi");
  int move;

  FINISH ("easy", FORK_WIN);
  ttt_people_set_hat (home->people, home->mia, TTT_HAT_NONE);
  ttt_people_edit_rename (edit, home->mia, mimi);
  assert_phrase (list_stickers (home, mimi), "first-win two-ways beat-easy");
  g_assert_cmpint (ttt_people_get_hat (home->people, mimi), ==, TTT_HAT_NONE);
  g_assert_nonnull (
      ttt_history_find_sticker (home->history, home->people, mimi, TTT_STICKER_TWO_WAYS, &move));

  /* The matches go with the old name, but what they earned stays with the person. */
  ttt_people_edit_separate (edit, home->mia);
  rest (home);
  assert_phrase (list_stickers (home, mimi), "first-win two-ways beat-easy");
  assert_phrase (list_stickers (home, home->mia), "");
}

static void
test_stickers_are_parted_when_a_merge_is_undone (Home *home, gconstpointer data)
{
  g_autoptr (TttPeopleEdit) edit = ttt_people_edit_new (home->people);

  remember (home, "Mia", "easy", WIN);
  remember (home, "Leo", "medium", WIN);
  ttt_people_add (home->people, home->mia, TTT_ANIMAL_FOX);
  ttt_people_add (home->people, home->leo, TTT_ANIMAL_FROG);
  ttt_people_edit_rename (edit, home->leo, home->mia);
  load (home);
  assert_phrase (list_stickers (home, home->mia), "first-win beat-easy beat-medium");

  ttt_people_edit_undo (edit);
  assert_phrase (list_stickers (home, home->mia), "first-win beat-easy");
  assert_phrase (list_stickers (home, home->leo), "first-win beat-medium");
}

static void
test_buddy_grows_and_its_stars_bring_stickers (Home *home, gconstpointer data)
{
  static const char *const prizes[TTT_BUDDY_LAST_STEP + 1] = {
    [1] = "first-win", [3] = "growth1", [5] = "six-stars",
    [6] = "growth2",   [9] = "growth3", [11] = "growth4 twelve-stars hat1",
  };

  for (int step = 1; step <= TTT_BUDDY_LAST_STEP; step++)
    {
      FINISH ("buddy", WIN, .step = step);
      g_assert_cmpint (ttt_game_is_triumph (home->game), ==,
                       prizes[step] != NULL && g_str_has_prefix (prizes[step], "growth"));
      assert_phrase (take_prizes (home, home->mia), prizes[step] != NULL ? prizes[step] : "");
    }

  g_assert_cmpint (ttt_people_get_growth (home->people, home->mia, CLASSIC), ==, TTT_GROWTH_CROWN);
  g_assert_cmpint (ttt_people_get_growth (home->people, home->mia, FIVE), ==, TTT_GROWTH_NONE);
  FINISH ("buddy", FIVE_WIN, .variant = FIVE, .step = 5);
  assert_phrase (take_prizes (home, home->mia), "five-win");
}

static void
test_only_the_match_that_wins_a_series_is_a_triumph (Home *home, gconstpointer data)
{
  FINISH ("Leo", WIN, .goal = 3, .wins = 1);
  g_assert_false (ttt_game_is_triumph (home->game));
  FINISH ("Leo", WIN, .goal = 3, .wins = 2);
  g_assert_true (ttt_game_is_triumph (home->game));
  assert_phrase (take_prizes (home, home->mia), "first-win series-win");
}

static void
solve (TttCourse *course)
{
  TttExercise *exercise = ttt_course_get_exercise (course);
  int moves[TTT_MAX_CELLS];

  while (!ttt_exercise_is_solved (exercise))
    {
      ttt_puzzle_get_right_moves (ttt_exercise_get_puzzle (exercise), moves);
      ttt_exercise_try (exercise, moves[0]);
      while (ttt_exercise_get_tried_cell (exercise) != TTT_NO_CELL)
        g_main_context_iteration (NULL, TRUE);
    }
}

static void
find_better_move (Home *home, gboolean with_hint)
{
  TttMatch *match = ttt_game_get_match (home->game);
  TttTeaching teaching = { .step = 5, .better = 2 };
  g_autoptr (TttCourse) course = NULL;

  g_assert_true (ttt_slip_find (ttt_match_get_position_at (match, 4), 8, NULL, &teaching.slip));
  course = ttt_better_move_new (match, &teaching, 1);
  ttt_awards_follow_course (home->awards, course);
  if (with_hint)
    ttt_exercise_request_hint (ttt_course_get_exercise (course));
  solve (course);
}

static void
test_a_better_move_counts_only_with_no_hint (Home *home, gconstpointer data)
{
  int move;

  FINISH ("Leo", LOSS);
  find_better_move (home, TRUE);
  assert_phrase (list_stickers (home, home->mia), "");

  find_better_move (home, FALSE);
  find_better_move (home, FALSE);
  assert_phrase (take_prizes (home, home->mia), "better-move");
  g_assert_nonnull (ttt_history_find_sticker (home->history, home->people, home->mia,
                                              TTT_STICKER_BETTER_MOVE, &move));
  g_assert_cmpint (move, ==, 5);
}

/* Returns whether that was a graduation. */
static gboolean
take_lesson (Home *home, TttLesson lesson)
{
  g_autoptr (TttCourse) course =
      ttt_lesson_run_new (lesson, home->people, home->mia, g_rand_new_with_seed (1));

  ttt_awards_follow_course (home->awards, course);
  while (!ttt_course_is_finished (course))
    {
      ttt_course_next (course);
      solve (course);
    }

  return ttt_awards_has_graduated (home->awards);
}

static void
test_each_board_wants_a_star_in_every_lesson (Home *home, gconstpointer data)
{
  static const char *const prizes[] = { "classic-lessons", "five-lessons",
                                        "ultimate-lessons hat1" };

  for (TttVariant variant = 0; variant < TTT_N_VARIANTS; variant++)
    {
      TttLesson first = ttt_lesson_get_first (variant);

      for (TttLesson lesson = first + 1; lesson < TTT_N_LESSONS; lesson++)
        if (ttt_lesson_get_variant (lesson) == variant)
          ttt_people_award_stars (home->people, home->mia, ttt_lesson_get_key (lesson), 1);
      g_assert_cmpint (ttt_people_count_stickers (home->people, home->mia), ==, variant);

      g_assert_true (take_lesson (home, first));
      assert_phrase (take_prizes (home, home->mia), prizes[variant]);
    }

  g_assert_false (take_lesson (home, TTT_LESSON_BLOCK));
  assert_phrase (take_prizes (home, home->mia), "");
}

static void
test_the_last_lessons_star_is_a_graduation_once (Home *home, gconstpointer data)
{
  g_assert_false (take_lesson (home, TTT_LESSON_BLOCK));
  g_assert_true (take_lesson (home, TTT_N_LESSONS - 1));
  g_assert_false (take_lesson (home, TTT_N_LESSONS - 1));
  assert_phrase (take_prizes (home, home->mia), "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
    {
      g_autofree char *path =
          g_strdup_printf ("/stickers/rule/%s/%s-%zu", ttt_sticker_keywords[rules[i].sticker],
                           rules[i].move > 0 ? "earned" : "near-miss", i);

      g_test_add_data_func (path, &rules[i], test_rule);
    }

  g_test_add_func ("/stickers/hats-and-growth", test_hats_and_growth_come_at_their_numbers);

#define ADD(name) g_test_add ("/stickers/" #name, Home, NULL, set_up, test_##name, tear_down)
  ADD (a_match_brings_each_sticker_once_and_then_a_hat);
  ADD (a_chosen_hat_is_worn_only_while_it_is_earned);
  ADD (a_good_sport_loses_twice_in_a_row_to_anybody);
  ADD (what_was_done_long_ago_is_not_celebrated);
  ADD (a_sticker_leads_to_its_moment_and_outlasts_it);
  ADD (matches_that_are_cleared_at_once_leave_their_stickers);
  ADD (stickers_follow_a_rename);
  ADD (stickers_are_parted_when_a_merge_is_undone);
  ADD (buddy_grows_and_its_stars_bring_stickers);
  ADD (only_the_match_that_wins_a_series_is_a_triumph);
  ADD (a_better_move_counts_only_with_no_hint);
  ADD (each_board_wants_a_star_in_every_lesson);
  ADD (the_last_lessons_star_is_a_graduation_once);
  return g_test_run ();
}
