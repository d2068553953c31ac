#include "ui/ttt-sharing.h"

#include <glib/gi18n.h>

#include "storage/ttt-match-file.h"
#include "text/ttt-transcript.h"
#include "ui/widgets/ttt-compat.h"

/* The match that is being saved, kept on the window while its file chooser is open. */
#define SAVING_KEY "ttt-saving"

static void
report (TttWindow *window, GFile *file, const GError *error)
{
  g_autofree char *base = g_file_get_basename (file);
  g_autofree char *name = g_filename_display_name (base != NULL ? base : "");
  g_autofree char *text = g_strdup_printf ("%s: %s", name, error->message);

  ttt_window_tell_file_problem (window, text);
}

static void
on_loaded (GObject *file, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (TttWindow) window = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (TttMatch) match = ttt_match_file_load_finish (G_FILE (file), result, &error);

  if (match != NULL)
    ttt_window_show_file (window, match);
  else
    report (window, G_FILE (file), error);
}

void
ttt_sharing_open_file (TttWindow *window, GFile *file)
{
  ttt_match_file_load_async (file, NULL, on_loaded, g_object_ref (window));
}

static void
on_saved (GObject *file, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (TttWindow) window = user_data;
  g_autoptr (GError) error = NULL;

  ttt_window_tell_file_problem (window, NULL);
  if (ttt_match_file_save_finish (G_FILE (file), result, &error))
    ttt_window_tell (window, TTT_TOAST_BRIEF, _ ("A copy was saved."));
  else
    report (window, G_FILE (file), error);

  g_application_release (g_application_get_default ());
}

static void
on_open_chosen (GtkWindow *window, GFile *file)
{
  ttt_sharing_open_file (TTT_WINDOW (window), file);
}

static void
on_save_chosen (GtkWindow *window, GFile *file)
{
  /* Closing the window must not cut the write short. */
  g_application_hold (g_application_get_default ());
  ttt_match_file_save_async (file, g_object_get_data (G_OBJECT (window), SAVING_KEY), NULL,
                             on_saved, g_object_ref (window));
}

static GtkFileFilter *
create_filter (void)
{
  GtkFileFilter *filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Matches"));
  gtk_file_filter_add_suffix (filter, "json");
  return filter;
}

static void
open_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GtkFileFilter) filter = create_filter ();

  ttt_compat_choose_file (window, _ ("Open a Match"), NULL, filter, on_open_chosen);
}

static void
save_copy_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  TttMatch *match = ttt_window_get_match (window);
  g_autoptr (GtkFileFilter) filter = create_filter ();
  g_autofree char *name = ttt_match_file_suggest_name (match);

  g_object_set_data_full (window, SAVING_KEY, ttt_match_copy (match), g_object_unref);
  ttt_compat_choose_file (window, _ ("Save a Copy"), name, filter, on_save_chosen);
}

static void
copy_text_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autofree char *text = ttt_transcript_write (ttt_window_get_match (window));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (window), text);
  ttt_window_tell (window, TTT_TOAST_BRIEF, _ ("The match was copied as text."));
}

static gboolean
on_drop (TttWindow *window, const GValue *value)
{
  const GSList *files = g_value_get_boxed (value);

  if (files == NULL)
    return FALSE;

  ttt_sharing_open_file (window, files->data);
  return TRUE;
}

void
ttt_sharing_install (TttWindow *window)
{
  static const GActionEntry actions[] = {
    { "open", open_action },
    { "save-copy", save_copy_action },
    { "copy-text", copy_text_action },
  };
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), window);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
}
