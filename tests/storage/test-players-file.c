/* players.json: its format, what happens to a bad one, two copies of the game, and the history. */

#include "fixtures.h"
#include "model/players/ttt-people-edit.h"
#include "players-check.h"
#include "storage/ttt-players-file.h"
#include "storage/ttt-players-json.h"

#define PLAYERS "players.json"
#define HOLDING(person) "{\"version\": 1, \"players\": [{\"name\": \"Ann\"}, " person "]}"

/* A running copy of the game. */
typedef struct
{
  TttStore *store;
  TttPeople *people;
  GString *notices;
} Copy;

static Copy *
copy_launch (const char *folder)
{
  Copy *copy = g_new (Copy, 1);

  copy->store = launch (folder);
  copy->notices = g_string_new (NULL);
  g_signal_connect_swapped (copy->store, "notice", G_CALLBACK (g_string_append), copy->notices);
  copy->people = ttt_players_file_load (copy->store, NULL);
  ttt_store_flush (copy->store);
  return copy;
}

static void
copy_quit (Copy *copy)
{
  ttt_store_close (copy->store);
  g_object_unref (copy->people);
  g_object_unref (copy->store);
  g_string_free (copy->notices, TRUE);
  g_free (copy);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Copy, copy_quit)

static TttPlayer *
person (const char *name)
{
  TttPlayer *player = ttt_player_new_person (name, NULL);

  g_test_queue_unref (player);
  return player;
}

static guint
count_players (Copy *copy)
{
  g_autoptr (GListModel) list = ttt_people_list (copy->people);

  return g_list_model_get_n_items (list);
}

static void
rename_player (Copy *copy, const char *from, const char *to)
{
  g_autoptr (TttPeopleEdit) edit = ttt_people_edit_new (copy->people);

  ttt_people_edit_rename (edit, person (from), person (to));
}

static char *
read_sample (void)
{
  g_autofree char *path = sample_path ("../players", "version-1.json");
  char *text;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static void
test_version_1 (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autofree char *sample = read_sample ();
  g_autoptr (GPtrArray) persons = ttt_players_json_read (sample, strlen (sample), NULL);
  g_autofree char *written = ttt_players_json_write (persons, G_MAXSIZE);
  g_autoptr (TttMatch) draw = make_match (NULL, "Mia", 1, DRAW);
  g_autoptr (Copy) copy = NULL;
  TttPlayer *mai = person ("Mai");
  TttPeople *people;

  g_assert_cmpstr (written, ==, sample);

  put_text (folder, PLAYERS, sample);
  copy = copy_launch (folder);
  people = copy->people;
  g_assert_cmpuint (count_players (copy), ==, 2);
  g_assert_cmpstr (ttt_player_get_name (ttt_people_resolve (people, mai)), ==, "Mia");
  g_assert_cmpint (ttt_people_get_animal (people, person ("Zoë")), ==, TTT_ANIMAL_OWL);
  g_assert_true (ttt_people_get_hidden (people, person ("Gran")));
  g_assert_true (ttt_people_get_helper (people, mai));
  g_assert_cmpint (ttt_people_get_step (people, mai, TTT_VARIANT_ULTIMATE), ==, 2);
  g_assert_cmpint (ttt_people_get_highest_step (people, mai, TTT_VARIANT_CLASSIC), ==, 6);
  g_assert_cmpint (ttt_people_get_stars (people, person ("Mia"), "block"), ==, 3);
  g_assert_false (ttt_people_is_puzzle_due (people, mai, "0123456789abcdef", 739975));
  g_assert_true (ttt_people_is_puzzle_due (people, mai, "0123456789abcdef", 739976));
  g_assert_cmpint (count_copies (folder, sample), ==, 1);

  g_assert_cmpint (ttt_people_count_buddy_match (people, draw, 4), ==, 3);
}

static void
test_cut_and_changed (void)
{
  g_autofree char *sample = read_sample ();
  gsize length = strlen (sample);
  int n_accepted = 0;

  for (gsize i = 0; i < length - 1; i++)
    {
      g_autofree char *changed = g_strdup (sample);

      g_assert_false (check_players_bytes (sample, i));
      changed[i] = "09-a\"{[,"[i % 8];
      n_accepted += check_players_bytes (changed, length);
    }

  g_assert_cmpint (n_accepted, >, 0);
}

static void
test_set_aside (void)
{
  static const char *const cases[][2] = {
    { "", "empty" },
    { "{\"version\": 1, \"players\": [", "line 1" },
    { "{\"version\": 2}", "newer" },
    { "{\"version\": 1, \"players\": {}}", "a list of players" },
    { HOLDING ("7"), "a list of players" },
    { HOLDING ("{\"name\": \" \"}"), "players.2.name" },
    { HOLDING ("{\"name\": \"B\", \"face\": \"dog\"}"), "players.2.face" },
    { HOLDING ("{\"name\": \"B\", \"helper\": 1}"), "true or false" },
    { HOLDING ("{\"name\": \"B\", \"played\": -1}"), "players.2.played" },
    { HOLDING ("{\"name\": \"B\", \"buddy\": {\"five\": {\"step\": 13}}}"), "buddy.five.step" },
    { HOLDING ("{\"name\": \"B\", \"stars\": {\"block\": 4}}"), "from 0 to 3" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Folder) folder = folder_new ();
      g_autoptr (Copy) copy = NULL;

      put_text (folder, PLAYERS, cases[i][0]);
      copy = copy_launch (folder);
      g_test_message ("%s", copy->notices->str);
      g_assert_nonnull (strstr (copy->notices->str, cases[i][1]));
      g_assert_cmpuint (count_players (copy), ==, 0);

      ttt_people_add (copy->people, person ("Cleo"), TTT_ANIMAL_CAT);
      ttt_store_flush (copy->store);
      g_assert_cmpint (count_files (folder, ".", "set-aside-"), ==, 1);
      g_assert_cmpint (count_files (folder, ".", PLAYERS), ==, 1);
      g_assert_cmpint (count_copies (folder, cases[i][0]), ==, 1);
    }
}

static void
test_two_copies (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autofree char *sample = read_sample ();
  g_autoptr (TttMatch) win = make_match (NULL, "Zoë", 1, O_WINS);
  g_autoptr (Copy) next = NULL;
  Copy *one;
  Copy *two;

  put_text (folder, PLAYERS, sample);
  one = copy_launch (folder);
  two = copy_launch (folder);

  /* Both threads write at once. */
  rename_player (one, "Zoë", "Zo");
  ttt_people_count_buddy_match (two->people, win, 7);
  for (int i = 0; i < 20; i++)
    {
      g_autofree char *lesson = g_strdup_printf ("lesson-%d", i);

      ttt_people_award_stars ((i % 2 == 0 ? one : two)->people, person ("Mia"), lesson, 2);
    }
  copy_quit (one);
  copy_quit (two);

  next = copy_launch (folder);
  g_assert_cmpint (ttt_people_get_step (next->people, person ("Zo"), TTT_VARIANT_CLASSIC), ==, 8);
  for (int i = 0; i < 20; i++)
    {
      g_autofree char *lesson = g_strdup_printf ("lesson-%d", i);

      g_assert_cmpint (ttt_people_get_stars (next->people, person ("Mia"), lesson), ==, 2);
    }
}

static void
test_opposite_merges (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (Copy) one = NULL;
  g_autoptr (Copy) two = NULL;

  put_text (folder, PLAYERS, HOLDING ("{\"name\": \"Anne\"}"));
  one = copy_launch (folder);
  two = copy_launch (folder);

  rename_player (one, "Ann", "Anne");
  ttt_store_flush (one->store);
  rename_player (two, "Anne", "Ann");
  ttt_store_flush (two->store);

  g_assert_cmpuint (count_players (two), ==, 1);
  g_assert_true (ttt_people_resolve (two->people, person ("Ann")) ==
                 ttt_people_resolve (two->people, person ("Anne")));
}

static void
test_clock_set_back (void)
{
  g_autoptr (Folder) folder = folder_new ();
  Copy *copy;

  put_text (folder, PLAYERS,
            HOLDING ("{\"name\": \"Ben\", \"helper\": true, \"chosen\": 99999999999999}"));
  copy = copy_launch (folder);
  ttt_people_set_helper (copy->people, person ("Ben"), FALSE);
  copy_quit (copy);

  copy = copy_launch (folder);
  g_assert_false (ttt_people_get_helper (copy->people, person ("Ben")));
  copy_quit (copy);
}

static void
test_history (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (TttMatch) first = make_match ("Ann", "Ben", 1, X_WINS);
  g_autoptr (TttMatch) second = make_match (NULL, "Cleo", 2, DRAW);
  TttHistory *history;
  Copy *copy;

  put_match (folder, "matches/first.json", first);
  put_match (folder, "matches/second.json", second);
  copy = copy_launch (folder);
  history = ttt_store_get_history (copy->store);
  g_assert_cmpuint (count_players (copy), ==, 0);
  g_assert_cmpint (count_files (folder, ".", PLAYERS), ==, 0);

  ttt_people_want_everyone (copy->people);
  wait_for_history (history);
  g_assert_cmpuint (count_players (copy), ==, 3);

  ttt_history_clear (history);
  copy_quit (copy);
  copy = copy_launch (folder);
  g_assert_cmpint (count_files (folder, "matches", ""), ==, 0);
  g_assert_cmpuint (count_players (copy), ==, 3);
  copy_quit (copy);
}

static void
test_many_names (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (GPtrArray) persons = ttt_persons_new ();
  g_autofree char *text = NULL;
  g_autofree char *lean = NULL;
  g_autofree char *too_large = NULL;
  g_autoptr (Copy) copy = NULL;
  TttPerson *last = NULL;

  for (int i = 0; i < 2000; i++)
    {
      g_autofree char *name = g_strdup_printf ("Guest %d", i);

      last = ttt_person_new (person (name));
      g_ptr_array_add (persons, last);
    }
  ttt_bests_raise (&last->stars, "block", 3);
  ttt_bests_raise (&last->puzzles, "abc", 3);

  text = ttt_players_json_write (persons, G_MAXSIZE);
  put_text (folder, PLAYERS, text);
  copy = copy_launch (folder);
  g_assert_cmpuint (count_players (copy), ==, 2000);
  g_assert_cmpint (ttt_people_get_stars (copy->people, last->name, "block"), ==, 3);

  lean = ttt_players_json_write (persons, 200);
  g_assert_nonnull (strstr (lean, "\"block\":3"));
  g_assert_null (strstr (lean, "puzzles"));
  too_large = ttt_players_json_write (persons, 50);
  g_assert_cmpstr (too_large, ==, lean);
}

static char *
merge_too_much (GBytes *stored, gpointer data, GError **error)
{
  return g_strnfill (TTT_MAX_PLAYERS_SIZE + 1, ' ');
}

static void
test_too_large_to_save (void)
{
  g_autoptr (Folder) path = folder_new ();
  g_autoptr (TttFolder) folder = ttt_folder_new (path);
  g_autofree char *sample = read_sample ();
  g_autoptr (GError) error = NULL;

  put_text (path, PLAYERS, sample);
  g_assert_false (ttt_folder_merge_players (folder, merge_too_much, NULL, &error));
  g_assert_cmpstr (error->message, ==, "the file is too large");
  g_assert_cmpint (count_files (path, ".", PLAYERS), ==, 1);
  g_assert_cmpint (count_copies (path, sample), ==, 1);
}

/* A large file arrives after the people of the resumed match have been given faces. */
static void
test_large_file_keeps_faces (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (TttMatch) resumed = make_match ("Player 1", "Ann", 1, "");
  g_autofree char *text = g_strdup_printf (
      "%s%*s", HOLDING ("{\"name\": \"Player 1\", \"face\": \"owl\", \"helper\": true}"), 20000,
      "");
  g_autoptr (TttStore) store = launch (folder);
  g_autoptr (TttPeople) people = NULL;

  put_text (folder, PLAYERS, text);
  people = ttt_players_file_load (store, resumed);
  g_assert_cmpint (ttt_people_get_animal (people, person ("Player 1")), ==, TTT_ANIMAL_FOX);

  ttt_store_flush (store);
  g_assert_cmpint (ttt_people_get_animal (people, person ("Player 1")), ==, TTT_ANIMAL_OWL);
  g_assert_true (ttt_people_get_helper (people, person ("Player 1")));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/players-file/version-1", test_version_1);
  g_test_add_func ("/players-file/cut-and-changed", test_cut_and_changed);
  g_test_add_func ("/players-file/set-aside", test_set_aside);
  g_test_add_func ("/players-file/two-copies", test_two_copies);
  g_test_add_func ("/players-file/opposite-merges", test_opposite_merges);
  g_test_add_func ("/players-file/clock-set-back", test_clock_set_back);
  g_test_add_func ("/players-file/history", test_history);
  g_test_add_func ("/players-file/many-names", test_many_names);
  g_test_add_func ("/players-file/large-file-keeps-faces", test_large_file_keeps_faces);
  g_test_add_func ("/players-file/too-large-to-save", test_too_large_to_save);
  return g_test_run ();
}
