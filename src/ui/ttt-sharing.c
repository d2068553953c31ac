#include "ui/ttt-sharing.h"

#include <glib/gi18n.h>

#include "storage/ttt-match-file.h"
#include "text/ttt-phrases.h"
#include "text/ttt-transcript.h"
#include "ui/frame/ttt-dialog.h"

/* A slow file keeps it alive after its window has closed. */
struct _TttSharing
{
  GObject parent_instance;

  GtkWindow *window;
  TttToast *toast; /* weak */
  TttMatch *match;
  TttMatch *saving; /* as it was when the file chooser opened */
};

G_DEFINE_FINAL_TYPE (TttSharing, ttt_sharing, G_TYPE_OBJECT)

enum
{
  SIGNAL_OPENED,
  SIGNAL_FAILED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

/* Each message replaces the last, and NULL only takes that back. */
static void
tell (TttSharing *self, TttToastKind kind, const char *text)
{
  if (self->toast != NULL)
    ttt_toast_replace (self->toast, "sharing", kind, text);
}

static void
report (TttSharing *self, GFile *file, const GError *error)
{
  g_autofree char *base = g_file_get_basename (file);
  g_autofree char *name = g_filename_display_name (base != NULL ? base : "");
  g_autofree char *text = ttt_phrases_file_fault (name, error->message);

  tell (self, TTT_TOAST_LONG, text);
  g_signal_emit (self, signals[SIGNAL_FAILED], 0);
}

static void
on_loaded (GObject *file, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (TttSharing) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (TttMatch) match = ttt_match_file_load_finish (G_FILE (file), result, &error);

  if (match == NULL)
    {
      report (self, G_FILE (file), error);
      return;
    }

  tell (self, TTT_TOAST_BRIEF, NULL);
  g_signal_emit (self, signals[SIGNAL_OPENED], 0, match);
}

void
ttt_sharing_open_file (TttSharing *self, GFile *file)
{
  ttt_match_file_load_async (file, NULL, on_loaded, g_object_ref (self));
}

static void
on_saved (GObject *file, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (TttSharing) self = user_data;
  g_autoptr (GError) error = NULL;

  if (ttt_match_file_save_finish (G_FILE (file), result, &error))
    tell (self, TTT_TOAST_BRIEF, _ ("A copy was saved."));
  else
    report (self, G_FILE (file), error);

  g_application_release (g_application_get_default ());
}

static void
on_open_chosen (gpointer self, GFile *file)
{
  ttt_sharing_open_file (self, file);
}

static void
on_save_chosen (gpointer self, GFile *file)
{
  /* Closing the window must not cut the write short. */
  g_application_hold (g_application_get_default ());
  ttt_match_file_save_async (file, TTT_SHARING (self)->saving, NULL, on_saved, g_object_ref (self));
}

static void
choose_file (TttSharing *self, const char *title, const char *save_name, TttFileChosenFunc callback)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Matches"));
  gtk_file_filter_add_suffix (filter, "json");
  ttt_dialog_choose_file (self->window, title, save_name, filter, callback, self);
}

static void
open_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  choose_file (self, _ ("Open a Match"), NULL, on_open_chosen);
}

static void
save_copy_action (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TttSharing *self = user_data;
  g_autofree char *name = ttt_match_file_suggest_name (self->match);

  g_clear_object (&self->saving);
  self->saving = ttt_match_copy (self->match);
  choose_file (self, _ ("Save a Copy"), name, on_save_chosen);
}

static void
copy_text_action (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  TttSharing *self = user_data;
  g_autofree char *text = ttt_transcript_write (self->match);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self->window)), text);
  tell (self, TTT_TOAST_BRIEF, _ ("The match was copied as text."));
}

static gboolean
on_drop (TttSharing *self, const GValue *value)
{
  const GSList *files = g_value_get_boxed (value);

  if (files == NULL)
    return FALSE;

  ttt_sharing_open_file (self, files->data);
  return TRUE;
}

static void
ttt_sharing_finalize (GObject *object)
{
  TttSharing *self = TTT_SHARING (object);

  g_clear_weak_pointer (&self->toast);
  g_clear_object (&self->match);
  g_clear_object (&self->saving);

  G_OBJECT_CLASS (ttt_sharing_parent_class)->finalize (object);
}

static void
ttt_sharing_class_init (TttSharingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_sharing_finalize;

  signals[SIGNAL_OPENED] = g_signal_new ("opened", TTT_TYPE_SHARING, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 1, TTT_TYPE_MATCH);
  signals[SIGNAL_FAILED] = g_signal_new ("failed", TTT_TYPE_SHARING, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 0);
}

static void
ttt_sharing_init (TttSharing *self)
{
}

TttSharing *
ttt_sharing_new (GtkWindow *window, TttToast *toast)
{
  static const GActionEntry actions[] = {
    { "open", open_action },
    { "save-copy", save_copy_action },
    { "copy-text", copy_text_action },
  };
  TttSharing *self = g_object_new (TTT_TYPE_SHARING, NULL);
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  self->window = window;
  g_set_weak_pointer (&self->toast, toast);

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
  return self;
}

void
ttt_sharing_set_match (TttSharing *self, TttMatch *match)
{
  GActionMap *actions = G_ACTION_MAP (self->window);

  g_set_object (&self->match, match);
  g_object_set (g_action_map_lookup_action (actions, "save-copy"), "enabled", match != NULL, NULL);
  g_object_set (g_action_map_lookup_action (actions, "copy-text"), "enabled", match != NULL, NULL);
}
