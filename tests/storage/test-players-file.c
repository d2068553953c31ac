/* players.json: its format, what happens to a bad one, two copies of the game, and the history. */

#include <json-glib/json-glib.h>

#include "copy.h"
#include "model/ttt-keywords.h"
#include "players-check.h"
#include "storage/ttt-players-file.h"
#include "storage/ttt-players-json.h"

#define HOLDING(person) "{\"version\": 1, \"players\": [{\"name\": \"Ann\"}, " person "]}"

static char *
read_sample (const char *file)
{
  g_autofree char *path = sample_path ("../players", file);
  char *text;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static void
test_version_1 (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autofree char *sample = read_sample ("version-1.json");
  g_autoptr (TttMatch) draw = make_match (NULL, "Mia", 1, DRAW);
  g_autoptr (Copy) copy = NULL;
  TttPlayer *mai = person ("Mai");
  TttPeople *people;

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
test_version_2 (void)
{
  g_autofree char *sample = read_sample ("version-2.json");
  g_autofree char *flaws = NULL;
  g_autoptr (TttRoster) roster = ttt_players_json_read (sample, strlen (sample), &flaws, NULL);
  g_autofree char *written = ttt_players_json_write (roster, G_MAXSIZE);
  g_autoptr (JsonNode) expected = json_from_string (sample, NULL);
  g_autoptr (JsonNode) actual = json_from_string (written, NULL);

  g_assert_cmpstr (flaws, ==, NULL);
  g_assert_true (json_node_equal (actual, expected));
}

static void
assert_has_key (const char *sample, const char *key)
{
  g_autofree char *quoted = g_strdup_printf ("\"%s\":", key);

  if (strstr (sample, quoted) == NULL)
    g_error ("The sample lacks %s", quoted);
}

/* So that a new row in one of these tables cannot go into the file unnoticed. */
static void
test_version_2_is_whole (void)
{
  g_autofree char *sample = read_sample ("version-2.json");

  for (int i = 0; i < TTT_N_PREFERENCES; i++)
    assert_has_key (sample, ttt_preference_kinds[i].key);
  for (TttBest best = 0; best < TTT_N_BESTS; best++)
    assert_has_key (sample, ttt_best_kinds[best].key);
  for (TttSticker sticker = 0; sticker < TTT_N_STICKERS; sticker++)
    assert_has_key (sample, ttt_sticker_keywords[sticker]);
  for (TttVariant variant = 0; variant < TTT_N_VARIANTS; variant++)
    assert_has_key (sample, ttt_variant_keywords[variant]);
}

static void
test_cut_and_changed (gconstpointer file)
{
  g_autofree char *sample = read_sample (file);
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
    { "{\"version\": 3}", "newer" },
    { "{\"version\": 1, \"players\": {}}", "a list of players" },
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
test_too_many_values (void)
{
  static const char *const fillings[] = { "{},", "0,", "[[]]," };

  for (gsize i = 0; i < G_N_ELEMENTS (fillings); i++)
    {
      g_autoptr (GString) text = g_string_new ("{\"version\": 2, \"players\": [");
      g_autoptr (GError) error = NULL;
      g_autofree char *flaws = NULL;

      while (text->len < TTT_MAX_PLAYERS_SIZE - 10)
        g_string_append (text, fillings[i]);
      g_string_append (text, "0]}");

      g_assert_null (ttt_players_json_read (text->str, text->len, &flaws, &error));
      g_assert_cmpstr (error->message, ==, "line 1: the file holds too many values");
    }
}

static void
test_edited_file_is_kept (void)
{
  static const char typed[] =
      "// Mia likes the owl\n"
      "{\"version\": 2, \"players\": [{\"name\": \"Mia\", \"face\": \"owl\", \"age\": 7}]}";
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (Copy) copy = NULL;

  put_text (folder, PLAYERS, typed);
  copy = copy_launch (folder);

  for (int i = 1; i <= 3; i++)
    {
      ttt_people_set_helper (copy->people, person ("Mia"), i % 2);
      ttt_store_flush (copy->store);
      g_assert_cmpint (count_files (folder, ".", PLAYERS "~"), ==, 1);
      g_assert_cmpint (count_copies (folder, typed), ==, 1);
    }

  g_assert_cmpstr (copy->notices->str, ==, "");
}

static void
test_two_copies (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autofree char *sample = read_sample ("version-1.json");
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
test_solo (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (Copy) stale = NULL;
  g_autoptr (Copy) next = NULL;
  Copy *copy;

  put_text (folder, PLAYERS,
            "{\"version\": 2, \"solo\": {\"name\": \"Ann\", \"chosen\": 99999999999999},"
            " \"players\": [{\"name\": \"Ann\"}, {\"name\": \"Mai\"}]}");
  stale = copy_launch (folder);
  copy = copy_launch (folder);
  g_assert_cmpstr (ttt_player_get_name (ttt_people_get_solo (copy->people)), ==, "Ann");
  ttt_people_set_solo (copy->people, person ("Mai"));
  ttt_store_flush (copy->store);
  rename_player (copy, "Mai", "Mia");
  copy_quit (copy);

  ttt_people_award_stars (stale->people, person ("Ann"), "block", 1);
  ttt_store_flush (stale->store);
  next = copy_launch (folder);
  g_assert_cmpstr (ttt_player_get_name (ttt_people_get_solo (stale->people)), ==, "Mia");
  g_assert_cmpstr (ttt_player_get_name (ttt_people_get_solo (next->people)), ==, "Mia");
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
  g_autoptr (TttRoster) roster = ttt_roster_new ();
  g_autofree char *text = NULL;
  g_autofree char *lean = NULL;
  g_autofree char *too_large = NULL;
  g_autoptr (Copy) copy = NULL;
  TttPerson *last = NULL;

  for (int i = 0; i < 2000; i++)
    {
      g_autofree char *name = g_strdup_printf ("Guest %d", i);

      last = ttt_person_new (person (name));
      g_ptr_array_add (roster->persons, last);
    }
  ttt_gains_improve (&last->progress, TTT_BEST_STARS, "block", 3);
  ttt_gains_improve (&last->progress, TTT_BEST_PUZZLES, "abc", 3);

  text = ttt_players_json_write (roster, G_MAXSIZE);
  put_text (folder, PLAYERS, text);
  copy = copy_launch (folder);
  g_assert_cmpuint (count_players (copy), ==, 2000);
  g_assert_cmpint (ttt_people_get_stars (copy->people, last->name, "block"), ==, 3);

  lean = ttt_players_json_write (roster, 200);
  g_assert_nonnull (strstr (lean, "\"block\":3"));
  g_assert_null (strstr (lean, "puzzles"));
  too_large = ttt_players_json_write (roster, 50);
  g_assert_cmpstr (too_large, ==, lean);
}

static char *
merge_too_much (GBytes *stored, gpointer data, char **flaws, GError **error)
{
  return g_strnfill (TTT_MAX_PLAYERS_SIZE + 1, ' ');
}

static void
test_too_large_to_save (void)
{
  g_autoptr (Folder) path = folder_new ();
  g_autoptr (TttFolder) folder = ttt_folder_new (path);
  g_autofree char *sample = read_sample ("version-1.json");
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
  g_test_add_func ("/players-file/version-2", test_version_2);
  g_test_add_func ("/players-file/version-2-is-whole", test_version_2_is_whole);
  g_test_add_data_func ("/players-file/cut-and-changed/1", "version-1.json", test_cut_and_changed);
  g_test_add_data_func ("/players-file/cut-and-changed/2", "version-2.json", test_cut_and_changed);
  g_test_add_func ("/players-file/too-many-values", test_too_many_values);
  g_test_add_func ("/players-file/solo", test_solo);
  g_test_add_func ("/players-file/set-aside", test_set_aside);
  g_test_add_func ("/players-file/edited-file-is-kept", test_edited_file_is_kept);
  g_test_add_func ("/players-file/two-copies", test_two_copies);
  g_test_add_func ("/players-file/opposite-merges", test_opposite_merges);
  g_test_add_func ("/players-file/clock-set-back", test_clock_set_back);
  g_test_add_func ("/players-file/history", test_history);
  g_test_add_func ("/players-file/many-names", test_many_names);
  g_test_add_func ("/players-file/large-file-keeps-faces", test_large_file_keeps_faces);
  g_test_add_func ("/players-file/too-large-to-save", test_too_large_to_save);
  return g_test_run ();
}
