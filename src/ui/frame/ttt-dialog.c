#include "ui/frame/ttt-dialog.h"

#include "ui/frame/ttt-dialog-stack.h"
#include "ui/platform/ttt-input.h"
#include "ui/platform/ttt-keys.h"

#define ROOM_FOR_PANELS 48

GtkRequisition
ttt_dialog_get_room (GtkWindow *dialog)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (gtk_window_get_transient_for (dialog)));
  GdkMonitor *monitor = NULL;
  GdkRectangle screen = { 0, 0, G_MAXINT16, G_MAXINT16 };

  if (surface != NULL)
    monitor = gdk_display_get_monitor_at_surface (gdk_surface_get_display (surface), surface);
  if (monitor != NULL)
    gdk_monitor_get_geometry (monitor, &screen);

  return (GtkRequisition){ screen.width, screen.height - ROOM_FOR_PANELS };
}

void
ttt_dialog_fit_to_screen (GtkWindow *dialog, int width)
{
  GtkRequisition room = ttt_dialog_get_room (dialog);
  int min_width;
  int height;

  gtk_widget_measure (GTK_WIDGET (dialog), GTK_ORIENTATION_HORIZONTAL, -1, &min_width, NULL, NULL,
                      NULL);
  width = MAX (MIN (width, room.width), min_width);
  gtk_widget_measure (GTK_WIDGET (dialog), GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL,
                      NULL);

  gtk_window_set_default_size (dialog, width, MIN (height, room.height));
}

static gboolean
on_key (GtkWidget *dialog, GdkEvent *event)
{
  if (ttt_keys_match (event, "<Control>w"))
    gtk_window_close (GTK_WINDOW (dialog));
  else if (ttt_keys_match (event, "<Control>q"))
    g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "quit", NULL);
  else
    return GDK_EVENT_PROPAGATE;

  return GDK_EVENT_STOP;
}

/* An entry with the focus calls up the on-screen keyboard, which would cover the dialog. */
static void
spare_fingers_the_keyboard (GtkWindow *dialog)
{
  g_autoptr (TttInput) input = ttt_input_dup ();

  if (ttt_input_get_device (input) == TTT_DEVICE_TOUCH &&
      GTK_IS_EDITABLE (gtk_window_get_focus (dialog)))
    gtk_window_set_focus (dialog, NULL);
}

void
ttt_dialog_present (GtkWindow *dialog)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (controller),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (GTK_WIDGET (dialog), controller);

  ttt_keys_connect (dialog, on_key);
  ttt_dialog_stack_push (ttt_dialog_stack_get (dialog), dialog);
  gtk_window_present (dialog);
  spare_fingers_the_keyboard (dialog);
}

void
ttt_dialog_choose_file (GtkWindow *parent,
                        const char *title,
                        const char *save_name,
                        GtkFileFilter *filter,
                        TttFileChosenFunc callback,
                        gpointer user_data)
{
  g_autoptr (GCancellable) closed = g_cancellable_new ();

  ttt_dialog_stack_push_native (ttt_dialog_stack_get (parent), parent, closed);
  ttt_compat_choose_file (parent, title, save_name, filter, closed, callback, user_data);
}

void
ttt_dialog_choose_folder (GtkWindow *parent,
                          const char *title,
                          TttFileChosenFunc callback,
                          gpointer user_data)
{
  g_autoptr (GCancellable) closed = g_cancellable_new ();

  ttt_dialog_stack_push_native (ttt_dialog_stack_get (parent), parent, closed);
  ttt_compat_choose_folder (parent, title, closed, callback, user_data);
}
