/* Who is who, and how progress follows a rename, a merge and their undoing. */

#include "helpers.h"
#include "model/players/ttt-name.h"
#include "model/players/ttt-people-edit.h"

#define CLASSIC TTT_VARIANT_CLASSIC
#define X_WINS "11 21 12 22 13"
#define O_WINS "11 21 12 22 33 23"
#define DRAW "22 11 13 31 21 23 12 32 33"

typedef struct
{
  TttPeople *people;
  GPtrArray *names; /* keeps alive what name() returns */
  int minute;       /* when the last match started */
} Fixture;

static void
set_up (Fixture *f, gconstpointer data)
{
  f->people = ttt_people_new ();
  f->names = g_ptr_array_new_with_free_func (g_object_unref);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_object_unref (f->people);
  g_ptr_array_unref (f->names);
}

static TttPlayer *
name (Fixture *f, const char *text)
{
  TttPlayer *player = make_player (text);

  g_ptr_array_add (f->names, player);
  return player;
}

/* Starts a minute after the one before. */
static TttMatch *
next_match (Fixture *f, const char *x, const char *o, const char *moves)
{
  g_autoptr (GDateTime) started = g_date_time_new_from_unix_utc ((gint64) ++f->minute * 60);
  TttMatch *match = ttt_match_new (
      &(TttSetup){ .x = name (f, x), .o = name (f, o), .first = TTT_SIDE_X, .started = started });

  play_moves (match, moves);
  return match;
}

static void
find_in_history (Fixture *f, const char *x, const char *o)
{
  g_autoptr (TttMatch) match = next_match (f, x, o, X_WINS);
  g_autoptr (GPtrArray) setups = g_ptr_array_new ();

  g_ptr_array_add (setups, (gpointer) ttt_match_get_setup (match));
  ttt_people_meet_all (f->people, setups);
}

/* Plays at the person's step, and returns the next. The level of the computer does not count. */
static int
play_buddy (Fixture *f, const char *person, const char *moves)
{
  g_autoptr (TttMatch) match = next_match (f, person, "easy", moves);

  return ttt_people_count_buddy_match (f->people, match,
                                       ttt_people_get_step (f->people, name (f, person), CLASSIC));
}

static TttPeopleEdit *
rename_player (Fixture *f, const char *from, const char *to)
{
  TttPeopleEdit *edit = ttt_people_edit_new (f->people);

  ttt_people_edit_rename (edit, name (f, from), name (f, to));
  return edit;
}

static char *
list (Fixture *f)
{
  g_autoptr (GListModel) people = ttt_people_list (f->people);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < g_list_model_get_n_items (people); i++)
    {
      g_autoptr (TttPlayer) player = g_list_model_get_item (people, i);

      g_string_append_printf (text, "%s%s", i > 0 ? " " : "", ttt_player_get_name (player));
    }

  return g_string_free (text, FALSE);
}

static const char *
resolve (Fixture *f, const char *text)
{
  return ttt_player_get_name (ttt_people_resolve (f->people, name (f, text)));
}

static void
test_strangers (Fixture *f, gconstpointer data)
{
  g_assert_cmpint (ttt_people_get_animal (f->people, name (f, "Player 1")), ==, TTT_ANIMAL_FOX);
  g_assert_cmpint (ttt_people_get_animal (f->people, name (f, "Player 2")), ==, TTT_ANIMAL_FROG);
  g_assert_cmpint (ttt_people_get_animal (f->people, name (f, "Zoë")), ==,
                   ttt_people_get_animal (f->people, name (f, "ZOË")));
  g_assert_cmpint (ttt_people_get_step (f->people, name (f, "Zoë"), CLASSIC), ==, 1);
  g_assert_false (ttt_people_get_helper (f->people, name (f, "Zoë")));
  g_assert_false (ttt_people_get_helper (f->people, name (f, "hard")));
  g_assert_cmpstr (resolve (f, "hard"), ==, "Hard Computer");
  assert_phrase (list (f), "");
}

static void
test_opponents_differ_in_face (Fixture *f, gconstpointer data)
{
  int n_alike = 0;
  int n_strangers_alike = 0;

  find_in_history (f, "Ann", "easy");
  for (int i = 0; i < 40; i++)
    {
      g_autofree char *other = g_strdup_printf ("Guest %d", i);
      TttAnimal taken = ttt_people_get_animal (f->people, name (f, "Ann"));

      n_alike += ttt_animal_for_name (name (f, other)) == taken;
      g_assert_cmpint (ttt_people_get_stranger_animal (f->people, name (f, other), name (f, "Ann")),
                       !=, taken);
      g_assert_cmpint (
          ttt_people_get_stranger_animal (f->people, name (f, other), name (f, "Zed")), !=,
          ttt_people_get_stranger_animal (f->people, name (f, "Zed"), name (f, other)));
      n_strangers_alike +=
          ttt_animal_for_name (name (f, other)) == ttt_animal_for_name (name (f, "Zed"));
      find_in_history (f, other, "Ann");
      g_assert_cmpint (ttt_people_get_animal (f->people, name (f, other)), !=, taken);
    }

  g_assert_cmpint (n_alike, >, 0);
  g_assert_cmpint (n_strangers_alike, >, 0);
}

static void
test_order_and_hiding (Fixture *f, gconstpointer data)
{
  g_autoptr (TttPeopleEdit) edit = ttt_people_edit_new (f->people);
  g_autoptr (TttMatch) visit = next_match (f, "Gran", "hard", "");

  find_in_history (f, "Ann", "Ben");
  find_in_history (f, "Gran", "easy");
  find_in_history (f, "easy", "ben");
  assert_phrase (list (f), "Ann Ben Gran");

  ttt_people_edit_set_hidden (edit, name (f, "Gran"), TRUE);
  find_in_history (f, "Gran", "easy");
  assert_phrase (list (f), "Ann Ben");
  g_assert_true (ttt_people_knows (f->people, name (f, "Gran")));

  ttt_people_meet (f->people, visit);
  assert_phrase (list (f), "Ann Ben Gran");
}

static void
test_ladder (Fixture *f, gconstpointer data)
{
  static const struct
  {
    const char *moves;
    int step;
  } matches[] = {
    { O_WINS, 1 }, { X_WINS, 2 }, { X_WINS, 3 }, { X_WINS, 4 }, { DRAW, 4 }, { DRAW, 3 },
    { DRAW, 3 },   { X_WINS, 4 }, { DRAW, 4 },   { O_WINS, 3 }, { DRAW, 3 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (matches); i++)
    {
      int step = ttt_people_get_step (f->people, name (f, "Mia"), CLASSIC);
      g_autoptr (TttMatch) match = next_match (f, "Mia", "easy", matches[i].moves);

      for (int again = 0; again < 3; again++)
        g_assert_cmpint (ttt_people_count_buddy_match (f->people, match, step), ==,
                         matches[i].step);
    }

  g_assert_cmpint (ttt_people_get_highest_step (f->people, name (f, "Mia"), CLASSIC), ==, 4);
  g_assert_cmpint (ttt_people_get_step (f->people, name (f, "Mia"), TTT_VARIANT_FIVE), ==, 1);

  for (int i = 0; i < 2 * TTT_BUDDY_LAST_STEP; i++)
    play_buddy (f, "Mia", X_WINS);
  g_assert_cmpint (ttt_people_get_step (f->people, name (f, "Mia"), CLASSIC), ==, 12);
}

static void
test_lessons_and_puzzles (Fixture *f, gconstpointer data)
{
  TttPlayer *mia = name (f, "Mia");

  ttt_people_award_stars (f->people, mia, "block", 3);
  ttt_people_award_stars (f->people, mia, "block", 1);
  g_assert_cmpint (ttt_people_get_stars (f->people, mia, "block"), ==, 3);
  g_assert_cmpint (ttt_people_get_stars (f->people, name (f, "Leo"), "block"), ==, 0);

  g_assert_true (ttt_people_is_puzzle_due (f->people, mia, "a1", 700));
  ttt_people_note_puzzle (f->people, mia, "a1", FALSE, 700);
  g_assert_false (ttt_people_is_puzzle_due (f->people, mia, "a1", 700));
  g_assert_true (ttt_people_is_puzzle_due (f->people, mia, "a1", 701));
  ttt_people_note_puzzle (f->people, mia, "a1", TRUE, 701);
  g_assert_false (ttt_people_is_puzzle_due (f->people, mia, "a1", 900000));
}

static void
test_rename (Fixture *f, gconstpointer data)
{
  g_autoptr (TttPeopleEdit) edit = NULL;

  ttt_people_add (f->people, name (f, "Mai"), TTT_ANIMAL_OWL);
  ttt_people_set_helper (f->people, name (f, "Mai"), TRUE);
  ttt_people_award_stars (f->people, name (f, "Mai"), "block", 2);
  play_buddy (f, "Mai", X_WINS);

  edit = rename_player (f, "Mai", "Mia");
  assert_phrase (list (f), "Mia");
  g_assert_cmpstr (resolve (f, "MAI"), ==, "Mia");
  g_assert_cmpint (ttt_people_get_animal (f->people, name (f, "Mia")), ==, TTT_ANIMAL_OWL);
  g_assert_true (ttt_people_get_helper (f->people, name (f, "Mia")));
  g_assert_cmpint (ttt_people_get_stars (f->people, name (f, "Mia"), "block"), ==, 2);
  g_assert_cmpint (ttt_people_get_step (f->people, name (f, "Mia"), CLASSIC), ==, 2);

  ttt_people_edit_undo (edit);
  assert_phrase (list (f), "Mai");
  g_assert_false (ttt_people_knows (f->people, name (f, "Mia")));

  find_in_history (f, "Mia", "easy");
  assert_phrase (list (f), "Mai Mia");
}

static void
test_undo_keeps_later_progress (Fixture *f, gconstpointer data)
{
  g_autoptr (TttPeopleEdit) renaming = NULL;
  g_autoptr (TttPeopleEdit) parting = ttt_people_edit_new (f->people);

  find_in_history (f, "Mai", "easy");
  play_buddy (f, "Mai", X_WINS);
  renaming = rename_player (f, "Mai", "Mia");
  play_buddy (f, "Mia", X_WINS);
  ttt_people_edit_separate (parting, name (f, "Mai"));
  g_assert_cmpint (ttt_people_get_step (f->people, name (f, "Mai"), CLASSIC), ==, 1);

  ttt_people_edit_undo (parting);
  ttt_people_edit_undo (renaming);
  g_assert_cmpint (ttt_people_get_step (f->people, name (f, "Mai"), CLASSIC), ==, 3);
  g_assert_cmpint (ttt_people_get_step (f->people, name (f, "Mia"), CLASSIC), ==, 1);
}

static void
test_rename_back (Fixture *f, gconstpointer data)
{
  find_in_history (f, "sam", "easy");
  g_object_unref (rename_player (f, "sam", "Sam"));
  assert_phrase (list (f), "Sam");

  g_object_unref (rename_player (f, "Sam", "Samuel"));
  play_buddy (f, "Samuel", X_WINS);
  g_object_unref (rename_player (f, "Samuel", "Sam"));
  assert_phrase (list (f), "Sam");
  g_assert_cmpstr (resolve (f, "Samuel"), ==, "Sam");
  g_assert_cmpint (play_buddy (f, "Sam", X_WINS), ==, 3);
}

static void
test_merge (Fixture *f, gconstpointer data)
{
  g_autoptr (TttPeopleEdit) edit = NULL;
  g_autoptr (TttMatch) between = next_match (f, "Mia", "Mai", X_WINS);
  g_autoptr (TttMatch) resolved = NULL;

  ttt_people_add (f->people, name (f, "Mia"), TTT_ANIMAL_CAT);
  ttt_people_add (f->people, name (f, "Mai"), TTT_ANIMAL_PIG);
  ttt_people_award_stars (f->people, name (f, "Mia"), "block", 1);
  ttt_people_award_stars (f->people, name (f, "Mai"), "block", 3);
  for (int i = 0; i < 4; i++)
    play_buddy (f, "Mia", X_WINS);
  for (int i = 0; i < 8; i++)
    play_buddy (f, "Mai", i < 7 ? O_WINS : X_WINS);

  edit = rename_player (f, "Mai", "mia");
  assert_phrase (list (f), "Mia");
  g_assert_cmpint (ttt_people_get_animal (f->people, name (f, "Mai")), ==, TTT_ANIMAL_CAT);
  g_assert_cmpint (ttt_people_get_stars (f->people, name (f, "Mia"), "block"), ==, 3);
  g_assert_cmpint (ttt_people_get_step (f->people, name (f, "Mai"), CLASSIC), ==, 5);
  resolved = ttt_people_resolve_match (f->people, between);
  g_assert_cmpstr (ttt_player_get_name (ttt_match_get_player (resolved, TTT_SIDE_O)), ==, "Mai");

  ttt_people_edit_undo (edit);
  g_assert_cmpint (ttt_people_get_animal (f->people, name (f, "Mai")), ==, TTT_ANIMAL_PIG);
  g_assert_cmpint (ttt_people_get_stars (f->people, name (f, "Mia"), "block"), ==, 1);
  g_assert_cmpint (ttt_people_get_step (f->people, name (f, "Mai"), CLASSIC), ==, 2);
  g_assert_cmpint (ttt_people_get_step (f->people, name (f, "Mia"), CLASSIC), ==, 5);
}

static void
test_separate (Fixture *f, gconstpointer data)
{
  g_autoptr (TttPeopleEdit) edit = ttt_people_edit_new (f->people);

  find_in_history (f, "Al", "easy");
  find_in_history (f, "Bo", "easy");
  find_in_history (f, "Cy", "easy");
  g_object_unref (rename_player (f, "Al", "Bo"));
  g_object_unref (rename_player (f, "Bo", "Cy"));

  ttt_people_edit_separate (edit, name (f, "Bo"));
  assert_phrase (list (f), "Cy Bo");
  g_assert_cmpstr (resolve (f, "Al"), ==, "Cy");

  ttt_people_edit_undo (edit);
  assert_phrase (list (f), "Cy");
}

static void
count_call (int *count)
{
  ++*count;
}

static void
test_solo (Fixture *f, gconstpointer data)
{
  g_autoptr (TttPeopleEdit) edit = NULL;
  int n_notified = 0;

  g_signal_connect_swapped (f->people, "notify::solo", G_CALLBACK (count_call), &n_notified);
  find_in_history (f, "Mai", "Leo");
  g_assert_null (ttt_people_get_solo (f->people));

  ttt_people_set_solo (f->people, name (f, "MAI"));
  ttt_people_set_solo (f->people, name (f, "Mai"));
  g_assert_cmpstr (ttt_player_get_name (ttt_people_get_solo (f->people)), ==, "Mai");
  g_assert_cmpint (n_notified, ==, 1);

  edit = rename_player (f, "Mai", "Mia");
  g_assert_cmpstr (ttt_player_get_name (ttt_people_get_solo (f->people)), ==, "Mia");
  g_assert_cmpint (n_notified, ==, 2);
  g_assert_true (ttt_people_is_earlier_name (f->people, name (f, "mai")));
  g_assert_false (ttt_people_is_earlier_name (f->people, name (f, "mia")));
  g_assert_false (ttt_people_is_earlier_name (f->people, name (f, "Zoe")));

  ttt_people_edit_undo (edit);
  g_assert_cmpstr (ttt_player_get_name (ttt_people_get_solo (f->people)), ==, "Mai");
}

static void
test_invisible_characters (Fixture *f, gconstpointer data)
{
  static const char *const invisibles[] = {
    "\u200B", "\u00AD", "\u2060", "\uFEFF", "\u200E", "\u3164", "\uFE0F", "\u2800", "\U000E0041",
  };

  find_in_history (f, "Ann Lee", "easy");
  for (gsize i = 0; i < G_N_ELEMENTS (invisibles); i++)
    {
      g_autofree char *blank = g_strconcat (invisibles[i], " ", invisibles[i], NULL);
      g_autofree char *padded = g_strconcat ("an", invisibles[i], "n  lee ", invisibles[i], NULL);
      g_autoptr (GError) error = NULL;

      g_assert_null (ttt_name_parse (blank, &error));
      g_assert_error (error, TTT_NAME_ERROR, TTT_NAME_ERROR_NOT_TEXT);
      g_assert_nonnull (name (f, blank));

      g_assert_true (ttt_name_looks_like (name (f, padded), name (f, "Ann Lee")));
      g_assert_cmpstr (ttt_player_get_name (ttt_people_recognise (f->people, name (f, padded))), ==,
                       "Ann Lee");
    }

  g_assert_false (ttt_name_looks_like (name (f, "Zoë"), name (f, "Zoe")));
  g_assert_null (ttt_people_recognise (f->people, name (f, "AnnLee")));
}

static void
sit_down (Fixture *f, const char *person)
{
  g_autoptr (TttMatch) match = next_match (f, person, "easy", "");

  ttt_people_meet (f->people, match);
}

static void
test_places (Fixture *f, gconstpointer data)
{
  static const char *const family[] = { "Mia", "Leo", "Zoe", "Ann", "Sam", "Gran" };

  for (gsize i = 0; i < G_N_ELEMENTS (family); i++)
    ttt_people_add (f->people, name (f, family[i]), TTT_ANIMAL_OWL);
  sit_down (f, "Leo");
  sit_down (f, "Ann");
  assert_phrase (list (f), "Mia Leo Zoe Ann Sam Gran");

  g_object_unref (rename_player (f, "Zoe", "Abi"));
  assert_phrase (list (f), "Mia Leo Abi Ann Sam Gran");

  sit_down (f, "Tom");
  assert_phrase (list (f), "Tom Ann Leo Gran Sam Abi Mia");
}

static void
test_copied_progress (Fixture *f, gconstpointer data)
{
  TttPlayer *unnamed = name (f, "Player 1");

  play_buddy (f, "Player 1", O_WINS);
  g_assert_false (ttt_people_has_progress (f->people, unnamed));
  play_buddy (f, "Player 1", X_WINS);
  g_assert_true (ttt_people_has_progress (f->people, unnamed));
  ttt_people_award_stars (f->people, unnamed, "block", 2);

  ttt_people_copy_progress (f->people, unnamed, name (f, "Mia"));
  g_assert_cmpint (ttt_people_get_stars (f->people, name (f, "Mia"), "block"), ==, 2);
  g_assert_cmpint (play_buddy (f, "Mia", X_WINS), ==, 3);
  g_assert_cmpint (ttt_people_get_stars (f->people, unnamed, "block"), ==, 2);
  g_assert_cmpint (ttt_people_get_step (f->people, unnamed, CLASSIC), ==, 2);
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *path;
    void (*run) (Fixture *, gconstpointer);
  } tests[] = {
    { "/players/strangers", test_strangers },
    { "/players/opponents-differ-in-face", test_opponents_differ_in_face },
    { "/players/order-and-hiding", test_order_and_hiding },
    { "/players/places", test_places },
    { "/players/copied-progress", test_copied_progress },
    { "/players/ladder", test_ladder },
    { "/players/lessons-and-puzzles", test_lessons_and_puzzles },
    { "/players/rename", test_rename },
    { "/players/undo-keeps-later-progress", test_undo_keeps_later_progress },
    { "/players/rename-back", test_rename_back },
    { "/players/merge", test_merge },
    { "/players/separate", test_separate },
    { "/players/solo", test_solo },
    { "/players/invisible-characters", test_invisible_characters },
  };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].path, Fixture, NULL, set_up, tests[i].run, tear_down);

  return g_test_run ();
}
