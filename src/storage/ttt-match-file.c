#include "storage/ttt-match-file.h"

#include <glib/gi18n.h>
#include <string.h>

#include "storage/ttt-file.h"
#include "storage/ttt-match-json.h"

/* One byte more than a match may have tells a file that is too large, whatever size it claims. */
#define READ_LIMIT (TTT_MAX_FILE_SIZE + 1)
/* Two names of this many bytes, a date and the ending fit in a file name's 255. */
#define MAX_NAME_BYTES 96

TttMatch *
ttt_match_file_load_path (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = ttt_file_read (path, READ_LIMIT, error);

  if (bytes == NULL)
    return NULL;

  return ttt_match_json_read (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error);
}

/* For a file with no path, as on a network share. */
static TttMatch *
load_remote (GFile *file, GCancellable *cancellable, GError **error)
{
  GFileType type = g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, cancellable);
  g_autoptr (GFileInputStream) stream = NULL;
  g_autoptr (GError) cause = NULL;
  g_autofree char *bytes = g_malloc (READ_LIMIT);
  gsize length;

  if (!ttt_file_require_regular (type != G_FILE_TYPE_SPECIAL, type == G_FILE_TYPE_DIRECTORY, error))
    return NULL;

  stream = g_file_read (file, cancellable, &cause);
  if (stream == NULL || !g_input_stream_read_all (G_INPUT_STREAM (stream), bytes, READ_LIMIT,
                                                  &length, cancellable, &cause))
    {
      ttt_file_error_from_glib (error, cause);
      return NULL;
    }

  return ttt_match_json_read (bytes, length, error);
}

static TttMatch *
load (GFile *file, GCancellable *cancellable, GError **error)
{
  const char *path = g_file_peek_path (file);

  return path != NULL ? ttt_match_file_load_path (path, error)
                      : load_remote (file, cancellable, error);
}

TttMatch *
ttt_match_file_load (GFile *file, GError **error)
{
  g_return_val_if_fail (G_IS_FILE (file), NULL);

  return load (file, NULL, error);
}

static void
load_in_thread (GTask *task, gpointer file, gpointer task_data, GCancellable *cancellable)
{
  GError *error = NULL;
  TttMatch *match = load (file, cancellable, &error);

  if (match != NULL)
    g_task_return_pointer (task, match, g_object_unref);
  else
    g_task_return_error (task, error);
}

void
ttt_match_file_load_async (GFile *file,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (file, cancellable, callback, user_data);

  g_task_set_source_tag (task, ttt_match_file_load_async);
  g_task_run_in_thread (task, load_in_thread);
}

TttMatch *
ttt_match_file_load_finish (GFile *file, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, file), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
save_in_thread (GTask *task, gpointer file, gpointer match, GCancellable *cancellable)
{
  g_autofree char *text = ttt_match_json_write (match);
  GError *error = NULL;

  if (g_task_return_error_if_cancelled (task))
    return;

  if (ttt_file_save (file, text, cancellable, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
ttt_match_file_save_async (GFile *file,
                           TttMatch *match,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (file, cancellable, callback, user_data);

  g_task_set_source_tag (task, ttt_match_file_save_async);
  g_task_set_task_data (task, ttt_match_copy (match), g_object_unref);
  g_task_run_in_thread (task, save_in_thread);
}

gboolean
ttt_match_file_save_finish (GFile *file, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, file), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}

/* Marks that change the direction of text could make a file's ending look like another. */
static gboolean
is_direction_mark (gunichar c)
{
  return c == 0x061c || c == 0x200e || c == 0x200f || (c >= 0x202a && c <= 0x202e) ||
         (c >= 0x2066 && c <= 0x2069);
}

static char *
dup_name_for_file (TttPlayer *player)
{
  GString *name = g_string_new (NULL);

  for (const char *p = ttt_player_get_name (player); *p != '\0' && name->len < MAX_NAME_BYTES;
       p = g_utf8_next_char (p))
    if (!is_direction_mark (g_utf8_get_char (p)))
      g_string_append_unichar (name, g_utf8_get_char (p));

  return g_string_free (name, FALSE);
}

char *
ttt_match_file_suggest_name (TttMatch *match)
{
  const TttSetup *setup = ttt_match_get_setup (match);
  g_autofree char *x = dup_name_for_file (setup->x);
  g_autofree char *o = dup_name_for_file (setup->o);
  g_autofree char *date = setup->started ? g_date_time_format (setup->started, " %F") : NULL;
  /* Translators: the name offered for a saved match, from the two players' names. */
  g_autofree char *players = g_strdup_printf (_ ("%s vs %s"), x, o);
  char *name = g_strconcat (players, date != NULL ? date : "", ".json", NULL);

  /* A memory stick allows fewer characters than Linux does. */
  g_strdelimit (name, "/\\:*?\"<>|", '_');
  /* At the start, these would hide the file, or mean a home folder or an option. */
  if (strchr (".~-", name[0]) != NULL)
    name[0] = '_';

  return name;
}
