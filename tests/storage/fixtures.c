#include "fixtures.h"

#include <stdio.h>
#include <unistd.h>

#include "storage/ttt-match-file.h"
#include "storage/ttt-match-json.h"

/* Stands in for the C library's. Syncing matters only in a power cut, which no test makes, and
 * waiting for the disk would be most of the tests' time. */
int
fsync (int fd)
{
  return 0;
}

Folder *
folder_new (void)
{
  Folder *folder = g_dir_make_tmp ("tic-tac-toe-XXXXXX", NULL);

  g_assert_nonnull (folder);
  return folder;
}

void
folder_free (Folder *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    folder_free (g_build_filename (folder, name, NULL));

  g_assert_no_errno (remove (folder));
  g_free (folder);
}

void
put_text (const char *folder, const char *file, const char *text)
{
  g_autofree char *path = g_build_filename (folder, file, NULL);
  g_autofree char *parent = g_path_get_dirname (path);
  FILE *stream;

  g_assert_no_errno (g_mkdir_with_parents (parent, 0700));
  stream = fopen (path, "w");
  g_assert_nonnull (stream);
  fputs (text, stream);
  g_assert_no_errno (fclose (stream));
}

void
put_match (const char *folder, const char *file, TttMatch *match)
{
  g_autofree char *text = ttt_match_json_write (match);

  put_text (folder, file, text);
}

int
count_files (const char *folder, const char *file, const char *prefix)
{
  g_autofree char *path = g_build_filename (folder, file, NULL);
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  const char *name;
  int count = 0;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    count += g_str_has_prefix (name, prefix);

  return count;
}

int
count_copies (const char *folder, const char *text)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;
  int count = 0;

  while ((name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autofree char *held = NULL;

      count += g_file_get_contents (path, &held, NULL, NULL) && g_str_equal (held, text);
    }

  return count;
}

void
assert_file (const char *folder, const char *file, TttMatch *match)
{
  g_autofree char *path = g_build_filename (folder, file, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (TttMatch) stored = ttt_match_file_load_path (path, &error);

  if (match == NULL)
    {
      g_assert_error (error, TTT_FILE_ERROR, TTT_FILE_ERROR_MISSING);
      return;
    }

  g_assert_no_error (error);
  assert_same_match (stored, match);
}

static void
assert_same_player (TttPlayer *a, TttPlayer *b)
{
  g_assert_true (ttt_player_equal (a, b));
  g_assert_cmpstr (ttt_player_get_name (a), ==, ttt_player_get_name (b));
  g_assert_cmpint (ttt_player_get_step (a), ==, ttt_player_get_step (b));
}

void
assert_same_match (TttMatch *a, TttMatch *b)
{
  const TttSetup *first;
  const TttSetup *second;

  g_assert_nonnull (a);
  g_assert_nonnull (b);
  first = ttt_match_get_setup (a);
  second = ttt_match_get_setup (b);

  assert_same_player (first->x, second->x);
  assert_same_player (first->o, second->o);
  g_assert_cmpint (first->variant, ==, second->variant);
  g_assert_cmpint (first->starter, ==, second->starter);
  g_assert_cmpint (first->first, ==, second->first);
  g_assert_cmpint (first->goal, ==, second->goal);
  g_assert_cmpint (first->streak, ==, second->streak);
  g_assert_cmpmem (&first->score, sizeof (TttScore), &second->score, sizeof (TttScore));
  g_assert_cmpint (first->started == NULL, ==, second->started == NULL);
  g_assert_true (first->started == NULL || g_date_time_equal (first->started, second->started));

  g_assert_cmpint (ttt_match_get_n_moves (a), ==, ttt_match_get_n_moves (b));
  for (int step = 1; step <= ttt_match_get_n_moves (a); step++)
    g_assert_cmpint (ttt_position_get_last_move (ttt_match_get_position_at (a, step)), ==,
                     ttt_position_get_last_move (ttt_match_get_position_at (b, step)));
}

char *
sample_path (const char *folder, const char *file)
{
  return g_build_filename (SAMPLES, folder, file, NULL);
}

TttMatch *
make_match (const char *x, const char *o, int minute, const char *moves)
{
  g_autoptr (GDateTime) day = g_date_time_new_utc (2026, 12, 25, 0, 0, 0);
  g_autoptr (GDateTime) started = minute >= 0 ? g_date_time_add_minutes (day, minute) : NULL;
  g_autoptr (TttPlayer) x_player =
      x != NULL ? ttt_player_new_person (x, NULL) : ttt_player_new_computer (TTT_LEVEL_EASY);
  g_autoptr (TttPlayer) o_player = ttt_player_new_person (o, NULL);
  TttMatch *match = ttt_match_new (
      &(TttSetup){ .x = x_player, .o = o_player, .first = TTT_SIDE_X, .started = started });

  for (const char *p = moves; *p != '\0'; p++)
    g_assert_true (ttt_match_play (match, *p - '0', NULL));

  return match;
}

TttStore *
launch (const char *folder)
{
  TttStore *store = ttt_store_new (folder);
  g_autoptr (TttMatch) match = ttt_store_resume (store);

  ttt_store_flush (store);
  return store;
}

void
wait_for_history (TttHistory *history)
{
  while (ttt_history_get_loading (history))
    g_main_context_iteration (NULL, TRUE);
}

TttHistory *
load_history (TttStore *store)
{
  TttHistory *history = ttt_store_get_history (store);

  ttt_history_load (history);
  wait_for_history (history);
  return history;
}
