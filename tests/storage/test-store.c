/* The store on a sound disk, with files as a crash, an editor or a second copy leaves them. */

#include <string.h>
#include <sys/stat.h>

#include "fixtures.h"
#include "storage/ttt-match-id.h"

static void
count_notice (TttStore *store, const char *text, int *count)
{
  g_assert_nonnull (strstr (text, "set aside"));
  (*count)++;
}

/* As --print does. */
static TttMatch *
peek (const char *path, GError **error)
{
  g_autoptr (TttFolder) folder = ttt_folder_new (path);

  return ttt_folder_find_last (folder, TRUE, error);
}

static void
test_first_launch (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autofree char *inner = g_build_filename (folder, "inner", NULL);
  g_autoptr (GError) error = NULL;
  TttStore *store = launch (inner);

  g_assert_null (peek (inner, &error));
  g_assert_no_error (error);
  g_assert_null (ttt_store_get_last_match (store));
  g_assert_null (ttt_store_get_problem (store));
  g_assert_cmpint (count_files (folder, ".", ""), ==, 0);
  g_assert_finalize_object (store);
}

static void
test_damaged_is_not_unused (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (TttStore) store = ttt_store_new (folder);

  g_assert_true (ttt_store_is_unused (store));
  put_text (folder, CURRENT, "{");
  g_assert_false (ttt_store_is_unused (store));
}

static void
test_recorded_once (gconstpointer minute)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (TttMatch) match = make_match ("Ann", "Ben", *(const int *) minute, X_WINS);

  for (int i = 0; i < 2; i++)
    {
      g_autoptr (TttStore) store = launch (folder);

      ttt_store_save (store, match);
      ttt_store_save (store, match);
      assert_same_match (ttt_store_get_last_match (store), match);
      ttt_store_flush (store);

      assert_file (folder, CURRENT, match);
      assert_file (folder, LAST, match);
      g_assert_cmpint (count_files (folder, "matches", ""), ==, 1);
    }
}

static void
test_named_by_hand (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (TttMatch) match = make_match ("Ann", "Ben", 0, X_WINS);

  put_match (folder, CURRENT, match);
  put_match (folder, "matches/mine.json", match);
  g_assert_finalize_object (launch (folder));

  g_assert_cmpint (count_files (folder, "matches", ""), ==, 1);
  assert_file (folder, LAST, match);
}

static void
test_set_aside (gconstpointer text)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (TttMatch) older = make_match ("Ann", "Ben", 1, X_WINS);
  g_autoptr (TttMatch) newer = make_match ("Ann", "Ben", 2, DRAW);
  g_autoptr (TttStore) store = ttt_store_new (folder);
  g_autoptr (TttMatch) peeked = NULL;
  g_autoptr (GError) error = NULL;
  int n_notices = 0;

  put_text (folder, CURRENT, text);
  put_text (folder, LAST, text);
  g_assert_null (peek (folder, &error));
  g_assert_nonnull (strstr (error->message, LAST ": "));

  put_match (folder, "matches/a.json", newer);
  put_match (folder, "matches/b.json", older);
  peeked = peek (folder, NULL);
  assert_same_match (peeked, newer);
  g_assert_cmpint (count_files (folder, ".", "set-aside"), ==, 0);

  g_signal_connect (store, "notice", G_CALLBACK (count_notice), &n_notices);
  g_assert_null (ttt_store_resume (store));
  ttt_store_flush (store);
  g_assert_cmpint (n_notices, ==, 2);
  assert_same_match (ttt_store_get_last_match (store), newer);
  assert_file (folder, LAST, newer);

  /* The same again, while the game runs. */
  put_text (folder, CURRENT, text);
  put_text (folder, LAST, text);
  ttt_store_save (store, older);
  ttt_store_flush (store);
  g_assert_cmpint (n_notices, ==, 4);
  g_assert_cmpint (count_copies (folder, text), ==, 4);
  assert_file (folder, CURRENT, older);
}

static void
keep_notice (char **kept, const char *text)
{
  g_assert_null (*kept);
  *kept = g_strdup (text);
}

static void
test_other_encoding_is_kept_and_named (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (TttStore) store = ttt_store_new (folder);
  g_autofree char *sample = sample_path ("bad", "windows-1250.json");
  g_autofree char *text = NULL;
  g_autofree char *notice = NULL;
  g_autoptr (GDir) dir = NULL;

  g_assert_true (g_file_get_contents (sample, &text, NULL, NULL));
  put_text (folder, CURRENT, text);
  g_signal_connect_swapped (store, "notice", G_CALLBACK (keep_notice), &notice);
  g_assert_null (ttt_store_resume (store));
  ttt_store_flush (store);

  dir = g_dir_open (folder, 0, NULL);
  g_assert_cmpint (count_files (folder, ".", "set-aside"), ==, 1);
  g_assert_cmpint (count_copies (folder, text), ==, 1);
  g_assert_nonnull (strstr (notice, "save it as UTF-8"));
  g_assert_nonnull (strstr (notice, g_dir_read_name (dir)));
}

static void
test_link_and_mode_stay (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (TttMatch) begun = make_match ("Ann", "Ben", 0, "");
  g_autoptr (TttMatch) moved = make_match ("Ann", "Ben", 0, "4");
  g_autofree char *link = g_build_filename (folder, CURRENT, NULL);
  g_autofree char *target = g_build_filename (folder, "shared", NULL);
  g_autoptr (TttStore) store = NULL;
  struct stat status;

  put_match (folder, "shared", begun);
  g_assert_no_errno (chmod (target, 0660));
  g_assert_no_errno (symlink (target, link));
  store = launch (folder);
  ttt_store_save (store, moved);
  ttt_store_flush (store);

  assert_file (folder, "shared", moved);
  g_assert_no_errno (stat (target, &status));
  g_assert_cmpint (status.st_mode & 0777, ==, 0660);
}

/* No name tells a temporary file that a kill left from a copy that somebody made. */
static void
test_own_copies_stay (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (TttStore) store = NULL;

  put_text (folder, CURRENT ".A1B2C3", "mine");
  put_text (folder, LAST ".copy01", "mine");
  put_text (folder, "matches/final.json.2026v1", "mine");

  store = launch (folder);
  ttt_history_clear (load_history (store));
  ttt_store_flush (store);
  g_assert_cmpint (count_copies (folder, "mine"), ==, 2);
  g_assert_cmpint (count_files (folder, "matches", "final"), ==, 1);
}

static void
test_two_copies (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (TttMatch) begun = make_match ("Cy", "Di", 0, "");
  g_autoptr (TttMatch) orphan = make_match ("Cy", "Di", 0, DRAW);
  g_autoptr (TttStore) one = NULL;
  g_autoptr (TttStore) two = NULL;

  put_match (folder, CURRENT, begun);
  one = launch (folder);
  two = launch (folder);

  /* As a third copy leaves it, killed before it could record its match. */
  put_match (folder, CURRENT, orphan);

  for (int minute = 0; minute < 20; minute++)
    {
      g_autoptr (TttMatch) first = make_match ("Ann", "Ben", minute, X_WINS);
      g_autoptr (TttMatch) second = make_match ("Ann", "Ben", minute, O_WINS);

      ttt_store_save (one, first);
      ttt_store_save (two, second);
    }

  ttt_store_flush (one);
  ttt_store_flush (two);
  g_assert_cmpint (count_files (folder, "matches", ""), ==, 41);
  /* The fourth is the folder in which Cy and Di's series waits. */
  g_assert_cmpint (count_files (folder, ".", ""), ==, 4);
  g_assert_cmpint (count_files (folder, "waiting", ""), >=, 1);
}

static void
test_clock_set_back (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (TttStore) store = launch (folder);
  g_autoptr (TttMatch) first = make_match ("Ann", "Ben", 60, X_WINS);
  g_autoptr (TttMatch) second = make_match ("Ann", "Ben", 0, X_WINS);
  g_autoptr (TttMatch) third = make_match ("Ann", "Ben", 1, "");
  g_autoptr (TttStore) again = NULL;

  ttt_store_save (store, first);
  ttt_store_save (store, second);
  ttt_store_save (store, third);
  ttt_store_flush (store);

  again = launch (folder);
  assert_same_match (ttt_store_get_last_match (again), second);
  g_assert_cmpint (count_files (folder, "matches", ""), ==, 2);
}

/* A match that began @years from now. */
static TttMatch *
make_dated_match (const char *x, int years)
{
  g_autoptr (TttMatch) undated = make_match (x, "Ben", -1, X_WINS);
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autoptr (GDateTime) started = g_date_time_add_years (now, years);
  TttSetup setup = *ttt_match_get_setup (undated);

  setup.started = started;
  return ttt_match_branch (undated, &setup, ttt_match_get_n_moves (undated));
}

static void
test_clock_was_ahead (gconstpointer prefix)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (GPtrArray) matches = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (TttStore) store = NULL;
  GListModel *history;

  g_ptr_array_add (matches, make_dated_match ("Leo", 0));
  g_ptr_array_add (matches, make_dated_match ("Mia", -1));
  g_ptr_array_add (matches, make_dated_match ("Ann", 20));
  for (guint i = 0; i < matches->len; i++)
    {
      g_autofree char *id = ttt_match_id_new (matches->pdata[i]);
      g_autofree char *file = g_strconcat ("matches/", prefix, id, NULL);

      put_match (folder, file, matches->pdata[i]);
    }

  store = launch (folder);
  assert_same_match (ttt_store_get_last_match (store), matches->pdata[0]);

  history = G_LIST_MODEL (load_history (store));
  g_assert_cmpuint (g_list_model_get_n_items (history), ==, matches->len);
  for (guint i = 0; i < matches->len; i++)
    {
      g_autoptr (TttHistoryEntry) entry = g_list_model_get_item (history, i);

      g_assert_true (ttt_match_id_matches (matches->pdata[i], ttt_history_entry_get_id (entry)));
    }
}

/* Holds the store's thread up, and later says how long the history was once a match was saved. */
typedef struct
{
  const char *folder;
  TttMatch *match;
  GMutex gate;
  int n_files;
} Watch;

static gboolean
wait_at_gate (gpointer data, GError **error)
{
  g_mutex_lock (&((Watch *) data)->gate);
  g_mutex_unlock (&((Watch *) data)->gate);
  return TRUE;
}

static gboolean
look_at_folder (gpointer data, GError **error)
{
  Watch *watch = data;

  assert_file (watch->folder, LAST, watch->match);
  watch->n_files = count_files (watch->folder, "matches", "");
  return TRUE;
}

static void
keep (gpointer data)
{
}

static void
test_win_goes_before_a_long_clear (void)
{
  static const TttJobKind waiting = { wait_at_gate, NULL, keep };
  static const TttJobKind looking = { look_at_folder, NULL, keep };
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (TttMatch) win = make_match ("Ann", "Ben", 1000, X_WINS);
  g_autoptr (TttStore) store = launch (folder);
  Watch watch = { folder, win };
  TttHistory *history;

  for (int i = 0; i < 400; i++)
    {
      g_autoptr (TttMatch) match = make_match ("Ann", "Ben", i, DRAW);
      g_autofree char *file = g_strdup_printf ("matches/%d.json", i);

      put_match (folder, file, match);
    }
  history = load_history (store);

  g_mutex_lock (&watch.gate);
  ttt_queue_push (ttt_store_get_queue (store), &waiting, &watch);
  ttt_history_clear (history);
  ttt_store_save (store, win);
  ttt_queue_push (ttt_store_get_queue (store), &looking, &watch);
  g_mutex_unlock (&watch.gate);
  ttt_store_flush (store);

  g_assert_cmpint (watch.n_files, >, 200);
  g_assert_cmpint (count_files (folder, "matches", ""), ==, 1);
  assert_file (folder, LAST, win);
  g_mutex_clear (&watch.gate);
}

int
main (int argc, char **argv)
{
  static const int minutes[] = { 0, -1 };

  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/store/first-launch", test_first_launch);
  g_test_add_func ("/store/damaged-is-not-unused", test_damaged_is_not_unused);
  g_test_add_data_func ("/store/recorded-once/dated", &minutes[0], test_recorded_once);
  g_test_add_data_func ("/store/recorded-once/undated", &minutes[1], test_recorded_once);
  g_test_add_func ("/store/named-by-hand", test_named_by_hand);
  g_test_add_data_func ("/store/set-aside/damaged", "{\"version\": 1, ", test_set_aside);
  g_test_add_data_func ("/store/set-aside/newer", "{\"version\": 99}", test_set_aside);
  g_test_add_func ("/store/set-aside/other-encoding", test_other_encoding_is_kept_and_named);
  g_test_add_func ("/store/link-and-mode-stay", test_link_and_mode_stay);
  g_test_add_func ("/store/own-copies-stay", test_own_copies_stay);
  g_test_add_func ("/store/two-copies", test_two_copies);
  g_test_add_func ("/store/clock-set-back", test_clock_set_back);
  g_test_add_data_func ("/store/clock-was-ahead/own-names", "", test_clock_was_ahead);
  g_test_add_data_func ("/store/clock-was-ahead/named-by-hand", "my ", test_clock_was_ahead);
  g_test_add_func ("/store/win-goes-before-a-long-clear", test_win_goes_before_a_long_clear);

  return g_test_run ();
}
