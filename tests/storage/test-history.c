/* The list of finished matches, its records, and deleting. */

#include <fcntl.h>
#include <glib/gstdio.h>

#include "fixtures.h"
#include "model/history/ttt-record.h"
#include "storage/ttt-file-error.h"
#include "storage/ttt-match-cache.h"
#include "storage/ttt-match-json.h"
#include "storage/ttt-players-file.h"

static guint
count_items (gpointer model)
{
  return g_list_model_get_n_items (model);
}

static GPtrArray *
tally (TttHistory *history)
{
  g_autoptr (TttPeople) nobody = ttt_people_new ();

  return ttt_record_count (G_LIST_MODEL (history), nobody, NULL);
}

static guint
count_records (TttHistory *history)
{
  g_autoptr (GPtrArray) records = tally (history);

  return records->len;
}

static void
assert_row (TttHistory *history, guint position, TttMatch *expected)
{
  g_autoptr (TttHistoryEntry) entry = g_list_model_get_item (G_LIST_MODEL (history), position);
  g_autoptr (TttMatch) match = ttt_history_entry_dup_match (entry);

  assert_same_match (match, expected);
}

static void
assert_record (TttHistory *history, guint position, const char *expected)
{
  g_autoptr (GPtrArray) records = tally (history);
  TttRecord *record = records->pdata[position];
  g_autofree char *text = g_strdup_printf (
      "%s %u-%u-%u %s", ttt_player_get_name (ttt_record_get_player (record)),
      ttt_record_get_won (record), ttt_record_get_drawn (record), ttt_record_get_lost (record),
      ttt_player_get_name (ttt_record_get_opponent (record)));

  g_assert_cmpstr (text, ==, expected);
}

static void
save (TttStore *store, const char *x, const char *o, int minute, const char *moves)
{
  g_autoptr (TttMatch) match = make_match (x, o, minute, moves);

  ttt_store_save (store, match);
}

/* Keeps a copy of the list from its signals alone, as a view does. */
static void
mirror_change (GListModel *model, guint position, guint removed, guint added, GListStore *mirror)
{
  g_list_store_splice (mirror, position, removed, NULL, 0);
  for (guint i = position; i < position + added; i++)
    {
      g_autoptr (GObject) item = g_list_model_get_item (model, i);

      g_list_store_insert (mirror, i, item);
    }

  g_assert_cmpuint (count_items (mirror), ==, count_items (model));
}

static void
fill (const char *folder, int count)
{
  for (int i = 0; i < count; i++)
    {
      /* The names are in another order than the times. */
      g_autoptr (TttMatch) match = make_match ("Ann", "Ben", i * 7 % count, X_WINS);
      g_autofree char *file = g_strdup_printf ("matches/%d.json", i);

      put_match (folder, file, match);
    }

  put_text (folder, "matches/damaged.json", "{");
}

static void
test_order (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (GListStore) mirror = g_list_store_new (TTT_TYPE_HISTORY_ENTRY);
  TttStore *store = launch (folder);
  TttHistory *history = ttt_store_get_history (store);

  fill (folder, 300);
  g_signal_connect (history, "items-changed", G_CALLBACK (mirror_change), mirror);
  save (store, "Ann", "Ben", 300, X_WINS);
  ttt_history_load (history);
  save (store, "Ann", "Ben", 301, X_WINS);
  wait_for_history (history);

  g_assert_cmpuint (count_items (history), ==, 302);
  g_assert_cmpuint (ttt_history_get_n_damaged (history), ==, 1);
  assert_record (history, 0, "Ann 302-0-0 Ben");
  for (int i = 0; i < 302; i++)
    {
      g_autoptr (TttHistoryEntry) entry = g_list_model_get_item (G_LIST_MODEL (mirror), i);
      g_autoptr (TttMatch) shown = ttt_history_entry_dup_match (entry);
      g_autoptr (TttMatch) expected = make_match ("Ann", "Ben", 301 - i, X_WINS);

      assert_same_match (shown, expected);
    }

  g_assert_finalize_object (store);
}

static void
test_records (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (TttStore) store = launch (folder);
  TttHistory *history = load_history (store);
  g_autoptr (TttHistoryEntry) newest = NULL;

  save (store, "ann", "ben", 0, X_WINS);
  save (store, "Ben", "Ann", 1, O_WINS);
  save (store, NULL, "Zoë", 2, X_WINS);
  save (store, "BEN", "ANN", 3, DRAW);
  wait_for_history (history);

  g_assert_cmpuint (count_records (history), ==, 2);
  assert_record (history, 0, "ANN 2-1-0 BEN");
  assert_record (history, 1, "Zoë 0-0-1 Easy Computer");

  newest = g_list_model_get_item (G_LIST_MODEL (history), 0);
  ttt_history_delete (history, newest);
  assert_record (history, 0, "Zoë 0-0-1 Easy Computer");
  assert_record (history, 1, "Ann 2-0-0 Ben");
}

static void
test_delete (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (TttMatch) older = make_match ("Ann", "Ben", 0, DRAW);
  g_autoptr (TttMatch) match = make_match ("Ann", "Ben", 1, X_WINS);
  g_autoptr (TttStore) store = launch (folder);
  g_autoptr (TttStore) again = NULL;
  TttHistory *history = ttt_store_get_history (store);
  g_autoptr (TttHistoryEntry) entry = NULL;

  put_match (folder, "matches/mine.json", older);
  ttt_store_save (store, match);
  ttt_history_load (history);
  wait_for_history (history);

  entry = g_list_model_get_item (G_LIST_MODEL (history), 0);
  ttt_history_delete (history, entry);
  assert_same_match (ttt_store_get_last_match (store), older);
  ttt_store_save (store, match);
  ttt_store_flush (store);

  again = launch (folder);
  assert_same_match (ttt_store_get_last_match (again), older);
  ttt_store_save (again, match);
  ttt_store_flush (again);
  assert_file (folder, CURRENT, match);
  assert_file (folder, LAST, older);
  g_assert_cmpint (count_files (folder, "matches", ""), ==, 1);

  ttt_history_restore (history, entry);
  ttt_store_flush (store);
  assert_row (history, 0, match);
  assert_file (folder, LAST, match);
  g_assert_cmpint (count_files (folder, "matches", ""), ==, 2);
  g_assert_cmpint (count_files (folder, ".", ""), ==, 3);

  g_object_unref (entry);
  entry = g_list_model_get_item (G_LIST_MODEL (history), 1);
  ttt_history_delete (history, entry);
  ttt_store_flush (store);
  assert_file (folder, "matches/mine.json", NULL);
  assert_file (folder, LAST, match);
}

static void
test_undo_keeps_what_was_typed (void)
{
  static const char typed[] =
      "// Her first win\n"
      "{\"version\": 1, \"place\": \"at Gran's\", \"board\": \"classic\", \"first\": \"x\",\n"
      " \"players\": {\"x\": {\"name\": \"Ann\"}, \"o\": {\"name\": \"Ben\"}},\n"
      " \"moves\": [[1, 1], [2, 1], [1, 2], [2, 2], [1, 3]]}\n";
  g_autoptr (Folder) folder = folder_new ();
  g_autofree char *matches = g_build_filename (folder, "matches", NULL);
  g_autoptr (TttStore) store = launch (folder);
  g_autoptr (TttHistoryEntry) entry = NULL;
  TttHistory *history;

  put_text (folder, "matches/mine.json", typed);
  history = load_history (store);
  entry = g_list_model_get_item (G_LIST_MODEL (history), 0);
  g_assert_nonnull (entry);

  ttt_history_delete (history, entry);
  ttt_store_flush (store);
  g_assert_cmpint (count_files (folder, "matches", ""), ==, 0);

  ttt_history_restore (history, entry);
  ttt_store_flush (store);
  g_assert_cmpint (count_files (folder, "matches", ""), ==, 1);
  g_assert_cmpint (count_copies (matches, typed), ==, 1);
}

static void
test_false_logout_while_loading (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (TttStore) store = launch (folder);
  TttHistory *history = ttt_store_get_history (store);

  fill (folder, 40);
  ttt_history_load (history);
  ttt_store_wait (store);
  wait_for_history (history);

  g_assert_cmpuint (count_items (history), ==, 40);
}

static void
test_clear_while_loading (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (TttStore) store = launch (folder);
  g_autoptr (TttStore) again = NULL;
  g_autoptr (TttPeople) people = ttt_players_file_load (store, NULL);
  g_autoptr (TttMatch) read_last = make_match ("Cy", "Di", 0, DRAW);
  TttHistory *history = ttt_store_get_history (store);

  fill (folder, 300);
  put_match (folder, "matches/!.json", read_last);
  save (store, "Ann", "Ben", 500, DRAW);
  ttt_history_load (history);
  ttt_history_load (history);
  while (count_items (history) <= 1)
    g_main_context_iteration (NULL, TRUE);

  ttt_history_clear (history);
  wait_for_history (history);
  ttt_store_flush (store);
  again = launch (folder);

  g_assert_cmpuint (count_items (history), ==, 0);
  g_assert_cmpuint (count_records (history), ==, 0);
  g_assert_cmpuint (ttt_history_get_n_damaged (history), ==, 1);
  g_assert_cmpint (count_files (folder, "matches", ""), ==, 1);
  g_assert_null (ttt_store_get_last_match (again));
  g_assert_true (ttt_people_knows (people, ttt_match_get_player (read_last, TTT_SIDE_X)));
  assert_file (folder, LAST, NULL);
}

/* The copy is read last, and the game quits before that. */
static void
test_delete_while_loading (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (TttStore) store = launch (folder);
  g_autoptr (TttMatch) match = make_match ("Cy", "Di", 500, DRAW);
  g_autoptr (TttHistoryEntry) entry = NULL;
  TttHistory *history = ttt_store_get_history (store);

  fill (folder, 300);
  put_match (folder, "matches/z.json", match);
  put_match (folder, "matches/!copy.json", match);
  ttt_history_load (history);
  while ((entry = g_list_model_get_item (G_LIST_MODEL (history), 0)) == NULL)
    g_main_context_iteration (NULL, TRUE);

  ttt_history_delete (history, entry);
  ttt_store_close (store);
  assert_file (folder, "matches/z.json", NULL);
  assert_file (folder, "matches/!copy.json", NULL);
}

/* A backup that is copied back is part of the history again. */
static void
test_deleted_match_is_put_back (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (TttStore) store = launch (folder);
  g_autoptr (TttMatch) match = make_match ("Ann", "Ben", 0, X_WINS);

  for (int i = 0; i < 2; i++)
    {
      put_match (folder, "matches/mine.json", match);
      assert_row (load_history (store), 0, match);
      ttt_history_clear (ttt_store_get_history (store));
      ttt_store_flush (store);
      assert_file (folder, "matches/mine.json", NULL);
    }
}

static void
test_changed_file_is_not_deleted (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (TttStore) store = launch (folder);
  g_autoptr (TttMatch) listed = make_match ("Ann", "Ben", 0, X_WINS);
  g_autoptr (TttMatch) other = make_match ("Ann", "Ben", 1, DRAW);
  TttHistory *history;

  put_match (folder, "matches/mine.json", listed);
  history = load_history (store);
  put_match (folder, "matches/mine.json", other);
  ttt_history_clear (history);
  ttt_store_flush (store);
  assert_file (folder, "matches/mine.json", other);
}

static void
test_unwritten (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autofree char *inner = g_build_filename (folder, "file", "inner", NULL);
  g_autoptr (TttStore) store = launch (inner);
  TttHistory *history = ttt_store_get_history (store);

  put_text (folder, "file", "in the way");
  save (store, "Ann", "Ben", 0, X_WINS);
  save (store, "Ann", "Ben", 1, O_WINS);
  ttt_history_load (history);
  wait_for_history (history);
  ttt_store_flush (store);

  g_assert_cmpstr (ttt_store_get_problem (store), ==,
                   "This match is not being saved: a file is in the way of the folder.");
  assert_record (history, 0, "Ann 1-0-1 Ben");
}

static void
count_change (int *n_changes)
{
  (*n_changes)++;
}

static void
test_any_order_is_few_changes (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (TttStore) store = launch (folder);
  TttHistory *history = ttt_store_get_history (store);
  int n_changes = 0;

  fill (folder, 300);
  g_signal_connect_swapped (history, "items-changed", G_CALLBACK (count_change), &n_changes);
  g_assert_cmpuint (count_items (load_history (store)), ==, 300);

  /* At most one for each of four batches, and one at the end. */
  g_assert_cmpint (n_changes, <=, 5);
}

static void
test_second_load_changes_nothing (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (TttStore) store = launch (folder);
  TttHistory *history = ttt_store_get_history (store);
  int n_changes = 0;

  fill (folder, 40);
  load_history (store);
  save (store, "Ann", "Ben", 40, DRAW);
  ttt_store_flush (store);
  g_signal_connect_swapped (history, "items-changed", G_CALLBACK (count_change), &n_changes);
  load_history (store);

  g_assert_cmpint (n_changes, ==, 0);
  g_assert_cmpuint (count_items (history), ==, 41);
  g_assert_cmpuint (ttt_history_get_n_damaged (history), ==, 1);
}

static void
remove_file (const char *folder, const char *file)
{
  g_autofree char *path = g_build_filename (folder, file, NULL);

  g_assert_no_errno (g_unlink (path));
}

static void
test_second_load_shows_the_folder (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (GListStore) mirror = g_list_store_new (TTT_TYPE_HISTORY_ENTRY);
  g_autoptr (TttStore) store = launch (folder);
  g_autoptr (TttMatch) copied = make_match ("Cy", "Di", 50, DRAW);
  g_autoptr (TttMatch) changed = make_match ("Cy", "Di", 40, X_WINS);
  g_autoptr (TttMatch) mended = make_match ("Cy", "Di", 30, O_WINS);
  g_autoptr (TttMatch) added = make_match ("Cy", "Di", -1, O_WINS);
  TttHistory *history = ttt_store_get_history (store);

  fill (folder, 10);
  put_match (folder, "matches/a.json", copied);
  put_match (folder, "matches/b.json", copied);
  g_signal_connect (history, "items-changed", G_CALLBACK (mirror_change), mirror);
  g_assert_cmpuint (count_items (load_history (store)), ==, 11);

  remove_file (folder, "matches/b.json");
  remove_file (folder, "matches/1.json");
  put_match (folder, "matches/2.json", changed);
  put_text (folder, "matches/3.json", "{");
  put_text (folder, "matches/4.json", "{");
  put_match (folder, "matches/damaged.json", mended);
  put_match (folder, "matches/new.json", added);
  load_history (store);

  g_assert_cmpuint (count_items (history), ==, 10);
  g_assert_cmpuint (ttt_history_get_n_damaged (history), ==, 2);
  assert_row (history, 0, copied);
  assert_row (history, 1, changed);
  assert_row (history, 2, mended);
  assert_row (history, 9, added);
  assert_record (history, 1, "Ann 6-0-0 Ben");
  for (guint i = 0; i < 10; i++)
    {
      g_autoptr (GObject) shown = g_list_model_get_item (G_LIST_MODEL (mirror), i);
      g_autoptr (GObject) listed = g_list_model_get_item (G_LIST_MODEL (history), i);

      g_assert_true (shown == listed);
    }
}

/* The goal is no part of a match's id. */
static void
test_changed_goal_is_shown (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (TttStore) store = launch (folder);
  g_autoptr (TttMatch) match = make_match ("Ann", "Ben", 0, DRAW);
  TttSetup setup = *ttt_match_get_setup (match);

  for (setup.goal = 3; setup.goal <= 4; setup.goal++)
    {
      g_autoptr (TttMatch) stored = ttt_match_branch (match, &setup, ttt_match_get_n_moves (match));
      g_autoptr (TttHistoryEntry) entry = NULL;

      put_match (folder, "matches/mine.json", stored);
      entry = g_list_model_get_item (G_LIST_MODEL (load_history (store)), 0);
      g_assert_cmpint (ttt_history_entry_get_setup (entry)->goal, ==, setup.goal);
    }
}

static void
test_unopened_file_is_not_damaged (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (TttStore) store = launch (folder);
  g_autofree char *loop = g_build_filename (folder, "matches", "loop.json", NULL);
  TttHistory *history;

  fill (folder, 3);
  g_assert_no_errno (symlink (loop, loop));
  history = load_history (store);
  g_assert_cmpuint (count_items (history), ==, 3);
  g_assert_cmpuint (ttt_history_get_n_damaged (history), ==, 1);
  g_assert_nonnull (ttt_history_get_problem (history));

  remove_file (folder, "matches/loop.json");
  g_assert_null (ttt_history_get_problem (load_history (store)));
}

static void
test_matches_of_a_player (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (TttStore) store = launch (folder);
  g_autoptr (TttPeople) people = ttt_people_new ();
  g_autoptr (TttPlayer) ann = ttt_player_new_person ("ann", NULL);
  g_autoptr (GPtrArray) two = NULL;
  g_autoptr (GPtrArray) all = NULL;

  save (store, "Ann", "Ben", 0, DRAW);
  save (store, "Ben", "Ann", 1, O_WINS);
  save (store, "Ann", "Cy", 2, X_WINS);
  save (store, "Ben", "Cy", 3, DRAW);
  two = ttt_history_list_matches_of (ttt_store_get_history (store), people, ann, 2);
  all = ttt_history_list_matches_of (ttt_store_get_history (store), people, ann, G_MAXUINT);

  g_assert_cmpuint (all->len, ==, 3);
  g_assert_cmpuint (two->len, ==, 2);
  g_assert_cmpint (ttt_history_entry_get_winner (two->pdata[0]), ==, TTT_SIDE_X);
  g_assert_cmpint (ttt_history_entry_get_winner (two->pdata[1]), ==, TTT_SIDE_O);
}

/* When every file of a test has long been at rest. */
static gint64
tomorrow (void)
{
  return g_get_real_time () + G_TIME_SPAN_DAY;
}

static void
test_file_is_read_once (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (TttMatchCache) cache = ttt_match_cache_new (folder);
  g_autoptr (TttMatch) match = make_match ("Ann", "Ben", 0, DRAW);
  TttHistoryEntry *entries[2];

  put_match (folder, "mine.json", match);
  put_text (folder, "damaged.json", "{");
  for (int i = 0; i < 2; i++)
    {
      g_autoptr (GError) error = NULL;

      g_ptr_array_unref (ttt_match_cache_list (cache, NULL));
      entries[i] = ttt_match_cache_read (cache, "mine.json", tomorrow (), NULL);
      g_assert_null (ttt_match_cache_read (cache, "damaged.json", tomorrow (), &error));
      g_assert_error (error, TTT_FILE_ERROR, TTT_FILE_ERROR_INVALID);
    }

  g_assert_true (entries[0] == entries[1]);
  g_object_unref (entries[1]);

  remove_file (folder, "mine.json");
  g_ptr_array_unref (ttt_match_cache_list (cache, NULL));
  g_assert_finalize_object (entries[0]);
}

/* Keeps the file's inode, size and time of modification. Returns the time of the change. */
static gint64
rewrite (const char *folder, const char *x)
{
  static const struct timespec times[] = { { 1000000000, 0 }, { 1000000000, 0 } };
  g_autoptr (TttMatch) match = make_match (x, "Ben", 0, DRAW);
  g_autofree char *text = ttt_match_json_write (match);
  g_autofree char *path = g_build_filename (folder, "mine.json", NULL);
  GStatBuf status;

  g_assert_true (g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  g_assert_no_errno (utimensat (AT_FDCWD, path, times, 0));
  g_assert_no_errno (g_stat (path, &status));
  return status.st_ctim.tv_sec * G_USEC_PER_SEC + status.st_ctim.tv_nsec / 1000;
}

static void
assert_cached_player (TttMatchCache *cache, gint64 now, const char *x)
{
  g_autoptr (TttHistoryEntry) entry = ttt_match_cache_read (cache, "mine.json", now, NULL);

  g_assert_cmpstr (ttt_player_get_name (ttt_history_entry_get_setup (entry)->x), ==, x);
}

static void
test_change_to_the_same_size (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (TttMatchCache) cache = ttt_match_cache_new (folder);
  gint64 changed = rewrite (folder, "Ann");

  assert_cached_player (cache, tomorrow (), "Ann");
  while (rewrite (folder, "Eve") == changed)
    g_usleep (1000);
  assert_cached_player (cache, tomorrow (), "Eve");
}

/* On FAT it could have changed meanwhile, and kept its size and times. */
static void
test_young_file_is_read_again (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (TttMatchCache) cache = ttt_match_cache_new (folder);
  gint64 soon = rewrite (folder, "Ann") + 2 * G_TIME_SPAN_SECOND;
  g_autoptr (TttHistoryEntry) first = ttt_match_cache_read (cache, "mine.json", soon, NULL);
  g_autoptr (TttHistoryEntry) second = ttt_match_cache_read (cache, "mine.json", tomorrow (), NULL);

  g_assert_true (first != second);
  g_assert_true (ttt_history_entry_equal (first, second));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/history/order", test_order);
  g_test_add_func ("/history/records", test_records);
  g_test_add_func ("/history/delete", test_delete);
  g_test_add_func ("/history/undo-keeps-what-was-typed", test_undo_keeps_what_was_typed);
  g_test_add_func ("/history/false-logout-while-loading", test_false_logout_while_loading);
  g_test_add_func ("/history/clear-while-loading", test_clear_while_loading);
  g_test_add_func ("/history/delete-while-loading", test_delete_while_loading);
  g_test_add_func ("/history/deleted-match-is-put-back", test_deleted_match_is_put_back);
  g_test_add_func ("/history/changed-file-is-not-deleted", test_changed_file_is_not_deleted);
  g_test_add_func ("/history/unwritten", test_unwritten);
  g_test_add_func ("/history/any-order-is-few-changes", test_any_order_is_few_changes);
  g_test_add_func ("/history/second-load-changes-nothing", test_second_load_changes_nothing);
  g_test_add_func ("/history/second-load-shows-the-folder", test_second_load_shows_the_folder);
  g_test_add_func ("/history/changed-goal-is-shown", test_changed_goal_is_shown);
  g_test_add_func ("/history/unopened-file-is-not-damaged", test_unopened_file_is_not_damaged);
  g_test_add_func ("/history/matches-of-a-player", test_matches_of_a_player);
  g_test_add_func ("/history/cache/file-is-read-once", test_file_is_read_once);
  g_test_add_func ("/history/cache/change-to-the-same-size", test_change_to_the_same_size);
  g_test_add_func ("/history/cache/young-file-is-read-again", test_young_file_is_read_again);

  return g_test_run ();
}
