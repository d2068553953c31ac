/* The part of TttFolder that has the match on the board, the last one and the history. */

#include <string.h>

#include "storage/ttt-file.h"
#include "storage/ttt-folder-private.h"
#include "storage/ttt-match-file.h"
#include "storage/ttt-match-id.h"
#include "storage/ttt-match-json.h"
#include "storage/ttt-matches.h"

/* Names the finished match in the current file, once it has left the history. */
#define DELETED_NOTE "deleted-match"

/* Only the match on the board may be unfinished. */
static TttMatch *
read_match (TttFolder *self, const char *file, GError **error)
{
  g_autofree char *path = ttt_folder_build_path (self, file);

  return g_str_equal (file, TTT_FOLDER_CURRENT) ? ttt_match_file_load_path (path, error)
                                                : ttt_matches_read (self->path, file, error);
}

/* Leaves @match NULL where @file is missing or damaged. */
static gboolean
open_match (TttFolder *self, const char *file, TttMatch **match, GError **error)
{
  g_autoptr (GError) cause = NULL;

  *match = read_match (self, file, &cause);
  return !could_not_open (cause, error);
}

/* Reads @file before it is replaced, since anybody may have changed it meanwhile, and moves it out
 * of harm's way if it is damaged. Leaves @match NULL where there is nothing there now. */
static gboolean
inspect (TttFolder *self, const char *file, TttMatch **match, GError **error)
{
  g_autoptr (GError) cause = NULL;

  *match = read_match (self, file, &cause);
  return *match != NULL || is_missing (cause) || ttt_folder_set_aside (self, file, cause, error);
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
         (is_noted || ttt_folder_write_text (self, DELETED_NOTE, id, error));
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
ttt_folder_adopt_current (TttFolder *self, TttMatch *current)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  g_clear_object (&self->current);
  self->current = ttt_match_copy (current);
}

gboolean
ttt_folder_is_own (TttFolder *self, TttMatch *current)
{
  g_autofree char *id = ttt_match_id_new (current);
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return ttt_match_id_matches (self->current, id);
}

/* A file that was deleted comes back as it was, with whatever somebody had typed in it. */
static gboolean
write_record (TttFolder *self, const char *file, TttMatch *match, const char *id, GError **error)
{
  const char *text = g_hash_table_lookup (self->removed, file);
  g_autoptr (TttMatch) held = text != NULL ? ttt_match_json_read (text, strlen (text), NULL) : NULL;

  return ttt_match_id_matches (held, id) ? ttt_folder_write_text (self, file, text, error)
                                         : ttt_folder_write_match (self, file, match, error);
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
      (old == NULL && !write_record (self, file, match, id, error)))
    return FALSE;
  if (old != NULL && !g_str_equal (name, id) && !ttt_match_id_matches (old, id))
    return ttt_folder_record (self, id, match, error);

  return check_note (self, match, &is_noted, error) &&
         (!is_noted || ttt_folder_remove_file (self, DELETED_NOTE, error));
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
ttt_folder_secure_current (TttFolder *self, TttMatch **current, GError **error)
{
  return inspect (self, TTT_FOLDER_CURRENT, current, error) && rescue (self, *current, error);
}

gboolean
ttt_folder_write_current (TttFolder *self, TttMatch *match, GError **error)
{
  gboolean is_deleted = ttt_folder_is_deleted (self, match);

  if ((is_deleted && !write_note (self, match, error)) ||
      !ttt_folder_write_match (self, TTT_FOLDER_CURRENT, match, error))
    return FALSE;

  /* A note that stays behind names a match that is gone, and does no harm. */
  if (!is_deleted)
    ttt_folder_remove_file (self, DELETED_NOTE, NULL);

  ttt_folder_adopt_current (self, match);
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
          ttt_folder_set_aside (self, TTT_FOLDER_LAST, NULL, error));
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

  self->knows_last = ttt_folder_write_match (self, TTT_FOLDER_LAST, match, error);
  return self->knows_last;
}

gboolean
ttt_folder_recover (TttFolder *self, TttMatch **last, GError **error)
{
  g_autoptr (TttMatch) current = NULL;
  gboolean counts;

  if (!ttt_folder_secure_current (self, &current, error) ||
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
  g_autofree char *path = ttt_folder_build_path (self, file);
  g_autoptr (GBytes) bytes = ttt_file_read (path, TTT_MAX_FILE_SIZE + 1, &cause);
  gsize size = 0;
  const char *text = bytes != NULL ? g_bytes_get_data (bytes, &size) : NULL;
  g_autoptr (TttMatch) held = text != NULL ? ttt_match_json_read (text, size, NULL) : NULL;
  /* A file that has changed since it was listed is not the one that the player chose. */
  gboolean is_there = ttt_match_id_matches (held, id) && ttt_folder_is_deleted (self, held);

  if (could_not_open (cause, error))
    return FALSE;
  if (is_there)
    g_hash_table_insert (self->removed, g_strdup (file), g_strndup (text, size));

  /* Without the note, the next launch would record the match on the board again. Where there is no
   * room to write one, the match's own file becomes the note. */
  if (ttt_match_id_matches (current, id) && !write_note (self, current, is_there ? NULL : error))
    return is_there && ttt_folder_move_file (self, file, DELETED_NOTE, error);

  return !is_there || ttt_folder_remove_file (self, file, error);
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
  if (ttt_folder_is_deleted (self, last) && !ttt_folder_remove_file (self, TTT_FOLDER_LAST, error))
    return FALSE;

  for (guint i = 0; i < entries->len; i++)
    ok &= delete_entry (self, entries->pdata[i], current, ok ? error : NULL);

  return ok;
}
