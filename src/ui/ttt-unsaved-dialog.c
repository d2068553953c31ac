#include "ui/ttt-unsaved-dialog.h"

#include <glib/gi18n.h>

#include "ui/layout/ttt-layout.h"
#include "ui/platform/ttt-resources.h"
#include "ui/widgets/ttt-button.h"

#define WIDTH_EM 24

struct _TttUnsavedDialog
{
  TttDialog parent_instance;

  TttStore *store;
  GPtrArray *unsaved; /* as it was when the file chooser opened */

  GtkLabel *cause;
};

G_DEFINE_FINAL_TYPE (TttUnsavedDialog, ttt_unsaved_dialog, TTT_TYPE_DIALOG)

static guint confirmed_signal;

static void
confirm (TttUnsavedDialog *self)
{
  g_signal_emit (self, confirmed_signal, 0);
}

static void
show_cause (TttUnsavedDialog *self, const char *cause)
{
  gtk_label_set_text (self->cause, cause != NULL ? cause : "");
  gtk_widget_set_visible (GTK_WIDGET (self->cause), cause != NULL);
  ttt_dialog_fit_to_screen (GTK_WINDOW (self), (int) (WIDTH_EM * ttt_widget_get_em (self)));
}

static void
on_problem_changed (TttUnsavedDialog *self)
{
  show_cause (self, ttt_store_get_problem (self->store));
}

static void
report (TttUnsavedDialog *self, const GError *error)
{
  /* Translators: %s is a cause, such as "the disk is full". */
  g_autofree char *text = g_strdup_printf (_ ("The copy could not be saved: %s."), error->message);

  show_cause (self, text);
  ttt_compat_announce (GTK_WIDGET (self), text);
}

static void
on_saved (GObject *place, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (TttUnsavedDialog) self = user_data;
  g_autoptr (GError) error = NULL;
  gboolean is_open = gtk_widget_get_realized (GTK_WIDGET (self));
  gboolean is_saved = ttt_unsaved_list_save_finish (G_FILE (place), result, &error);

  if (is_open && is_saved)
    confirm (self);
  else if (is_open)
    report (self, error);

  g_application_release (g_application_get_default ());
}

static void
on_place_chosen (gpointer user_data, GFile *place)
{
  TttUnsavedDialog *self = user_data;

  /* Quitting must not cut the write short. */
  g_application_hold (g_application_get_default ());
  ttt_unsaved_list_save_async (self->unsaved, place, on_saved, g_object_ref (self));
}

static void
on_save_clicked (TttUnsavedDialog *self)
{
  g_clear_pointer (&self->unsaved, g_ptr_array_unref);
  self->unsaved = ttt_store_list_unsaved (self->store);

  if (self->unsaved->len == 0)
    confirm (self);
  else if (self->unsaved->len == 1)
    ttt_dialog_choose_file (GTK_WINDOW (self), _ ("Save a Copy"),
                            ((TttUnsaved *) self->unsaved->pdata[0])->name, NULL, on_place_chosen,
                            self);
  else
    /* Translators: the title of a chooser of folders. */
    ttt_dialog_choose_folder (GTK_WINDOW (self), _ ("Choose a Folder for the Copies"),
                              on_place_chosen, self);
}

static void
ttt_unsaved_dialog_finalize (GObject *object)
{
  g_clear_pointer (&TTT_UNSAVED_DIALOG (object)->unsaved, g_ptr_array_unref);

  G_OBJECT_CLASS (ttt_unsaved_dialog_parent_class)->finalize (object);
}

static void
ttt_unsaved_dialog_class_init (TttUnsavedDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ttt_unsaved_dialog_finalize;

  confirmed_signal = g_signal_new ("confirmed", TTT_TYPE_UNSAVED_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (TTT_TYPE_BUTTON);

  gtk_widget_class_set_template_from_resource (widget_class, TTT_TEMPLATE ("ttt-unsaved-dialog"));
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_ALERT_DIALOG);
  gtk_widget_class_bind_template_child (widget_class, TttUnsavedDialog, cause);
  gtk_widget_class_bind_template_callback (widget_class, on_save_clicked);
  gtk_widget_class_bind_template_callback (widget_class, confirm);
}

static void
ttt_unsaved_dialog_init (TttUnsavedDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
ttt_unsaved_dialog_new (GtkWindow *parent, TttStore *store)
{
  TttUnsavedDialog *self = g_object_new (TTT_TYPE_UNSAVED_DIALOG, "transient-for", parent, NULL);

  self->store = store;
  g_signal_connect_object (store, "notify::problem", G_CALLBACK (on_problem_changed), self,
                           G_CONNECT_SWAPPED);
  show_cause (self, ttt_store_get_problem (store));
  return GTK_WINDOW (self);
}
