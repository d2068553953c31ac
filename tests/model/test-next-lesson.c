/* Which lesson a player is offered. */

#include "helpers.h"
#include "model/learn/ttt-next-lesson.h"
#include "model/players/ttt-people-edit.h"

/* Whole matches on the classic board. */
#define O_MISSES_A_BLOCK "11 22 12 33 13"
#define O_WALKS_INTO_A_TRAP "11 22 33 13 31 21 32"
#define NOBODY_SLIPS "22 11 13 31 21 23 12 32 33"

typedef struct
{
  TttHistory *history;
  TttPeople *people;
  TttNextLesson *next;
  int n_matches;
} Fixture;

static void
set_up (Fixture *f, gconstpointer data)
{
  f->history = ttt_history_new ();
  f->people = ttt_people_new ();
  f->next = ttt_next_lesson_new (f->history, f->people);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_object_unref (f->next);
  g_object_unref (f->people);
  g_object_unref (f->history);
}

/* Each is newer than the last. */
static void
add (Fixture *f, TttVariant variant, const char *x, const char *o, const char *moves)
{
  g_autoptr (TttMatch) played = make_match (variant, x, o, moves);
  g_autoptr (GDateTime) started = g_date_time_new_from_unix_utc (1000 + ++f->n_matches);
  g_autofree char *id = g_strdup_printf ("%d", f->n_matches);
  TttSetup setup = *ttt_match_get_setup (played);
  g_autoptr (TttMatch) match = NULL;
  g_autoptr (TttHistoryEntry) entry = NULL;

  setup.started = started;
  match = ttt_match_branch (played, &setup, ttt_match_get_n_moves (played));
  entry = ttt_history_entry_new (match, id, id, NULL);
  ttt_history_add (f->history, &entry, 1);
}

static void
assert_offer (Fixture *f, const char *name, TttLesson expected, gboolean is_for_slip)
{
  g_autoptr (TttPlayer) player = make_player (name);
  TttLesson lesson;

  g_assert_cmpint (ttt_next_lesson_find (f->next, player, &lesson), ==, is_for_slip);
  g_assert_cmpint (lesson, ==, expected);
}

static void
test_commonest_slip (Fixture *f, gconstpointer data)
{
  add (f, TTT_VARIANT_CLASSIC, "Leo", "Mia", O_WALKS_INTO_A_TRAP);
  assert_offer (f, "Mia", TTT_LESSON_SPOT_THE_TRAP, TRUE);
  /* A tie goes to the simpler one. */
  add (f, TTT_VARIANT_CLASSIC, "Leo", "Mia", O_MISSES_A_BLOCK);
  assert_offer (f, "Mia", TTT_LESSON_BLOCK, TRUE);
  add (f, TTT_VARIANT_CLASSIC, "Leo", "Mia", O_WALKS_INTO_A_TRAP);
  assert_offer (f, "Mia", TTT_LESSON_SPOT_THE_TRAP, TRUE);

  assert_offer (f, "Leo", TTT_LESSON_THREE_IN_A_ROW, FALSE);
}

static void
test_board_of_the_slip (Fixture *f, gconstpointer data)
{
  /* X passes over the fourth in a row twice. */
  add (f, TTT_VARIANT_FIVE, "Mia", "Leo", "11 55 12 43 13 51 31 25 33 42 14");
  assert_offer (f, "Mia", TTT_LESSON_FOUR_IN_A_ROW, TRUE);
}

static void
test_last_twenty (Fixture *f, gconstpointer data)
{
  add (f, TTT_VARIANT_CLASSIC, "Leo", "Mia", O_MISSES_A_BLOCK);
  for (int i = 0; i < 19; i++)
    add (f, TTT_VARIANT_CLASSIC, "Leo", "Mia", NOBODY_SLIPS);
  add (f, TTT_VARIANT_CLASSIC, "Leo", "Sam", NOBODY_SLIPS);
  assert_offer (f, "Mia", TTT_LESSON_BLOCK, TRUE);

  add (f, TTT_VARIANT_CLASSIC, "Leo", "Mia", NOBODY_SLIPS);
  assert_offer (f, "Mia", TTT_LESSON_THREE_IN_A_ROW, FALSE);
}

static void
test_reset (Fixture *f, gconstpointer data)
{
  g_autoptr (TttPlayer) mia = make_player ("Mia");
  g_autoptr (TttPeopleEdit) edit = ttt_people_edit_new (f->people);

  ttt_people_add (f->people, mia, TTT_ANIMAL_FOX);
  add (f, TTT_VARIANT_CLASSIC, "Leo", "Mia", O_MISSES_A_BLOCK);
  assert_offer (f, "Mia", TTT_LESSON_BLOCK, TRUE);
  ttt_people_edit_reset (edit, mia);
  assert_offer (f, "Mia", TTT_LESSON_THREE_IN_A_ROW, FALSE);
}

static void
test_path (Fixture *f, gconstpointer data)
{
  g_autoptr (TttPlayer) mia = make_player ("Mia");

  ttt_people_award_stars (f->people, mia, ttt_lesson_get_key (TTT_LESSON_THREE_IN_A_ROW), 1);
  assert_offer (f, "Mia", TTT_LESSON_BLOCK, FALSE);

  ttt_next_lesson_note_opened (f->next, mia, TTT_LESSON_FOUR_IN_A_ROW);
  ttt_people_award_stars (f->people, mia, ttt_lesson_get_key (TTT_LESSON_FOUR_IN_A_ROW), 2);
  assert_offer (f, "Mia", TTT_LESSON_OPEN_ENDS, FALSE);
  assert_offer (f, "Leo", TTT_LESSON_THREE_IN_A_ROW, FALSE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add ("/next-lesson/commonest-slip", Fixture, NULL, set_up, test_commonest_slip, tear_down);
  g_test_add ("/next-lesson/board-of-the-slip", Fixture, NULL, set_up, test_board_of_the_slip,
              tear_down);
  g_test_add ("/next-lesson/last-twenty", Fixture, NULL, set_up, test_last_twenty, tear_down);
  g_test_add ("/next-lesson/reset", Fixture, NULL, set_up, test_reset, tear_down);
  g_test_add ("/next-lesson/path", Fixture, NULL, set_up, test_path, tear_down);

  return g_test_run ();
}
