/* A file that cannot be opened is not damaged. The linker sends each opening through the wrapper
 * here, which fails those of one file as a network drive would. */

#include <errno.h>
#include <string.h>

#include "fixtures.h"
#include "storage/ttt-players-file.h"

#define MARK "deleted-match"
#define PLAYERS "players.json"
#define LASTING G_MAXINT

static const char *failing_file;
static int n_failures;

static void
fail (const char *file, int times)
{
  g_atomic_pointer_set (&failing_file, file);
  g_atomic_int_set (&n_failures, times);
}

#define WRAP(name)                                                                                 \
  int __real_##name (const char *, int, int), __wrap_##name (const char *, int, int)

WRAP (open64);

int
__wrap_open64 (const char *path, int flags, int mode)
{
  const char *file = g_atomic_pointer_get (&failing_file);

  if (file == NULL || !g_str_has_suffix (path, file) || g_atomic_int_add (&n_failures, -1) <= 0)
    return __real_open64 (path, flags, mode);

  errno = EIO;
  return -1;
}

static void
mend (TttStore *store, const char *folder)
{
  fail (NULL, 0);
  ttt_store_flush (store);
  g_assert_null (ttt_store_get_problem (store));
  g_assert_cmpint (count_files (folder, ".", "set-aside"), ==, 0);
}

static void
keep_match (TttMatch **kept, TttMatch *match)
{
  g_set_object (kept, match);
}

static void
test_one_error_at_launch (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (TttMatch) saved = make_match ("Ann", "Ben", 0, "40");
  g_autoptr (TttStore) store = ttt_store_new (folder);
  g_autoptr (TttMatch) resumed = NULL;

  put_match (folder, CURRENT, saved);
  fail (CURRENT, 1);
  resumed = ttt_store_resume (store);
  g_assert_cmpint (g_atomic_int_get (&n_failures), <=, 0);
  assert_same_match (resumed, saved);
  mend (store, folder);
}

static void
test_match_comes_back (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (TttMatch) saved = make_match ("Ann", "Ben", 0, "40");
  g_autoptr (TttMatch) computer_opened = make_match (NULL, "Ann", 1, "4");
  g_autoptr (TttMatch) next = make_match ("Ann", "Ben", 0, "401");
  g_autoptr (TttMatch) found = NULL;
  g_autoptr (TttStore) store = NULL;
  g_autoptr (GPtrArray) unsaved = NULL;

  put_match (folder, CURRENT, saved);
  fail (CURRENT, LASTING);
  store = launch (folder);
  g_signal_connect_swapped (store, "found", G_CALLBACK (keep_match), &found);
  ttt_store_save (store, computer_opened);
  ttt_store_flush (store);
  g_assert_cmpstr (ttt_store_get_problem (store), ==,
                   "The saved match could not be opened: the disk reported a fault.");
  unsaved = ttt_store_list_unsaved (store);
  g_assert_cmpuint (unsaved->len, ==, 0);

  mend (store, folder);
  assert_same_match (found, saved);
  assert_file (folder, CURRENT, saved);

  ttt_store_save (store, next);
  mend (store, folder);
  assert_file (folder, CURRENT, next);
}

static void
test_new_match_stays_on_the_board (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (TttMatch) saved = make_match ("Ann", "Ben", 0, "40");
  g_autoptr (TttMatch) played = make_match ("Cy", "Di", 1, "4");
  g_autoptr (TttMatch) found = NULL;
  g_autoptr (TttStore) store = NULL;

  put_match (folder, CURRENT, saved);
  fail (CURRENT, LASTING);
  store = launch (folder);
  g_signal_connect_swapped (store, "found", G_CALLBACK (keep_match), &found);
  ttt_store_save (store, played);
  ttt_store_flush (store);

  fail (NULL, 0);
  ttt_store_flush (store);
  g_assert_null (found);
  assert_file (folder, CURRENT, played);
  g_assert_cmpint (count_files (folder, "waiting", ""), ==, 1);
}

/* A win and a launch read every file before they replace it. */
static void
test_nothing_is_set_aside (gconstpointer file)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (TttMatch) old = make_match ("Ann", "Ben", 0, DRAW);
  g_autoptr (TttMatch) won = make_match ("Ann", "Ben", 1, X_WINS);
  g_autoptr (TttStore) store = launch (folder);
  g_autoptr (TttStore) again = NULL;

  ttt_store_save (store, old);
  ttt_store_flush (store);

  fail (file, LASTING);
  ttt_store_save (store, won);
  ttt_store_flush (store);
  g_assert_nonnull (ttt_store_get_problem (store));
  mend (store, folder);

  fail (file, LASTING);
  again = launch (folder);
  mend (again, folder);

  assert_same_match (ttt_store_get_last_match (again), won);
  assert_file (folder, CURRENT, won);
  assert_file (folder, LAST, won);
  g_assert_cmpint (count_files (folder, "matches", ""), ==, 2);
}

static void
test_players_stay (void)
{
  static const char text[] = "{\"version\": 1, \"players\": [{\"name\": \"Mia\"}]}";
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (TttStore) store = launch (folder);
  g_autoptr (TttPeople) people = NULL;
  g_autoptr (TttRoster) roster = NULL;
  g_autoptr (GPtrArray) unsaved = NULL;

  put_text (folder, PLAYERS, text);
  fail (PLAYERS, LASTING);
  people = ttt_players_file_load (store, NULL);
  ttt_store_flush (store);
  g_assert_nonnull (ttt_store_get_problem (store));
  unsaved = ttt_store_list_unsaved (store);
  g_assert_cmpuint (unsaved->len, ==, 0);

  mend (store, folder);
  roster = ttt_people_copy_roster (people);
  g_assert_cmpuint (roster->persons->len, ==, 1);
  g_assert_cmpint (count_copies (folder, text), ==, 1);
}

/* The error strikes while the match on the board is deleted, and again at the next launch. */
static void
test_deleted_stays_deleted (gconstpointer file)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (TttMatch) won = make_match ("Ann", "Ben", 1, X_WINS);
  g_autoptr (TttStore) store = launch (folder);
  g_autoptr (TttStore) again = NULL;
  TttHistory *history;

  ttt_store_save (store, won);
  ttt_store_flush (store);
  history = load_history (store);

  fail (file, LASTING);
  ttt_history_clear (history);
  ttt_store_flush (store);
  mend (store, folder);

  fail (file, LASTING);
  again = launch (folder);
  mend (again, folder);

  g_assert_null (ttt_store_get_last_match (again));
  assert_file (folder, CURRENT, won);
  assert_file (folder, LAST, NULL);
  g_assert_cmpint (count_files (folder, "matches", ""), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/unreadable/one-error-at-launch", test_one_error_at_launch);
  g_test_add_func ("/unreadable/match-comes-back", test_match_comes_back);
  g_test_add_func ("/unreadable/new-match-stays", test_new_match_stays_on_the_board);
  g_test_add_data_func ("/unreadable/not-set-aside/current", CURRENT, test_nothing_is_set_aside);
  g_test_add_data_func ("/unreadable/not-set-aside/last", LAST, test_nothing_is_set_aside);
  g_test_add_data_func ("/unreadable/not-set-aside/any", ".json", test_nothing_is_set_aside);
  g_test_add_func ("/unreadable/not-set-aside/players", test_players_stay);
  g_test_add_data_func ("/unreadable/deleted/current", CURRENT, test_deleted_stays_deleted);
  g_test_add_data_func ("/unreadable/deleted/last", LAST, test_deleted_stays_deleted);
  g_test_add_data_func ("/unreadable/deleted/mark", MARK, test_deleted_stays_deleted);

  return g_test_run ();
}
