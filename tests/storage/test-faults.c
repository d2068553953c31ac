/* A failure, and a kill, at each write of the store in turn. The linker sends every call that
 * changes the disk through the wrappers here. */

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/ttt-logout.h"
#include "model/play/ttt-erasure.h"
#include "sitting.h"
#include "storage/ttt-matches.h"

/* The series is two matches, each saved when it begins and after each of its five moves. */
#define SAVES_PER_MATCH 6
#define N_SAVES (2 * SAVES_PER_MATCH)
#define DAMAGED "{ not a match"

typedef enum
{
  FAULT_NONE,
  FAULT_ONCE,
  FAULT_LASTING,
  FAULT_KILL,
} Fault;

static int fault;
static int writes_left;
static int n_files_written;
static const char *program;
/* A test holds this to make the disk slow. */
static GMutex disk;

static void
arm (Fault kind, int n_writes)
{
  g_atomic_int_set (&writes_left, n_writes);
  g_atomic_int_set (&fault, kind);
}

static gboolean
has_struck (void)
{
  return g_atomic_int_get (&writes_left) < 0;
}

/* A kill leaves half of the temporary file @path, as one in the middle of writing would. */
static gboolean
strikes (const char *path)
{
  Fault kind = g_atomic_int_get (&fault);
  int left = kind != FAULT_NONE ? g_atomic_int_add (&writes_left, -1) : 1;

  if (kind == FAULT_KILL && left == 0)
    {
      if (path != NULL)
        g_file_set_contents (path, "{\"ver", -1, NULL);
      raise (SIGKILL);
    }

  errno = ENOSPC;
  return left == 0 || (left < 0 && kind == FAULT_LASTING);
}

/* These stand in for the C library's, in GLib too: the disk here refuses them, as some mounts do.
 */
int
fchmod (int fd, mode_t mode)
{
  errno = EPERM;
  return -1;
}

int
chmod (const char *file, mode_t mode)
{
  errno = EPERM;
  return -1;
}

#define WRAP(type, name, ...) type __real_##name (__VA_ARGS__), __wrap_##name (__VA_ARGS__)

WRAP (gboolean, g_file_set_contents_full, const char *, const char *, gssize, int, int, GError **);
WRAP (int, g_mkdir_with_parents, const char *, int);
WRAP (int, g_unlink, const char *);
WRAP (int, rename, const char *, const char *);

gboolean
__wrap_g_file_set_contents_full (const char *path,
                                 const char *text,
                                 gssize length,
                                 int flags,
                                 int mode,
                                 GError **error)
{
  g_assert_cmpint (flags, ==, G_FILE_SET_CONTENTS_DURABLE);
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
  g_mutex_lock (&disk);
  g_mutex_unlock (&disk);
  g_atomic_int_inc (&n_files_written);
  if (!strikes (path))
    return __real_g_file_set_contents_full (path, text, length, flags, mode, error);

  g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_NOSPC, "injected");
  return FALSE;
}

int
__wrap_g_mkdir_with_parents (const char *path, int mode)
{
  return strikes (NULL) ? -1 : __real_g_mkdir_with_parents (path, mode);
}

int
__wrap_g_unlink (const char *path)
{
  return strikes (NULL) ? -1 : __real_g_unlink (path);
}

int
__wrap_rename (const char *from, const char *to)
{
  return strikes (NULL) ? -1 : __real_rename (from, to);
}

/* The match as it stands at save number @save of the series. */
static TttMatch *
make_save (int save)
{
  g_autoptr (TttMatch) model = make_match ("Ann", "Ben", save / SAVES_PER_MATCH, "");
  TttSetup setup = *ttt_match_get_setup (model);
  TttMatch *match;

  setup.score.x = save / SAVES_PER_MATCH;
  match = ttt_match_new (&setup);
  for (int i = 0; i < save % SAVES_PER_MATCH; i++)
    ttt_match_play (match, X_WINS[i] - '0', NULL);

  return match;
}

static void
save_and_wait (TttStore *store, int save)
{
  g_autoptr (TttMatch) match = make_save (save);

  ttt_store_save (store, match);
  ttt_store_flush (store);
}

static void
delete_newest (TttStore *store)
{
  TttHistory *history = load_history (store);
  g_autoptr (TttHistoryEntry) entry = g_list_model_get_item (G_LIST_MODEL (history), 0);

  ttt_history_delete (history, entry);
  ttt_store_flush (store);
}

/* A kill may leave a temporary file, which is no part of the history. */
static int
count_matches (const char *folder)
{
  g_autofree char *path = g_build_filename (folder, "matches", NULL);
  g_autoptr (GPtrArray) names = ttt_matches_list (path, NULL);

  return (int) names->len;
}

/* Asserts all that the folder holds after @n_saves, with @n_kept matches in the history. */
static void
assert_folder (const char *folder, int n_saves, int n_kept)
{
  g_autoptr (TttMatch) current = n_saves > 0 ? make_save (n_saves - 1) : NULL;
  g_autoptr (TttMatch) last = n_kept > 0 ? make_save (n_kept * SAVES_PER_MATCH - 1) : NULL;

  assert_file (folder, CURRENT, current);
  assert_file (folder, LAST, last);
  g_assert_cmpint (count_matches (folder), ==, n_kept);
  g_assert_cmpint (count_copies (folder, DAMAGED), ==, 1);
}

static void
count_change (int *count)
{
  (*count)++;
}

static void
test_failure (gconstpointer kind)
{
  int n_writes = 0;

  do
    {
      g_autoptr (Folder) folder = folder_new ();
      g_autoptr (TttStore) store = NULL;

      arm (FAULT_NONE, 0);
      put_text (folder, CURRENT, DAMAGED);
      arm (*(const Fault *) kind, n_writes++);
      store = launch (folder);
      for (int save = 0; save < N_SAVES; save++)
        {
          save_and_wait (store, save);
          g_assert_cmpint (count_copies (folder, DAMAGED), ==, 1);
          if (ttt_store_get_problem (store) == NULL)
            assert_folder (folder, save + 1, (save + 1) / SAVES_PER_MATCH);
        }

      delete_newest (store);
      if (*(const Fault *) kind == FAULT_LASTING)
        g_assert_cmpint (ttt_store_get_problem (store) != NULL, ==, has_struck ());

      g_atomic_int_set (&fault, FAULT_NONE);
      ttt_store_flush (store);
      g_assert_null (ttt_store_get_problem (store));
      assert_folder (folder, N_SAVES, 1);
    }
  while (has_struck ());

  g_assert_cmpint (n_writes, >, N_SAVES);
  g_test_message ("failed at each of %d writes", n_writes - 1);
}

/* Prints a dot after each save. */
static int
be_killed (const char *folder, int n_writes)
{
  g_autoptr (TttStore) store = NULL;

  arm (FAULT_KILL, n_writes);
  store = launch (folder);
  for (int save = 0; save < N_SAVES; save++)
    {
      save_and_wait (store, save);
      putchar ('.');
      fflush (stdout);
    }

  delete_newest (store);
  return 0;
}

static void
test_kill (void)
{
  int n_writes = 0;
  int status;

  arm (FAULT_NONE, 0);
  do
    {
      g_autoptr (Folder) folder = folder_new ();
      g_autofree char *number = g_strdup_printf ("%d", n_writes++);
      const char *argv[] = { program, "--be-killed", folder, number, NULL };
      g_autofree char *dots = NULL;
      g_autoptr (TttStore) store = ttt_store_new (folder);
      g_autoptr (TttMatch) match = NULL;
      int n_saves = 0;

      put_text (folder, CURRENT, DAMAGED);
      g_assert_true (g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, &dots,
                                   NULL, &status, NULL));
      g_assert_true (status == 0 || status == SIGKILL);

      match = ttt_store_resume (store);
      ttt_store_flush (store);
      if (match != NULL)
        n_saves = ttt_match_get_setup (match)->score.x * SAVES_PER_MATCH +
                  ttt_match_get_n_moves (match) + 1;
      g_assert_cmpint (n_saves, >=, (int) strlen (dots));

      /* Killed while deleting, the match is still there to be deleted. */
      if (strlen (dots) == N_SAVES && status != 0)
        {
          g_assert_cmpint (count_matches (folder), ==, 2);
          delete_newest (store);
        }

      assert_folder (folder, n_saves, strlen (dots) == N_SAVES ? 1 : n_saves / SAVES_PER_MATCH);
    }
  while (status != 0);

  g_assert_cmpint (n_writes, >, N_SAVES);
  g_test_message ("killed at each of %d writes", n_writes - 1);
}

/* Pairs who take turns at the board: what is done, and every match that is under way after it. */
static const struct
{
  const char *deed;
  const char *what;
  const char *list;
} turns[] = {
  { "start", "AB", "" },
  { "play", "0", "AB 0-0 1" },
  { "start", "CD", "AB 0-0 1" },
  { "play", "4", "AB 0-0 1, CD 0-0 1" },
  { "continue", "AB", "AB 0-0 1, CD 0-0 1" },
  { "play", "3", "AB 0-0 2, CD 0-0 1" },
  { "play", "1", "AB 0-0 3, CD 0-0 1" },
  { "play", "4", "AB 0-0 4, CD 0-0 1" },
  { "play", "2", "AB 1-0 0, CD 0-0 1" },
  { "continue", "CD", "AB 1-0 0, CD 0-0 1" },
  { "play", "0", "AB 1-0 0, CD 0-0 2" },
  { "start", "CD", "AB 1-0 0, CD 0-0 2" },
  { "undo", "", "AB 1-0 0, CD 0-0 2" },
  { "start", "CD", "AB 1-0 0, CD 0-0 2" },
  { "copy in", "", "AB 1-0 0, CD 0-0 2, EF 0-0 3" },
  { "play", "8", "AB 1-0 0, CD 0-0 1, EF 0-0 3" },
  { "continue", "AB", "AB 1-0 0, CD 0-0 1, EF 0-0 3" },
  { "play", "4", "AB 1-0 1, CD 0-0 1, EF 0-0 3" },
};

#define N_TURNS G_N_ELEMENTS (turns)

static void
take_turn (Sitting *sitting, const char *folder, gsize turn)
{
  g_autoptr (TttMatch) strangers = make_match ("E", "F", 0, "012");
  const char *deed = turns[turn].deed;

  if (g_str_equal (deed, "start"))
    sitting_start (sitting, turns[turn].what);
  else if (g_str_equal (deed, "continue"))
    sitting_continue (sitting, turns[turn].what);
  else if (g_str_equal (deed, "play"))
    sitting_play (sitting, turns[turn].what);
  else if (g_str_equal (deed, "undo"))
    ttt_game_undo (sitting->game);
  else
    {
      /* The one write that is not the game's. */
      Fault armed = g_atomic_int_exchange (&fault, FAULT_NONE);

      put_match (folder, CURRENT, strangers);
      g_atomic_int_set (&fault, armed);
    }

  ttt_store_flush (sitting->store);
}

/* The players are left unsaved, which spares a third of the writes. */
static Sitting *
sit_down (const char *folder)
{
  Sitting *sitting = sitting_launch (folder);

  g_signal_handlers_disconnect_by_data (sitting->people, sitting->store);
  return sitting;
}

static void
test_failure_in_turns (gconstpointer kind)
{
  int n_writes = 0;

  do
    {
      g_autoptr (Folder) folder = folder_new ();
      g_autoptr (Sitting) sitting = NULL;

      arm (*(const Fault *) kind, n_writes++);
      sitting = sit_down (folder);
      for (gsize turn = 0; turn < N_TURNS; turn++)
        take_turn (sitting, folder, turn);
      g_assert_cmpstr (sitting_list (sitting), ==, turns[N_TURNS - 1].list);

      g_atomic_int_set (&fault, FAULT_NONE);
      sitting_quit (sitting);
      sitting = sit_down (folder);
      g_assert_cmpstr (sitting_list (sitting), ==, turns[N_TURNS - 1].list);
      g_assert_cmpint (count_files (folder, "waiting", ""), ==, 2);
    }
  while (has_struck ());

  g_assert_cmpint (n_writes, >, N_TURNS);
  g_test_message ("failed at each of %d writes", n_writes - 1);
}

/* Prints a dot after each turn. */
static int
be_killed_in_turns (const char *folder, int n_writes)
{
  g_autoptr (Sitting) sitting = sit_down (folder);

  arm (FAULT_KILL, n_writes);
  for (gsize turn = 0; turn < N_TURNS; turn++)
    {
      take_turn (sitting, folder, turn);
      putchar ('.');
      fflush (stdout);
    }

  return 0;
}

static void
test_kill_in_turns (void)
{
  int n_writes = 0;
  int status;

  arm (FAULT_NONE, 0);
  do
    {
      g_autoptr (Folder) folder = folder_new ();
      g_autofree char *number = g_strdup_printf ("%d", n_writes++);
      const char *argv[] = { program, "--be-killed-in-turns", folder, number, NULL };
      g_autofree char *dots = NULL;
      g_autoptr (Sitting) sitting = NULL;
      const char *list;
      gsize n_done;

      g_assert_true (g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, &dots,
                                   NULL, &status, NULL));
      g_assert_true (status == 0 || status == SIGKILL);

      /* The turn that was cut short happened, or did not. */
      n_done = strlen (dots);
      sitting = sit_down (folder);
      list = sitting_list (sitting);
      if (n_done == N_TURNS || !g_str_equal (list, turns[n_done].list))
        g_assert_cmpstr (list, ==, n_done > 0 ? turns[n_done - 1].list : "");

      /* Nor does anything that the kill left behind show once the series has gone on. */
      if (g_str_has_prefix (list, "AB 1-0 0"))
        {
          sitting_continue (sitting, "AB");
          sitting_play (sitting, X_WINS);
          g_assert_true (g_str_has_prefix (sitting_list (sitting), "AB 1-1 0, CD"));
        }
    }
  while (status != 0);

  g_assert_cmpint (n_writes, >, N_TURNS);
  g_test_message ("killed at each of %d writes", n_writes - 1);
}

/* A has stars, two finished matches against the computer and one against B, and two under way. */
static Folder *
make_family (void)
{
  static const char *const rivals[] = { NULL, NULL, "B" };
  Folder *folder = folder_new ();
  g_autoptr (Sitting) sitting = NULL;
  g_autoptr (TttMatch) alone = make_match (NULL, "A", 5, "031");
  g_autoptr (TttMatch) pair = make_match ("A", "B", 6, "0");

  arm (FAULT_NONE, 0);
  put_text (folder, "players.json",
            "{\"version\": 2, \"players\": [{\"name\": \"A\", \"stars\": {\"fork\": 2}}]}");
  sitting = sitting_launch (folder);
  for (gsize i = 0; i < G_N_ELEMENTS (rivals); i++)
    {
      g_autoptr (TttMatch) match = make_match (rivals[i], "A", (int) i, X_WINS);

      ttt_store_save (sitting->store, match);
    }

  ttt_waiting_add (ttt_series_game_get_waiting (TTT_SERIES_GAME (sitting->game)), pair);
  ttt_store_save (sitting->store, alone);
  load_history (sitting->store);
  return folder;
}

/* Resets or removes A. With "undo" in @deed, the fault waits for that. */
static void
erase (const char *folder, const char *deed, Fault kind, int n_writes)
{
  g_autoptr (Sitting) sitting = sitting_launch (folder);
  g_autoptr (TttPlayer) person = ttt_player_new_person ("A", NULL);
  g_autoptr (TttErasure) erasure = NULL;
  TttHistory *history = load_history (sitting->store);
  gboolean undoes = strstr (deed, "undo") != NULL;

  ttt_game_set_paused (sitting->game, TRUE);
  sitting_look (sitting);
  arm (undoes ? FAULT_NONE : kind, n_writes);
  erasure = strstr (deed, "remove") != NULL ? ttt_erasure_remove (sitting->game, history, person)
                                            : ttt_erasure_reset (sitting->game, person);
  ttt_store_flush (sitting->store);

  if (undoes)
    {
      arm (kind, n_writes);
      ttt_erasure_undo (erasure);
      ttt_store_flush (sitting->store);
    }

  g_atomic_int_set (&fault, FAULT_NONE);
}

/* A's stars, and how many matches A has under way and the history has, at the next launch. */
static char *
describe_family (const char *folder)
{
  g_autoptr (Sitting) sitting = sitting_launch (folder);
  g_autoptr (TttPlayer) person = ttt_player_new_person ("A", NULL);
  g_autoptr (GPtrArray) unfinished = NULL;

  ttt_game_set_paused (sitting->game, TRUE);
  load_history (sitting->store);
  sitting_look (sitting);
  unfinished = ttt_series_game_list (TTT_SERIES_GAME (sitting->game), person);
  return g_strdup_printf ("%s %d %u %d", ttt_people_knows (sitting->people, person) ? "A" : "-",
                          ttt_people_get_stars (sitting->people, person, "fork"), unfinished->len,
                          count_matches (folder));
}

#define WHOLE_FAMILY "A 2 2 3"

static const char *
get_outcome (const char *deed)
{
  if (strstr (deed, "undo") != NULL)
    return WHOLE_FAMILY;

  return g_str_equal (deed, "remove") ? "- 0 0 1" : "A 0 1 3";
}

static void
test_failure_in_erasure (gconstpointer deed)
{
  for (Fault kind = FAULT_ONCE; kind <= FAULT_LASTING; kind++)
    {
      int n_writes = 0;
      gboolean struck;

      do
        {
          g_autoptr (Folder) folder = make_family ();
          g_autofree char *found = NULL;

          erase (folder, deed, kind, n_writes++);
          struck = has_struck ();
          found = describe_family (folder);
          g_assert_cmpstr (found, ==, get_outcome (deed));
        }
      while (struck);

      g_assert_cmpint (n_writes, >, 3);
    }
}

/* It happened, or it did not. */
static void
test_kill_in_erasure (gconstpointer deed)
{
  int n_writes = 0;
  int status;

  do
    {
      g_autoptr (Folder) folder = make_family ();
      g_autofree char *number = g_strdup_printf ("%d", n_writes++);
      const char *argv[] = { program, "--be-killed-erasing", folder, number, deed, NULL };
      g_autofree char *found = NULL;

      g_assert_true (g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, NULL,
                                   NULL, &status, NULL));
      g_assert_true (status == 0 || status == SIGKILL);

      found = describe_family (folder);
      if (status == 0 || !g_str_equal (found, WHOLE_FAMILY))
        g_assert_cmpstr (found, ==, get_outcome (deed));
    }
  while (status != 0);

  g_assert_cmpint (n_writes, >, 3);
  g_test_message ("killed at each of %d writes", n_writes - 1);
}

/* Nothing is left to wake the process. */
static void
assert_no_timer (void)
{
  GPollFD fds[4];
  int priority;
  int timeout;

  g_assert_true (g_main_context_acquire (NULL));
  g_main_context_prepare (NULL, &priority);
  g_main_context_query (g_main_context_default (), priority, &timeout, fds, G_N_ELEMENTS (fds));
  g_main_context_release (NULL);
  g_assert_cmpint (timeout, ==, -1);
}

static void
test_resumes_by_itself (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (TttStore) store = launch (folder);
  int n_changes = 0;

  put_text (folder, CURRENT, DAMAGED);
  g_signal_connect_swapped (store, "notify::problem", G_CALLBACK (count_change), &n_changes);
  arm (FAULT_LASTING, 0);
  for (int save = 0; save < N_SAVES; save++)
    save_and_wait (store, save);

  g_assert_cmpint (n_changes, ==, 1);
  g_assert_cmpstr (ttt_store_get_problem (store), ==,
                   "This match is not being saved: the disk is full.");

  arm (FAULT_NONE, 0);
  while (ttt_store_get_problem (store) != NULL)
    g_main_context_iteration (NULL, TRUE);

  assert_folder (folder, N_SAVES, 2);
  g_assert_cmpint (n_changes, ==, 2);
  assert_no_timer ();
}

static void
test_last_match_turns_up (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (TttMatch) match = make_match ("Ann", "Ben", 0, X_WINS);
  g_autoptr (TttStore) store = NULL;

  put_text (folder, LAST, DAMAGED);
  arm (FAULT_LASTING, 0);
  store = launch (folder);
  g_assert_null (ttt_store_get_last_match (store));

  arm (FAULT_NONE, 0);
  put_match (folder, LAST, match);
  ttt_store_flush (store);
  assert_file (folder, LAST, match);
  assert_same_match (ttt_store_get_last_match (store), match);
}

static void
test_slow_disk_catches_up (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (TttStore) store = launch (folder);
  g_autoptr (TttMatch) newest = NULL;

  /* The first write waits for this lock, while the other moves queue up behind it. */
  g_mutex_lock (&disk);
  g_atomic_int_set (&n_files_written, 0);
  for (int save = 0; save < SAVES_PER_MATCH - 1; save++)
    {
      g_clear_object (&newest);
      newest = make_save (save);
      ttt_store_save (store, newest);
    }

  g_mutex_unlock (&disk);
  ttt_store_flush (store);
  g_assert_cmpint (g_atomic_int_get (&n_files_written), <=, 2);
  assert_file (folder, CURRENT, newest);
}

static void
test_chmod_refused (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (TttStore) store = launch (folder);
  g_autoptr (TttMatch) second = make_save (1);

  arm (FAULT_NONE, 0);
  save_and_wait (store, 0);
  save_and_wait (store, 1);
  g_assert_null (ttt_store_get_problem (store));
  assert_file (folder, CURRENT, second);
  g_assert_cmpint (count_files (folder, ".", ""), ==, 1);
}

static void
try_again (TttStore *store)
{
  int n_tries = 0;

  g_signal_connect_swapped (store, "tried", G_CALLBACK (count_change), &n_tries);
  ttt_store_try_again (store);
  while (n_tries == 0)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handlers_disconnect_by_data (store, &n_tries);
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer kept)
{
  g_set_object ((GAsyncResult **) kept, result);
}

/* A finished match, and the next one under way. Their copies would have the same name. */
static void
test_unsaved (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (Folder) stick = folder_new ();
  g_autoptr (GFile) place = g_file_new_for_path (stick);
  g_autoptr (TttStore) store = launch (folder);
  g_autoptr (TttMatch) finished = make_save (SAVES_PER_MATCH - 1);
  g_autoptr (TttMatch) begun = make_save (SAVES_PER_MATCH + 2);
  g_autoptr (GPtrArray) unsaved = NULL;
  g_autoptr (GPtrArray) left = NULL;
  g_autoptr (GAsyncResult) result = NULL;

  put_text (stick, "Ann vs Ben 2026-12-25.json", "mine");
  arm (FAULT_LASTING, 0);
  for (int save = 0; save <= SAVES_PER_MATCH + 2; save++)
    save_and_wait (store, save);
  try_again (store);
  unsaved = ttt_store_list_unsaved (store);
  g_assert_cmpuint (unsaved->len, ==, 2);

  arm (FAULT_NONE, 0);
  try_again (store);
  left = ttt_store_list_unsaved (store);
  g_assert_cmpuint (left->len, ==, 0);
  assert_file (folder, CURRENT, begun);

  ttt_unsaved_list_save_async (unsaved, place, keep_result, &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (ttt_unsaved_list_save_finish (place, result, NULL));
  g_assert_cmpint (count_copies (stick, "mine"), ==, 1);
  assert_file (stick, "Ann vs Ben 2026-12-25 (2).json", begun);
  assert_file (stick, "Ann vs Ben 2026-12-25 (3).json", finished);
}

/* With no main loop running, a write that has failed is tried again only by waiting for it. */
static void
test_only_a_lost_display_waits (void)
{
  static const char *const last_words[] = {
    "Lost connection to Wayland compositor.",
    "Error flushing display: Broken pipe",
    "Error reading events from display: Connection reset by peer",
    "Error 71 (Protocol error) dispatching to Wayland display.",
  };
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (TttStore) store = launch (folder);
  g_autoptr (TttMatch) saved = NULL;

  g_assert_true (g_main_context_acquire (NULL));
  ttt_logout_protect (store);
  for (int i = 0; i < (int) G_N_ELEMENTS (last_words); i++)
    {
      arm (FAULT_LASTING, 0);
      save_and_wait (store, i);
      arm (FAULT_NONE, 0);

      g_log_structured ("Gtk", G_LOG_LEVEL_MESSAGE, "MESSAGE", "%s", last_words[i]);
      g_log_structured ("Gdk", G_LOG_LEVEL_MESSAGE, "MESSAGE", "Unable to load a cursor");
      assert_file (folder, CURRENT, saved);

      g_log_structured ("Gdk", G_LOG_LEVEL_MESSAGE, "MESSAGE", "%s", last_words[i]);
      g_clear_object (&saved);
      saved = make_save (i);
      assert_file (folder, CURRENT, saved);
    }
  g_main_context_release (NULL);
}

int
main (int argc, char **argv)
{
  static const Fault once = FAULT_ONCE;
  static const Fault lasting = FAULT_LASTING;

  if (argc == 4 && g_str_equal (argv[1], "--be-killed"))
    return be_killed (argv[2], (int) g_ascii_strtoll (argv[3], NULL, 10));
  if (argc == 4 && g_str_equal (argv[1], "--be-killed-in-turns"))
    return be_killed_in_turns (argv[2], (int) g_ascii_strtoll (argv[3], NULL, 10));
  if (argc == 5 && g_str_equal (argv[1], "--be-killed-erasing"))
    {
      erase (argv[2], argv[4], FAULT_KILL, (int) g_ascii_strtoll (argv[3], NULL, 10));
      return 0;
    }

  program = argv[0];
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/faults/resumes-by-itself", test_resumes_by_itself);
  g_test_add_func ("/faults/last-match-turns-up", test_last_match_turns_up);
  g_test_add_func ("/faults/slow-disk-catches-up", test_slow_disk_catches_up);
  g_test_add_func ("/faults/chmod-refused", test_chmod_refused);
  g_test_add_func ("/faults/unsaved", test_unsaved);
  g_test_add_func ("/faults/only-a-lost-display-waits", test_only_a_lost_display_waits);
  g_test_add_data_func ("/faults/once", &once, test_failure);
  g_test_add_data_func ("/faults/lasting", &lasting, test_failure);
  g_test_add_func ("/faults/kill", test_kill);
  g_test_add_data_func ("/faults/turns/once", &once, test_failure_in_turns);
  g_test_add_data_func ("/faults/turns/lasting", &lasting, test_failure_in_turns);
  g_test_add_func ("/faults/turns/kill", test_kill_in_turns);
  g_test_add_data_func ("/faults/reset/failure", "reset", test_failure_in_erasure);
  g_test_add_data_func ("/faults/reset/undo", "reset, undo", test_failure_in_erasure);
  g_test_add_data_func ("/faults/reset/kill", "reset", test_kill_in_erasure);
  g_test_add_data_func ("/faults/removal/failure", "remove", test_failure_in_erasure);
  g_test_add_data_func ("/faults/removal/undo", "remove, undo", test_failure_in_erasure);
  g_test_add_data_func ("/faults/removal/kill", "remove", test_kill_in_erasure);

  return g_test_run ();
}
