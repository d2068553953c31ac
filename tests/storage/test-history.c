/* The list of finished matches, its records, and deleting. */

#include "fixtures.h"
#include "model/history/ttt-record.h"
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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/history/order", test_order);
  g_test_add_func ("/history/records", test_records);
  g_test_add_func ("/history/delete", test_delete);
  g_test_add_func ("/history/false-logout-while-loading", test_false_logout_while_loading);
  g_test_add_func ("/history/clear-while-loading", test_clear_while_loading);
  g_test_add_func ("/history/delete-while-loading", test_delete_while_loading);
  g_test_add_func ("/history/deleted-match-is-put-back", test_deleted_match_is_put_back);
  g_test_add_func ("/history/changed-file-is-not-deleted", test_changed_file_is_not_deleted);
  g_test_add_func ("/history/unwritten", test_unwritten);

  return g_test_run ();
}
