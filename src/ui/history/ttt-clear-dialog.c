#include "ui/history/ttt-clear-dialog.h"

#include "ui/platform/ttt-resources.h"
#include "ui/widgets/ttt-button.h"

struct _TttClearDialog
{
  GtkWindow parent_instance;
};

G_DEFINE_FINAL_TYPE (TttClearDialog, ttt_clear_dialog, GTK_TYPE_WINDOW)

static guint confirmed_signal;

static void
on_clear_clicked (TttClearDialog *self)
{
  g_signal_emit (self, confirmed_signal, 0);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
ttt_clear_dialog_class_init (TttClearDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  confirmed_signal = g_signal_new ("confirmed", TTT_TYPE_CLEAR_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (TTT_TYPE_BUTTON);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TTT_TEMPLATE ("history/ttt-clear-dialog"));
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_ALERT_DIALOG);
  gtk_widget_class_bind_template_callback (widget_class, on_clear_clicked);
}

static void
ttt_clear_dialog_init (TttClearDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
ttt_clear_dialog_new (GtkWindow *parent)
{
  return g_object_new (TTT_TYPE_CLEAR_DIALOG, "transient-for", parent, NULL);
}
