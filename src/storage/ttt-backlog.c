/* A finished match reaches the disk in three writes: as the current match, into the history, and
 * as the last match. The first is the commit. A kill before it loses one move; after it, the next
 * launch finds a finished match on the board and does the other two, which are safe to repeat. The
 * current file is never replaced while it is the only copy of a finished match.
 *
 * Deleting goes the other way. The match is marked as deleted if it is on the board, then leaves
 * the last file, and only then the history, so that no kill hides it in one and not the other.
 */

#include "storage/ttt-backlog.h"

#include <glib/gi18n.h>

#include "storage/ttt-folder.h"
#include "storage/ttt-match-id.h"

struct _TttBacklog
{
  char *folder;

  TttMatch *current; /* NULL once written */
  TttMatch *last;
  gboolean last_is_unwritten;
  gboolean current_is_unchecked;
  GHashTable *unwritten; /* name → match, to add to the history */
  GHashTable *doomed;    /* names to remove from it */
  GHashTable *deleted;   /* ids of every match deleted, which nothing may bring back unasked */
  gboolean deleting;

  GStrvBuilder *notices;
};

static GHashTable *
new_match_table (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
}

TttBacklog *
ttt_backlog_new (const char *folder)
{
  TttBacklog *self = g_new0 (TttBacklog, 1);

  self->folder = g_strdup (folder);
  self->unwritten = new_match_table ();
  self->doomed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->deleted = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->notices = g_strv_builder_new ();

  return self;
}

void
ttt_backlog_free (TttBacklog *self)
{
  g_free (self->folder);
  g_clear_object (&self->current);
  g_clear_object (&self->last);
  g_hash_table_unref (self->unwritten);
  g_hash_table_unref (self->doomed);
  g_hash_table_unref (self->deleted);
  g_strv_builder_unref (self->notices);
  g_free (self);
}

/* Returns NULL unless there is a match and it is over. */
static char *
dup_finished_id (TttMatch *match)
{
  return match != NULL && ttt_match_is_over (match) ? ttt_match_id_new (match) : NULL;
}

static gboolean
is_deleted (TttBacklog *self, TttMatch *match)
{
  g_autofree char *id = dup_finished_id (match);

  return id != NULL && g_hash_table_contains (self->deleted, id);
}

static void
note_deleted (TttBacklog *self, TttMatch *match)
{
  char *id = dup_finished_id (match);

  if (id != NULL)
    g_hash_table_add (self->deleted, id);
}

/* Reads @file before it is replaced, since anybody may have changed it meanwhile, and moves it out
 * of harm's way if it cannot be read. Leaves @match NULL where there is nothing there now. */
static gboolean
inspect (TttBacklog *self, const char *file, TttMatch **match, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GError) failure = NULL;
  g_autofree char *new_name = NULL;
  g_autofree char *shown_name = NULL;
  g_autofree char *notice = NULL;

  *match = ttt_folder_read (self->folder, file, &cause);
  if (*match != NULL || g_error_matches (cause, TTT_FILE_ERROR, TTT_FILE_ERROR_MISSING))
    return TRUE;

  new_name = ttt_folder_set_aside (self->folder, file, &failure);
  if (g_error_matches (failure, TTT_FILE_ERROR, TTT_FILE_ERROR_MISSING))
    return TRUE; /* another copy of the game was quicker */
  if (new_name == NULL)
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return FALSE;
    }

  shown_name = ttt_file_error_quote (new_name, G_MAXINT);
  if (g_error_matches (cause, TTT_FILE_ERROR, TTT_FILE_ERROR_NEWER))
    notice = g_strdup_printf (
        /* Translators: %s is the name of a file. */
        _ ("A saved match is from a newer version of the game. It was set aside as “%s”."),
        shown_name);
  else
    /* Translators: what is wrong with a file, then its new name. */
    notice = g_strdup_printf (_ ("A saved match could not be read (%s). It was set aside as “%s”."),
                              cause->message, shown_name);

  g_strv_builder_add (self->notices, notice);
  return TRUE;
}

/* Makes the newest match that is left in the history the last one. */
static void
fall_back (TttBacklog *self)
{
  g_autoptr (TttMatch) newest = ttt_folder_find_newest (self->folder, self->doomed);
  GHashTableIter iter;
  gpointer match;

  g_hash_table_iter_init (&iter, self->unwritten);
  while (g_hash_table_iter_next (&iter, NULL, &match))
    if (newest == NULL || ttt_match_id_compare_starts (ttt_match_get_setup (match)->started,
                                                       ttt_match_get_setup (newest)->started) <= 0)
      g_set_object (&newest, match);

  ttt_backlog_set_last (self, newest);
}

/* Whether the finished match in the current file is in the history, or meant to be out of it. */
static gboolean
is_accounted_for (TttBacklog *self, const char *id)
{
  return g_hash_table_contains (self->deleted, id) ||
         ttt_folder_is_marked_deleted (self->folder, id) || ttt_folder_has_match (self->folder, id);
}

void
ttt_backlog_recover (TttBacklog *self)
{
  g_autoptr (TttMatch) current = ttt_folder_read (self->folder, TTT_FOLDER_CURRENT, NULL);
  g_autoptr (TttMatch) last = ttt_folder_read (self->folder, TTT_FOLDER_LAST, NULL);
  g_autofree char *id = dup_finished_id (current);

  ttt_folder_sweep (self->folder, FALSE);
  self->current_is_unchecked = current == NULL;

  if (id != NULL && !is_accounted_for (self, id))
    ttt_backlog_record (self, id, current);

  if (id != NULL && ttt_folder_is_marked_deleted (self->folder, id))
    note_deleted (self, current);
  else if (id != NULL && !ttt_match_id_matches (last, id))
    ttt_backlog_set_last (self, current);

  if (self->last == NULL && !g_set_object (&self->last, last))
    fall_back (self);
}

void
ttt_backlog_sweep_history (TttBacklog *self)
{
  ttt_folder_sweep (self->folder, TRUE);
}

void
ttt_backlog_set_current (TttBacklog *self, TttMatch *match)
{
  g_set_object (&self->current, match);
}

void
ttt_backlog_set_last (TttBacklog *self, TttMatch *match)
{
  g_set_object (&self->last, match);
  self->last_is_unwritten = TRUE;
}

void
ttt_backlog_record (TttBacklog *self, const char *name, TttMatch *match)
{
  g_autofree char *id = ttt_match_id_new (match);

  g_hash_table_remove (self->deleted, id);
  g_hash_table_remove (self->doomed, name);
  g_hash_table_replace (self->unwritten, g_strdup (name), g_object_ref (match));
}

void
ttt_backlog_delete (TttBacklog *self, const char *name, TttMatch *match)
{
  g_autoptr (TttMatch) last = ttt_folder_read (self->folder, TTT_FOLDER_LAST, NULL);
  g_autofree char *id = ttt_match_id_new (match);

  note_deleted (self, match);
  g_hash_table_remove (self->unwritten, name);
  g_hash_table_add (self->doomed, g_strdup (name));
  self->deleting = TRUE;

  if (ttt_match_id_matches (self->last, id) ||
      (!self->last_is_unwritten && ttt_match_id_matches (last, id)))
    fall_back (self);
}

void
ttt_backlog_delete_all (TttBacklog *self)
{
  g_autoptr (GPtrArray) names = ttt_folder_list_matches (self->folder);
  g_autoptr (TttMatch) current = ttt_folder_read (self->folder, TTT_FOLDER_CURRENT, NULL);
  g_autoptr (TttMatch) last = ttt_folder_read (self->folder, TTT_FOLDER_LAST, NULL);

  for (guint i = 0; i < names->len; i++)
    {
      g_autoptr (TttMatch) match = ttt_folder_read_match (self->folder, names->pdata[i]);

      if (match != NULL)
        g_hash_table_add (self->doomed, g_strdup (names->pdata[i]));
    }

  note_deleted (self, current);
  note_deleted (self, self->current);
  note_deleted (self, last);
  g_hash_table_remove_all (self->unwritten);
  ttt_backlog_set_last (self, NULL);
  self->deleting = TRUE;
}

static gboolean
write_record (TttBacklog *self, const char *name, TttMatch *match, GError **error)
{
  g_autofree char *file = g_build_filename (TTT_FOLDER_MATCHES, name, NULL);
  g_autofree char *id = ttt_match_id_new (match);
  g_autoptr (TttMatch) old = NULL;

  if (!inspect (self, file, &old, error) ||
      (old == NULL && !ttt_folder_write (self->folder, file, match, error)))
    return FALSE;

  return !ttt_folder_is_marked_deleted (self->folder, id) ||
         ttt_folder_remove (self->folder, TTT_FOLDER_DELETED, error);
}

static gboolean
settle_current (TttBacklog *self, GError **error)
{
  g_autoptr (TttMatch) old = NULL;
  g_autofree char *old_id = NULL;
  g_autofree char *id = dup_finished_id (self->current);
  gboolean deleted = is_deleted (self, self->current);

  if (self->current == NULL && !self->current_is_unchecked)
    return TRUE;
  if (!inspect (self, TTT_FOLDER_CURRENT, &old, error))
    return FALSE;

  self->current_is_unchecked = FALSE;
  if (self->current == NULL)
    return TRUE;

  /* Recording it may have failed, or been cut short in another copy of the game. */
  old_id = dup_finished_id (old);
  if (old_id != NULL && !is_accounted_for (self, old_id) &&
      !write_record (self, old_id, old, error))
    return FALSE;

  if ((deleted && !ttt_folder_mark_deleted (self->folder, id, error)) ||
      !ttt_folder_write (self->folder, TTT_FOLDER_CURRENT, self->current, error))
    return FALSE;

  /* A mark that stays behind names a match that is gone, and does no harm. */
  if (!deleted)
    ttt_folder_remove (self->folder, TTT_FOLDER_DELETED, NULL);

  g_clear_object (&self->current);
  return TRUE;
}

static gboolean
settle_records (TttBacklog *self, GError **error)
{
  GHashTableIter iter;
  gpointer name;
  gpointer match;

  g_hash_table_iter_init (&iter, self->unwritten);
  while (g_hash_table_iter_next (&iter, &name, &match))
    {
      if (!write_record (self, name, match, error))
        return FALSE;
      g_hash_table_iter_remove (&iter);
    }

  return TRUE;
}

static gboolean
settle_mark (TttBacklog *self, GError **error)
{
  g_autoptr (TttMatch) current = NULL;
  g_autofree char *id = NULL;

  if (!self->deleting)
    return TRUE;

  current = ttt_folder_read (self->folder, TTT_FOLDER_CURRENT, NULL);
  id = dup_finished_id (current);

  return !is_deleted (self, current) || ttt_folder_mark_deleted (self->folder, id, error);
}

static gboolean
settle_last (TttBacklog *self, GError **error)
{
  g_autoptr (TttMatch) old = NULL;

  if (!self->last_is_unwritten)
    return TRUE;
  if (!inspect (self, TTT_FOLDER_LAST, &old, error))
    return FALSE;

  /* The folder may have been out of reach when it seemed to hold no finished match. */
  if (self->last == NULL && !is_deleted (self, old))
    g_set_object (&self->last, old);

  if (self->last != NULL ? !ttt_folder_write (self->folder, TTT_FOLDER_LAST, self->last, error)
                         : !ttt_folder_remove (self->folder, TTT_FOLDER_LAST, error))
    return FALSE;

  self->last_is_unwritten = FALSE;
  return TRUE;
}

static gboolean
settle_removals (TttBacklog *self, GError **error)
{
  GHashTableIter iter;
  gpointer name;

  g_hash_table_iter_init (&iter, self->doomed);
  while (g_hash_table_iter_next (&iter, &name, NULL))
    {
      g_autofree char *file = g_build_filename (TTT_FOLDER_MATCHES, name, NULL);

      if (!ttt_folder_remove (self->folder, file, error))
        return FALSE;
      g_hash_table_iter_remove (&iter);
    }

  self->deleting = FALSE;
  return TRUE;
}

gboolean
ttt_backlog_settle (TttBacklog *self, GError **error)
{
  /* Trouble with one file is no reason to keep a finished match out of the others. */
  gboolean ok = settle_current (self, error);

  if (!settle_records (self, ok ? error : NULL))
    ok = FALSE;

  return settle_mark (self, ok ? error : NULL) && settle_last (self, ok ? error : NULL) &&
         settle_removals (self, ok ? error : NULL) && ok;
}

TttMatch *
ttt_backlog_get_last (TttBacklog *self)
{
  return self->last;
}

GStrv
ttt_backlog_take_notices (TttBacklog *self)
{
  GStrv notices = g_strv_builder_end (self->notices);

  g_strv_builder_unref (self->notices);
  self->notices = g_strv_builder_new ();

  return notices;
}

GPtrArray *
ttt_backlog_list_written (TttBacklog *self)
{
  g_autoptr (GPtrArray) all = ttt_folder_list_matches (self->folder);
  GPtrArray *names = g_ptr_array_new_full (all->len, g_free);

  for (guint i = 0; i < all->len; i++)
    if (!g_hash_table_contains (self->doomed, all->pdata[i]) &&
        !g_hash_table_contains (self->unwritten, all->pdata[i]))
      g_ptr_array_add (names, g_steal_pointer (&all->pdata[i]));

  return names;
}

GHashTable *
ttt_backlog_list_unwritten (TttBacklog *self)
{
  GHashTable *copy = new_match_table ();
  GHashTableIter iter;
  gpointer name;
  gpointer match;

  g_hash_table_iter_init (&iter, self->unwritten);
  while (g_hash_table_iter_next (&iter, &name, &match))
    g_hash_table_insert (copy, g_strdup (name), g_object_ref (match));

  return copy;
}
