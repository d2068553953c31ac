#include "storage/ttt-folder.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "storage/ttt-file.h"
#include "storage/ttt-match-file.h"
#include "storage/ttt-match-id.h"
#include "storage/ttt-match-json.h"
#include "storage/ttt-matches.h"

/* Names the finished match in the current file, once it has left the history. */
#define DELETED_NOTE "deleted-match"

struct _TttFolder
{
  char *path;
  char *matches;
  GAsyncQueue *notices;

  GMutex lock;
  GHashTable *deleted; /* ids, guarded by the lock */

  /* Whether these files have been read or written since the launch. If not, the folder may have
   * been out of reach then, and what is there now is not the game's to replace. */
  gboolean knows_current;
  gboolean knows_last;
};

TttFolder *
ttt_folder_new (const char *path)
{
  TttFolder *self = g_new0 (TttFolder, 1);

  self->path = path != NULL ? g_strdup (path)
                            : g_build_filename (g_get_user_data_dir (), "tic-tac-toe", NULL);
  self->matches = ttt_folder_build_path (self, TTT_FOLDER_MATCHES);
  self->notices = g_async_queue_new_full (g_free);
  self->deleted = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_mutex_init (&self->lock);

  return self;
}

void
ttt_folder_free (TttFolder *self)
{
  g_free (self->path);
  g_free (self->matches);
  g_async_queue_unref (self->notices);
  g_hash_table_unref (self->deleted);
  g_mutex_clear (&self->lock);
  g_free (self);
}

char *
ttt_folder_build_path (TttFolder *self, const char *file)
{
  return g_build_filename (self->path, file, NULL);
}

void
ttt_folder_set_deleted (TttFolder *self, const char *id, gboolean deleted)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  if (deleted)
    g_hash_table_add (self->deleted, g_strdup (id));
  else
    g_hash_table_remove (self->deleted, id);
}

gboolean
ttt_folder_is_deleted (TttFolder *self, TttMatch *match)
{
  g_autofree char *id = match != NULL ? ttt_match_id_new (match) : NULL;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return id != NULL && g_hash_table_contains (self->deleted, id);
}

char *
ttt_folder_take_notice (TttFolder *self)
{
  return g_async_queue_try_pop (self->notices);
}

/* Only the match on the board may be unfinished. */
static TttMatch *
read_match (TttFolder *self, const char *file, GError **error)
{
  g_autofree char *path = ttt_folder_build_path (self, file);

  return g_str_equal (file, TTT_FOLDER_CURRENT) ? ttt_match_file_load_path (path, error)
                                                : ttt_matches_read (self->path, file, error);
}

static gboolean
write_text (TttFolder *self, const char *file, const char *text, GError **error)
{
  g_autofree char *path = ttt_folder_build_path (self, file);
  g_autofree char *parent = g_path_get_dirname (path);

  return ttt_file_make_folder (parent, error) && ttt_file_write (path, text, error);
}

static gboolean
write_match (TttFolder *self, const char *file, TttMatch *match, GError **error)
{
  g_autofree char *text = ttt_match_json_write (match);

  return write_text (self, file, text, error);
}

static gboolean
remove_file (TttFolder *self, const char *file, GError **error)
{
  g_autofree char *path = ttt_folder_build_path (self, file);

  return ttt_file_remove (path, error);
}

static gboolean
move_file (TttFolder *self, const char *file, const char *new_name, GError **error)
{
  g_autofree char *from = ttt_folder_build_path (self, file);
  g_autofree char *to = ttt_folder_build_path (self, new_name);

  return g_rename (from, to) == 0 || ttt_file_error_from_errno (error, errno);
}

static gboolean
is_missing (const GError *error)
{
  return g_error_matches (error, TTT_FILE_ERROR, TTT_FILE_ERROR_MISSING);
}

/* Such a file is not damaged: the work fails, and is tried again. Sets @error if it returns TRUE.
 */
static gboolean
could_not_open (const GError *cause, GError **error)
{
  if (!g_error_matches (cause, TTT_FILE_ERROR, TTT_FILE_ERROR_SYSTEM))
    return FALSE;

  g_propagate_error (error, g_error_copy (cause));
  return TRUE;
}

/* Leaves @match NULL where @file is missing or damaged. */
static gboolean
open_match (TttFolder *self, const char *file, TttMatch **match, GError **error)
{
  g_autoptr (GError) cause = NULL;

  *match = read_match (self, file, &cause);
  return !could_not_open (cause, error);
}

static char *
describe_set_aside (const char *file, const GError *cause, const char *new_name)
{
  g_autofree char *name = ttt_file_error_quote (new_name, G_MAXINT);

  if (g_str_equal (file, TTT_FOLDER_PLAYERS))
    /* Translators: what is wrong with a file, then its new name. */
    return g_strdup_printf (
        _ ("The list of players could not be read (%s). It was set aside as “%s”."), cause->message,
        name);
  if (cause == NULL)
    /* Translators: %s is the name of a file. */
    return g_strdup_printf (
        _ ("A saved match turned up after the game had opened. It was set aside as “%s”."), name);
  if (g_error_matches (cause, TTT_FILE_ERROR, TTT_FILE_ERROR_NEWER))
    /* Translators: %s is the name of a file. */
    return g_strdup_printf (
        _ ("A saved match is from a newer version of the game. It was set aside as “%s”."), name);

  /* Translators: what is wrong with a file, then its new name. */
  return g_strdup_printf (_ ("A saved match could not be read (%s). It was set aside as “%s”."),
                          cause->message, name);
}

static char *
make_set_aside_name (const char *file)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autofree char *day = g_date_time_format (now, "%F");
  g_autofree char *base = g_path_get_basename (file);
  g_autofree char *unique = g_uuid_string_random ();

  return g_strdup_printf ("set-aside-%s-%.13s-%.100s", day, unique, base);
}

/* Moves @file to a name that nothing has had, and tells the player. A NULL @cause means that the
 * file is sound, but was never loaded. Fails for a file that merely could not be opened. */
static gboolean
set_aside (TttFolder *self, const char *file, const GError *cause, GError **error)
{
  g_autofree char *name = make_set_aside_name (file);
  g_autoptr (GError) failure = NULL;

  if (could_not_open (cause, error))
    return FALSE;

  if (move_file (self, file, name, &failure))
    g_async_queue_push (self->notices, describe_set_aside (file, cause, name));
  else if (!is_missing (failure)) /* else another copy of the game was quicker */
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return FALSE;
    }

  return TRUE;
}

/* Reads @file before it is replaced, since anybody may have changed it meanwhile, and moves it out
 * of harm's way if it is damaged. Leaves @match NULL where there is nothing there now. */
static gboolean
inspect (TttFolder *self, const char *file, TttMatch **match, GError **error)
{
  g_autoptr (GError) cause = NULL;

  *match = read_match (self, file, &cause);
  return *match != NULL || is_missing (cause) || set_aside (self, file, cause, error);
}

/* The note holds the match's id or, after a deletion on a full disk, the match itself. */
static gboolean
check_note (TttFolder *self, TttMatch *match, gboolean *is_noted, GError **error)
{
  g_autofree char *path = ttt_folder_build_path (self, DELETED_NOTE);
  g_autofree char *id = ttt_match_id_new (match);
  g_autoptr (GBytes) expected = g_bytes_new (id, strlen (id));
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) held = ttt_file_read (path, TTT_MAX_FILE_SIZE, &cause);
  g_autoptr (TttMatch) moved = NULL;

  if (held != NULL)
    moved = ttt_match_json_read (g_bytes_get_data (held, NULL), g_bytes_get_size (held), NULL);

  *is_noted = held != NULL && (g_bytes_equal (held, expected) || ttt_match_id_matches (moved, id));
  return !could_not_open (cause, error);
}

static gboolean
write_note (TttFolder *self, TttMatch *match, GError **error)
{
  g_autofree char *id = ttt_match_id_new (match);
  gboolean is_noted;

  return check_note (self, match, &is_noted, error) &&
         (is_noted || write_text (self, DELETED_NOTE, id, error));
}

/* Finds whether @current, which may be NULL, is finished and belongs in the history. */
static gboolean
check_counts (TttFolder *self, TttMatch *current, gboolean *counts, GError **error)
{
  gboolean is_over = current != NULL && ttt_match_is_over (current);
  gboolean is_noted = FALSE;
  gboolean ok = !is_over || check_note (self, current, &is_noted, error);

  *counts = ok && is_over && !is_noted;
  return ok;
}

TttMatch *
ttt_folder_find_last (TttFolder *self, gboolean search, GError **error)
{
  g_autoptr (TttMatch) current = read_match (self, TTT_FOLDER_CURRENT, NULL);
  g_autoptr (GError) cause = NULL;
  gboolean counts;
  TttMatch *last;

  /* A finished match on the board is the last one, even if a kill kept it out of the last file. */
  if (check_counts (self, current, &counts, NULL) && counts)
    return g_steal_pointer (&current);

  last = read_match (self, TTT_FOLDER_LAST, &cause);
  if (last == NULL && search)
    last = ttt_matches_find_newest (self->matches);

  if (last == NULL && !is_missing (cause))
    {
      g_autofree char *path = ttt_folder_build_path (self, TTT_FOLDER_LAST);
      g_autofree char *shown = ttt_file_error_quote (path, G_MAXINT);

      g_propagate_prefixed_error (error, g_steal_pointer (&cause), "%s: ", shown);
    }

  return last;
}

gboolean
ttt_folder_read_current (TttFolder *self, TttMatch **current, GError **error)
{
  return open_match (self, TTT_FOLDER_CURRENT, current, error);
}

void
ttt_folder_adopt_current (TttFolder *self)
{
  self->knows_current = TRUE;
}

gboolean
ttt_folder_record (TttFolder *self, const char *name, TttMatch *match, GError **error)
{
  g_autofree char *file = g_build_filename (TTT_FOLDER_MATCHES, name, NULL);
  g_autofree char *id = ttt_match_id_new (match);
  g_autoptr (TttMatch) old = NULL;
  gboolean is_noted;

  if (ttt_folder_is_deleted (self, match))
    return TRUE;
  if (!inspect (self, file, &old, error) ||
      (old == NULL && !write_match (self, file, match, error)))
    return FALSE;
  if (old != NULL && !g_str_equal (name, id) && !ttt_match_id_matches (old, id))
    return ttt_folder_record (self, id, match, error);

  return check_note (self, match, &is_noted, error) &&
         (!is_noted || remove_file (self, DELETED_NOTE, error));
}

/* Recording a finished match may have failed, or been cut short, here or in another copy of the
 * game. The current file is never replaced while it is the only copy. */
static gboolean
rescue (TttFolder *self, TttMatch *current, GError **error)
{
  g_autofree char *id = current != NULL ? ttt_match_id_new (current) : NULL;
  gboolean counts;

  return check_counts (self, current, &counts, error) &&
         (!counts || ttt_matches_contain (self->matches, id) ||
          ttt_folder_record (self, id, current, error));
}

gboolean
ttt_folder_write_current (TttFolder *self, TttMatch *match, GError **error)
{
  gboolean is_deleted = ttt_folder_is_deleted (self, match);
  g_autoptr (TttMatch) old = NULL;

  if (!inspect (self, TTT_FOLDER_CURRENT, &old, error) || !rescue (self, old, error) ||
      (old != NULL && !self->knows_current && !set_aside (self, TTT_FOLDER_CURRENT, NULL, error)) ||
      (is_deleted && !write_note (self, match, error)) ||
      !write_match (self, TTT_FOLDER_CURRENT, match, error))
    return FALSE;

  /* A note that stays behind names a match that is gone, and does no harm. */
  if (!is_deleted)
    remove_file (self, DELETED_NOTE, NULL);

  self->knows_current = TRUE;
  return TRUE;
}

/* For a last match that was never loaded: the history may hold it too. */
static gboolean
keep_last (TttFolder *self, const char *id, GError **error)
{
  g_autofree char *file = g_build_filename (TTT_FOLDER_MATCHES, id, NULL);
  g_autoptr (TttMatch) recorded = NULL;

  return open_match (self, file, &recorded, error) &&
         (recorded != NULL || ttt_matches_contain (self->matches, id) ||
          set_aside (self, TTT_FOLDER_LAST, NULL, error));
}

gboolean
ttt_folder_write_last (TttFolder *self, TttMatch *match, GError **error)
{
  g_autoptr (TttMatch) old = NULL;
  g_autofree char *old_id = NULL;

  if (ttt_folder_is_deleted (self, match))
    return TRUE;
  if (!inspect (self, TTT_FOLDER_LAST, &old, error))
    return FALSE;

  old_id = old != NULL ? ttt_match_id_new (old) : NULL;
  if (ttt_match_id_matches (match, old_id))
    return TRUE;
  if (old != NULL && !self->knows_last && !keep_last (self, old_id, error))
    return FALSE;

  self->knows_last = write_match (self, TTT_FOLDER_LAST, match, error);
  return self->knows_last;
}

gboolean
ttt_folder_recover (TttFolder *self, TttMatch **last, GError **error)
{
  g_autoptr (TttMatch) current = NULL;
  gboolean counts;

  if (!inspect (self, TTT_FOLDER_CURRENT, &current, error) || !rescue (self, current, error) ||
      !check_counts (self, current, &counts, error) ||
      !inspect (self, TTT_FOLDER_LAST, last, error))
    return FALSE;

  self->knows_last |= *last != NULL;
  if (counts)
    g_set_object (last, current);
  else if (*last == NULL)
    *last = ttt_matches_find_newest (self->matches);

  return TRUE;
}

/* @current is the match in the current file, or NULL. */
static gboolean
delete_entry (TttFolder *self, TttHistoryEntry *entry, TttMatch *current, GError **error)
{
  const char *id = ttt_history_entry_get_id (entry);
  g_autofree char *file =
      g_build_filename (TTT_FOLDER_MATCHES, ttt_history_entry_get_file (entry), NULL);
  g_autoptr (GError) cause = NULL;
  g_autoptr (TttMatch) held = read_match (self, file, &cause);
  /* A file that has changed since it was listed is not the one that the player chose. */
  gboolean is_there = ttt_match_id_matches (held, id) && ttt_folder_is_deleted (self, held);

  if (could_not_open (cause, error))
    return FALSE;

  /* Without the note, the next launch would record the match on the board again. Where there is no
   * room to write one, the match's own file becomes the note. */
  if (ttt_match_id_matches (current, id) && !write_note (self, current, is_there ? NULL : error))
    return is_there && move_file (self, file, DELETED_NOTE, error);

  return !is_there || remove_file (self, file, error);
}

gboolean
ttt_folder_delete (TttFolder *self, GPtrArray *entries, GError **error)
{
  g_autoptr (TttMatch) current = NULL;
  g_autoptr (TttMatch) last = NULL;
  gboolean ok = TRUE;

  if (!open_match (self, TTT_FOLDER_CURRENT, &current, error) ||
      !open_match (self, TTT_FOLDER_LAST, &last, error))
    return FALSE;

  if (!ttt_folder_is_deleted (self, current))
    g_clear_object (&current);

  /* The history comes last, so that no kill hides a match there and leaves it elsewhere. */
  if (ttt_folder_is_deleted (self, last) && !remove_file (self, TTT_FOLDER_LAST, error))
    return FALSE;

  for (guint i = 0; i < entries->len; i++)
    ok &= delete_entry (self, entries->pdata[i], current, ok ? error : NULL);

  return ok;
}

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
  g_autofree char *name = make_set_aside_name (TTT_FOLDER_PLAYERS);
  g_autofree char *old = g_strndup (g_bytes_get_data (stored, NULL), g_bytes_get_size (stored));

  if (!write_text (self, name, old, error))
    return FALSE;
  if (!write_text (self, TTT_FOLDER_PLAYERS, text, error))
    {
      remove_file (self, name, NULL);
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

static gboolean
merge_players (TttFolder *self, TttMergeFunc merge, gpointer data, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) stored = ttt_folder_read_players (self, &cause);
  g_autofree char *flaws = NULL;
  g_autofree char *text = stored != NULL ? merge (stored, data, &flaws, &cause) : NULL;

  if (cause != NULL)
    {
      if (!is_missing (cause) && !set_aside (self, TTT_FOLDER_PLAYERS, cause, error))
        return FALSE;
      text = merge (NULL, data, &flaws, NULL);
    }

  if (text != NULL && strlen (text) > TTT_MAX_PLAYERS_SIZE)
    return ttt_file_error_invalid (error, _ ("the file is too large"));
  if (flaws != NULL)
    return mend_players (self, stored, text, flaws, error);

  return text == NULL || write_text (self, TTT_FOLDER_PLAYERS, text, error);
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
