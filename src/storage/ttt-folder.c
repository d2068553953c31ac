#include "storage/ttt-folder-private.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "storage/ttt-file.h"
#include "storage/ttt-match-id.h"
#include "storage/ttt-match-json.h"

TttFolder *
ttt_folder_new (const char *path)
{
  TttFolder *self = g_new0 (TttFolder, 1);

  self->path = path != NULL ? g_strdup (path)
                            : g_build_filename (g_get_user_data_dir (), "tic-tac-toe", NULL);
  self->matches = ttt_folder_build_path (self, TTT_FOLDER_MATCHES);
  self->notices = g_async_queue_new_full (g_free);
  self->deleted = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->removed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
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
  g_hash_table_unref (self->removed);
  g_clear_object (&self->current);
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

gboolean
ttt_folder_write_text (TttFolder *self, const char *file, const char *text, GError **error)
{
  g_autofree char *path = ttt_folder_build_path (self, file);
  g_autofree char *parent = g_path_get_dirname (path);

  return ttt_file_make_folder (parent, error) && ttt_file_write (path, text, error);
}

gboolean
ttt_folder_write_match (TttFolder *self, const char *file, TttMatch *match, GError **error)
{
  g_autofree char *text = ttt_match_json_write (match);

  return ttt_folder_write_text (self, file, text, error);
}

gboolean
ttt_folder_remove_file (TttFolder *self, const char *file, GError **error)
{
  g_autofree char *path = ttt_folder_build_path (self, file);

  return ttt_file_remove (path, error);
}

gboolean
ttt_folder_move_file (TttFolder *self, const char *file, const char *new_name, GError **error)
{
  g_autofree char *from = ttt_folder_build_path (self, file);
  g_autofree char *to = ttt_folder_build_path (self, new_name);

  return g_rename (from, to) == 0 || ttt_file_error_from_errno (error, errno);
}

static char *
describe_set_aside (const char *file, const GError *cause, const char *new_name)
{
  g_autofree char *name = ttt_file_error_quote (new_name, G_MAXINT);

  if (g_str_equal (file, TTT_FOLDER_PLAYERS))
    /* Translators: what is wrong with a file, then its new name. */
    return g_strdup_printf (
        /* Translators: what is wrong with a file, then its new name. */
        _ ("The list of players could not be read (%s). It was set aside as “%s”."), cause->message,
        name);
  if (cause == NULL)
    /* Translators: %s is the name of a file. */
    return g_strdup_printf (
        /* Translators: %s is the file's new name. */
        _ ("A saved match turned up after the game had opened. It was set aside as “%s”."), name);
  if (g_error_matches (cause, TTT_FILE_ERROR, TTT_FILE_ERROR_NEWER))
    /* Translators: %s is the name of a file. */
    return g_strdup_printf (
        /* Translators: %s is the file's new name. */
        _ ("A saved match is from a newer version of the game. It was set aside as “%s”."), name);

  /* Translators: what is wrong with a file, then its new name. */
  return g_strdup_printf (_ ("A saved match could not be read (%s). It was set aside as “%s”."),
                          cause->message, name);
}

char *
ttt_folder_make_set_aside_name (const char *file)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autofree char *day = g_date_time_format (now, "%F");
  g_autofree char *base = g_path_get_basename (file);
  g_autofree char *unique = g_uuid_string_random ();

  return g_strdup_printf ("set-aside-%s-%.13s-%.100s", day, unique, base);
}

gboolean
ttt_folder_set_aside (TttFolder *self, const char *file, const GError *cause, GError **error)
{
  g_autofree char *name = ttt_folder_make_set_aside_name (file);
  g_autoptr (GError) failure = NULL;

  if (could_not_open (cause, error))
    return FALSE;

  if (ttt_folder_move_file (self, file, name, &failure))
    g_async_queue_push (self->notices, describe_set_aside (file, cause, name));
  else if (!is_missing (failure)) /* else another copy of the game was quicker */
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return FALSE;
    }

  return TRUE;
}
