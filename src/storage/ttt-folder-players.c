/* The part of TttFolder that has the players' file. */

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "storage/ttt-file.h"
#include "storage/ttt-folder-private.h"
#include "storage/ttt-players-json.h"

GBytes *
ttt_folder_read_players (TttFolder *self, GError **error)
{
  g_autofree char *path = ttt_folder_build_path (self, TTT_FOLDER_PLAYERS);
  g_autoptr (GBytes) bytes = ttt_file_read (path, TTT_MAX_PLAYERS_SIZE + 1, error);

  if (bytes == NULL || g_bytes_get_size (bytes) <= TTT_MAX_PLAYERS_SIZE)
    return g_steal_pointer (&bytes);

  ttt_file_error_invalid (error, _ ("the file is too large"));
  return NULL;
}

/* The old file is copied, not moved, so that no kill leaves the folder without players. */
static gboolean
mend_players (TttFolder *self, GBytes *stored, const char *text, const char *flaws, GError **error)
{
  g_autofree char *name = ttt_folder_make_set_aside_name (TTT_FOLDER_PLAYERS);
  g_autofree char *old = g_strndup (g_bytes_get_data (stored, NULL), g_bytes_get_size (stored));

  if (!ttt_folder_write_text (self, name, old, error))
    return FALSE;
  if (!ttt_folder_write_text (self, TTT_FOLDER_PLAYERS, text, error))
    {
      ttt_folder_remove_file (self, name, NULL);
      return FALSE;
    }

  g_async_queue_push (
      self->notices,
      /* Translators: what is wrong in a file, then the name of a copy of it. */
      g_strdup_printf (_ ("Part of the list of players was left out (%s). The rest is kept, and "
                          "the file as it was is “%s”."),
                       flaws, name));
  return TRUE;
}

/* A file that the game would not have written so may hold somebody's comments or keys. */
static gboolean
back_up_if_edited (TttFolder *self, GBytes *stored, GError **error)
{
  g_autofree char *old = g_strndup (g_bytes_get_data (stored, NULL), g_bytes_get_size (stored));
  g_autofree char *flaws = NULL;
  g_autoptr (TttRoster) roster = ttt_players_json_read (old, strlen (old), &flaws, NULL);
  g_autofree char *own = ttt_players_json_write (roster, TTT_MAX_PLAYERS_SIZE);

  return g_str_equal (old, own) || ttt_folder_write_text (self, TTT_FOLDER_PLAYERS "~", old, error);
}

static gboolean
merge_players (TttFolder *self, TttMergeFunc merge, gpointer data, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) stored = ttt_folder_read_players (self, &cause);
  g_autofree char *flaws = NULL;
  g_autofree char *text = stored != NULL ? merge (stored, data, &flaws, &cause) : NULL;

  if (cause != NULL)
    {
      if (!is_missing (cause) && !ttt_folder_set_aside (self, TTT_FOLDER_PLAYERS, cause, error))
        return FALSE;
      text = merge (NULL, data, &flaws, NULL);
    }

  if (text != NULL && strlen (text) > TTT_MAX_PLAYERS_SIZE)
    return ttt_file_error_invalid (error, _ ("the file is too large"));
  if (flaws != NULL)
    return mend_players (self, stored, text, flaws, error);
  if (text != NULL && cause == NULL && !back_up_if_edited (self, stored, error))
    return FALSE;

  return text == NULL || ttt_folder_write_text (self, TTT_FOLDER_PLAYERS, text, error);
}

gboolean
ttt_folder_merge_players (TttFolder *self, TttMergeFunc merge, gpointer data, GError **error)
{
  int lock = g_open (self->path, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);
  gboolean ok;

  /* With no folder yet, or on a file system with no locks, work goes on without one. */
  if (lock < 0)
    return merge_players (self, merge, data, error);

  ok = flock (lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
  if (ok)
    ok = merge_players (self, merge, data, error);
  else
    g_set_error_literal (error, TTT_FILE_ERROR, TTT_FILE_ERROR_LOCKED,
                         /* Translators: why the players are not being saved. */
                         _ ("another program has locked their file"));
  close (lock);

  return ok;
}
