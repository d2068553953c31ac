#include "storage/ttt-unsaved.h"

#include <string.h>

#include "storage/ttt-file.h"
#include "storage/ttt-match-file.h"
#include "storage/ttt-match-json.h"

#define ENDING ".json"

static void
unsaved_free (gpointer data)
{
  TttUnsaved *unsaved = data;

  g_free (unsaved->name);
  g_free (unsaved->text);
  g_free (unsaved);
}

GPtrArray *
ttt_unsaved_list_new (void)
{
  return g_ptr_array_new_with_free_func (unsaved_free);
}

void
ttt_unsaved_list_add (GPtrArray *list, const char *name, const char *text)
{
  TttUnsaved *unsaved;

  for (guint i = 0; i < list->len; i++)
    if (g_str_equal (((TttUnsaved *) list->pdata[i])->text, text))
      return;

  unsaved = g_new (TttUnsaved, 1);
  *unsaved = (TttUnsaved){ g_strdup (name), g_strdup (text) };
  g_ptr_array_add (list, unsaved);
}

void
ttt_unsaved_list_add_match (GPtrArray *list, TttMatch *match)
{
  g_autofree char *name = ttt_match_file_suggest_name (match);
  g_autofree char *text = ttt_match_json_write (match);

  ttt_unsaved_list_add (list, name, text);
}

/* "NAME.json", or else "NAME (2).json" and so on. */
static GFile *
find_free_child (GFile *folder, const char *name)
{
  g_autofree char *stem = g_strndup (name, strlen (name) - strlen (ENDING));
  GFile *child = g_file_get_child (folder, name);

  for (int n = 2; g_file_query_exists (child, NULL); n++)
    {
      g_autofree char *numbered = g_strdup_printf ("%s (%d)" ENDING, stem, n);

      g_object_unref (child);
      child = g_file_get_child (folder, numbered);
    }

  return child;
}

static void
save_in_thread (GTask *task, gpointer place, gpointer task_data, GCancellable *cancellable)
{
  GPtrArray *list = task_data;
  GError *error = NULL;

  for (guint i = 0; i < list->len; i++)
    {
      TttUnsaved *unsaved = list->pdata[i];
      g_autoptr (GFile) file =
          list->len == 1 ? g_object_ref (place) : find_free_child (place, unsaved->name);

      if (!ttt_file_save (file, unsaved->text, cancellable, &error))
        {
          g_task_return_error (task, error);
          return;
        }
    }

  g_task_return_boolean (task, TRUE);
}

void
ttt_unsaved_list_save_async (GPtrArray *list,
                             GFile *place,
                             GAsyncReadyCallback callback,
                             gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (place, NULL, callback, user_data);

  g_task_set_source_tag (task, ttt_unsaved_list_save_async);
  g_task_set_task_data (task, g_ptr_array_ref (list), (GDestroyNotify) g_ptr_array_unref);
  g_task_run_in_thread (task, save_in_thread);
}

gboolean
ttt_unsaved_list_save_finish (GFile *place, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, place), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}
