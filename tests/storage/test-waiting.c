/* Matches that wait for their players, with the game and the store joined. */

#include <glib/gstdio.h>

#include "model/play/ttt-erasure.h"
#include "model/players/ttt-people-edit.h"
#include "sitting.h"

#define WAITING "waiting"

static void
relaunch (Sitting **sitting, const char *folder)
{
  sitting_quit (*sitting);
  *sitting = sitting_launch (folder);
}

static void
start_and_play (Sitting *sitting, const char *pair, const char *moves)
{
  sitting_start (sitting, pair);
  sitting_play (sitting, moves);
}

static void
put (const char *folder, const char *file, const char *pair, int minute, const char *moves)
{
  g_autoptr (TttMatch) match =
      make_match ((char[]){ pair[0], '\0' }, (char[]){ pair[1], '\0' }, minute, moves);

  put_match (folder, file, match);
}

static int
count_moves (Sitting *sitting)
{
  return ttt_match_get_n_moves (ttt_game_get_match (sitting->game));
}

static void
rename_person (Sitting *sitting, const char *from, const char *to)
{
  g_autoptr (TttPeopleEdit) edit = ttt_people_edit_new (sitting->people);
  g_autoptr (TttPlayer) person = ttt_player_new_person (from, NULL);
  g_autoptr (TttPlayer) name = ttt_player_new_person (to, NULL);

  ttt_people_edit_rename (edit, person, name);
}

static void
test_taking_turns (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (Sitting) sitting = sitting_launch (folder);

  start_and_play (sitting, "AB", X_WINS);
  start_and_play (sitting, "AC", "40");
  sitting_start (sitting, "EF");
  start_and_play (sitting, "CD", "4");
  relaunch (&sitting, folder);
  g_assert_cmpstr (sitting_list (sitting), ==, "AB 1-0 0, AC 0-0 2, CD 0-0 1");
  g_assert_cmpint (count_files (folder, WAITING, ""), ==, 2);

  /* In either seat. It is O's turn to open. */
  sitting_continue (sitting, "BA");
  g_assert_cmpint (ttt_match_get_setup (ttt_game_get_match (sitting->game))->goal, ==, 3);
  sitting_play (sitting, X_WINS);
  sitting_continue (sitting, "AC");
  ttt_game_undo (sitting->game);
  g_assert_cmpstr (sitting_list (sitting), ==, "AB 1-1 0, AC 0-0 1, CD 0-0 1");
  g_assert_cmpint (count_files (folder, WAITING, ""), ==, 2);
}

static void
test_won_series_does_not_wait (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (Sitting) sitting = sitting_launch (folder);

  start_and_play (sitting, "AB", X_WINS);
  sitting_continue (sitting, "AB");
  sitting_play (sitting, O_WINS);
  g_assert_cmpstr (sitting_list (sitting), ==, "AB 2-0 0");
  sitting_continue (sitting, "AB");
  sitting_play (sitting, X_WINS);
  sitting_start (sitting, "CD");
  g_assert_cmpstr (sitting_list (sitting), ==, "");
}

static void
test_fresh_start (gconstpointer with_relaunch)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (Sitting) sitting = sitting_launch (folder);

  start_and_play (sitting, "AB", "40");
  sitting_start (sitting, "AB");
  sitting_start (sitting, "BA");
  if (with_relaunch != NULL)
    relaunch (&sitting, folder);
  g_assert_cmpint (count_moves (sitting), ==, 0);
  ttt_game_undo (sitting->game);
  g_assert_cmpint (count_moves (sitting), ==, 2);

  /* Other people's moves end nothing. */
  sitting_start (sitting, "AB");
  sitting_start (sitting, "CD");
  g_assert_false (ttt_game_can_undo (sitting->game));
  sitting_play (sitting, "4");
  g_assert_cmpstr (sitting_list (sitting), ==, "AB 0-0 2, CD 0-0 1");

  sitting_start (sitting, "AB");
  if (with_relaunch != NULL)
    relaunch (&sitting, folder);
  sitting_play (sitting, "8");
  ttt_game_undo (sitting->game);
  g_assert_false (ttt_game_can_undo (sitting->game));
  g_assert_cmpstr (sitting_list (sitting), ==, "CD 0-0 1");
  g_assert_cmpint (count_files (folder, ".", "replaced"), ==, 0);
}

static void
test_turns_up (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (Sitting) sitting = sitting_launch (folder);

  start_and_play (sitting, "AB", "4");
  ttt_store_flush (sitting->store);
  put (folder, CURRENT, "CD", 1, "012");
  g_assert_cmpstr (sitting_list (sitting), ==, "AB 0-0 1, CD 0-0 3");

  sitting_play (sitting, "0");
  ttt_store_flush (sitting->store);
  put (folder, CURRENT, "EF", 2, X_WINS);
  sitting_play (sitting, "1");
  relaunch (&sitting, folder);
  g_assert_cmpstr (sitting_list (sitting), ==, "AB 0-0 3, CD 0-0 3, EF 1-0 0");
  g_assert_cmpint (count_files (folder, "matches", ""), ==, 1);
}

static void
test_turns_up_before_quitting (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (Sitting) sitting = sitting_launch (folder);

  start_and_play (sitting, "AB", "4");
  ttt_store_flush (sitting->store);
  put (folder, CURRENT, "CD", 1, "012");
  relaunch (&sitting, folder);
  g_assert_cmpint (count_moves (sitting), ==, 3);
  g_assert_cmpstr (sitting_list (sitting), ==, "AB 0-0 1, CD 0-0 3");
}

static void
test_strangers_become_players (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (Sitting) sitting = sitting_launch (folder);
  g_autoptr (TttPlayer) person = ttt_player_new_person ("D", NULL);

  put (folder, WAITING "/theirs.json", "CD", 1, "012");
  sitting_look (sitting);
  g_assert_true (ttt_people_knows (sitting->people, person));
}

static void
test_two_copies (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (Sitting) first = sitting_launch (folder);
  g_autoptr (Sitting) second = sitting_launch (folder);

  sitting_start (first, "AB");
  sitting_start (second, "CD");
  for (const char *move = X_WINS; *move != '\0'; move++)
    {
      sitting_play (first, (char[]){ *move, '\0' });
      ttt_store_flush (first->store);
      if (move[1] != '\0')
        sitting_play (second, (char[]){ *move, '\0' });
      ttt_store_flush (second->store);
    }

  g_assert_cmpstr (sitting_list (first), ==, "AB 1-0 0, CD 0-0 4");
  g_assert_cmpstr (sitting_list (second), ==, "AB 1-0 0, CD 0-0 4");
  g_assert_cmpint (count_files (folder, WAITING, ""), ==, 1);

  /* The second still has on its board the match that the first now finishes. */
  sitting_continue (first, "CD");
  sitting_play (first, "2");
  ttt_store_flush (first->store);
  start_and_play (second, "EF", "4");
  g_assert_cmpstr (sitting_list (second), ==, "AB 1-0 0, CD 1-0 0, EF 0-0 1");
}

static void
test_versions (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (Sitting) sitting = NULL;

  put (folder, CURRENT, "AB", 0, "0");
  put (folder, WAITING "/a.json", "AB", 0, "03");
  put (folder, WAITING "/b.json", "AB", 0, "0314");
  put (folder, WAITING "/c.json", "AB", 0, "031");
  put (folder, WAITING "/d.json", "CD", 1, "03");
  put (folder, "matches/mine.json", "CD", 1, X_WINS);
  put (folder, WAITING "/e.json", "EF", 2, "03");
  put (folder, WAITING "/f.json", "EF", 2, X_WINS);
  sitting = sitting_launch (folder);
  g_assert_cmpstr (sitting_list (sitting), ==, "AB 0-0 4");

  sitting_continue (sitting, "AB");
  g_assert_cmpint (count_moves (sitting), ==, 4);
  ttt_store_flush (sitting->store);
  g_assert_cmpint (count_files (folder, WAITING, ""), ==, 1);
  g_assert_cmpint (count_files (folder, WAITING, "f.json"), ==, 1);
}

static void
test_unknown_starts (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (Sitting) sitting = NULL;

  put (folder, WAITING "/a.json", "AB", -1, "40");
  put (folder, WAITING "/b.json", "AB", -1, "401");
  put (folder, WAITING "/c.json", "AB", -1, "8");
  sitting = sitting_launch (folder);
  g_assert_cmpstr (sitting_list (sitting), ==, "AB 0-0 1, AB 0-0 3");
}

static void
test_rename_and_merge (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (Sitting) sitting = sitting_launch (folder);

  start_and_play (sitting, "AB", "40");
  start_and_play (sitting, "CB", "0314");
  sitting_start (sitting, "EF");
  rename_person (sitting, "B", "D");
  rename_person (sitting, "C", "A");
  relaunch (&sitting, folder);
  g_assert_cmpstr (sitting_list (sitting), ==, "AD 0-0 2, AD 0-0 4");

  sitting_continue (sitting, "AD");
  g_assert_cmpint (count_moves (sitting), ==, 4);
  sitting_play (sitting, "2");
  sitting_continue (sitting, "AD");
  g_assert_cmpint (count_moves (sitting), ==, 2);
  g_assert_cmpstr (sitting_list (sitting), ==, "AD 0-0 2, AD 1-0 0");
}

static void
test_removal_and_undo (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (Sitting) sitting = sitting_launch (folder);
  g_autoptr (TttPlayer) person = ttt_player_new_person ("A", NULL);
  g_autoptr (TttErasure) erasure = NULL;

  start_and_play (sitting, "CD", "4");
  start_and_play (sitting, "AB", X_WINS);
  start_and_play (sitting, "AC", "40");
  ttt_game_set_paused (sitting->game, TRUE);
  erasure = ttt_erasure_remove (sitting->game, load_history (sitting->store), person);
  g_assert_cmpstr (sitting_list (sitting), ==, "CD 0-0 1");
  g_assert_cmpint (count_files (folder, WAITING, ""), ==, 1);

  ttt_erasure_undo (erasure);
  g_clear_object (&erasure);
  relaunch (&sitting, folder);
  g_assert_cmpint (count_moves (sitting), ==, 2);
  g_assert_cmpstr (sitting_list (sitting), ==, "AB 1-0 0, AC 0-0 2, CD 0-0 1");
}

/* To read the folder is to set a damaged file in it aside. */
static void
test_not_read_at_launch (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (Sitting) sitting = sitting_launch (folder);

  start_and_play (sitting, "AB", "4");
  start_and_play (sitting, "CD", X_WINS);
  ttt_store_flush (sitting->store);
  put_text (folder, WAITING "/torn.json", "{");
  relaunch (&sitting, folder);
  g_assert_cmpint (count_files (folder, WAITING, "torn"), ==, 1);
  g_assert_cmpint (count_copies (folder, "{"), ==, 0);

  g_assert_cmpstr (sitting_list (sitting), ==, "AB 0-0 1, CD 1-0 0");
  g_assert_cmpint (count_files (folder, WAITING, "torn"), ==, 0);
  g_assert_cmpint (count_copies (folder, "{"), ==, 1);
}

static void
test_no_place_to_wait (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (Sitting) sitting = sitting_launch (folder);
  g_autofree char *path = g_build_filename (folder, WAITING, NULL);
  g_autoptr (TttMatch) first = NULL;
  g_autoptr (GPtrArray) unsaved = NULL;

  start_and_play (sitting, "AB", "40");
  first = ttt_match_copy (ttt_game_get_match (sitting->game));
  put_text (folder, WAITING, "not a folder");
  start_and_play (sitting, "CD", "4");
  g_assert_cmpstr (sitting_list (sitting), ==, "AB 0-0 2, CD 0-0 1");
  g_assert_true (
      g_str_has_prefix (ttt_store_get_problem (sitting->store), "This match is not being saved"));
  assert_file (folder, CURRENT, first);
  unsaved = ttt_store_list_unsaved (sitting->store);
  g_assert_cmpuint (unsaved->len, ==, 2);

  g_assert_no_errno (g_unlink (path));
  ttt_store_flush (sitting->store);
  g_assert_null (ttt_store_get_problem (sitting->store));
  relaunch (&sitting, folder);
  g_assert_cmpstr (sitting_list (sitting), ==, "AB 0-0 2, CD 0-0 1");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/waiting/taking-turns", test_taking_turns);
  g_test_add_func ("/waiting/won-series", test_won_series_does_not_wait);
  g_test_add_data_func ("/waiting/fresh-start", NULL, test_fresh_start);
  g_test_add_data_func ("/waiting/fresh-start-relaunched", "", test_fresh_start);
  g_test_add_func ("/waiting/turns-up", test_turns_up);
  g_test_add_func ("/waiting/turns-up-before-quitting", test_turns_up_before_quitting);
  g_test_add_func ("/waiting/strangers", test_strangers_become_players);
  g_test_add_func ("/waiting/two-copies", test_two_copies);
  g_test_add_func ("/waiting/versions", test_versions);
  g_test_add_func ("/waiting/unknown-starts", test_unknown_starts);
  g_test_add_func ("/waiting/rename-and-merge", test_rename_and_merge);
  g_test_add_func ("/waiting/removal-and-undo", test_removal_and_undo);
  g_test_add_func ("/waiting/not-read-at-launch", test_not_read_at_launch);
  g_test_add_func ("/waiting/no-place-to-wait", test_no_place_to_wait);

  return g_test_run ();
}
