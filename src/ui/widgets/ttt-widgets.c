#include "ui/widgets/ttt-widgets.h"

#include "text/ttt-phrases.h"
#include "ui/widgets/ttt-click-guard.h"

void
ttt_widget_set_class (gpointer widget, const char *css_class, gboolean on)
{
  if (gtk_widget_has_css_class (widget, css_class) == !!on)
    return;

  if (on)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

void
ttt_widget_set_side (gpointer widget, TttSide side)
{
  ttt_widget_set_class (widget, "side-x", side == TTT_SIDE_X);
  ttt_widget_set_class (widget, "side-o", side == TTT_SIDE_O);
}

void
ttt_widget_set_accessible_name (gpointer widget, const char *name)
{
  g_autofree char *spoken = ttt_phrases_spoken (name);

  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
}

void
ttt_widget_place (gpointer child, int x, int y, int width, int height)
{
  int min_width;
  int min_height;

  if (!gtk_widget_should_layout (child))
    return;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &min_width, NULL, NULL, NULL);
  width = MAX (width, min_width);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, &min_height, NULL, NULL, NULL);
  gtk_widget_size_allocate (child, &(GtkAllocation){ x, y, width, MAX (height, min_height) }, -1);
}

void
ttt_widget_unparent_children (gpointer widget)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (widget)) != NULL)
    gtk_widget_unparent (child);
}

void
ttt_widget_rescue_focus (gpointer widget)
{
  GtkWidget *focus;

  if (!gtk_widget_get_mapped (widget))
    return;

  focus = gtk_root_get_focus (gtk_widget_get_root (widget));
  if (focus == NULL || !gtk_widget_is_sensitive (focus) || !gtk_widget_is_visible (focus))
    gtk_widget_grab_focus (widget);
}

void
ttt_label_set_phrase (GtkLabel *label, const char *phrase)
{
  if (g_str_equal (gtk_label_get_text (label), phrase))
    return;

  gtk_label_set_text (label, phrase);
  ttt_widget_set_accessible_name (label, phrase);
}

void
ttt_window_fit_to_screen (GtkWindow *window, int width)
{
  const int room_for_panels = 48;
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (gtk_window_get_transient_for (window)));
  GdkMonitor *monitor = NULL;
  GdkRectangle screen = { 0, 0, G_MAXINT, G_MAXINT };
  int min_width;
  int height;

  if (surface != NULL)
    monitor = gdk_display_get_monitor_at_surface (gdk_surface_get_display (surface), surface);
  if (monitor != NULL)
    gdk_monitor_get_geometry (monitor, &screen);

  gtk_widget_measure (GTK_WIDGET (window), GTK_ORIENTATION_HORIZONTAL, -1, &min_width, NULL, NULL,
                      NULL);
  width = MAX (MIN (width, screen.width), min_width);
  gtk_widget_measure (GTK_WIDGET (window), GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL,
                      NULL);

  gtk_window_set_default_size (window, width, MIN (height, screen.height - room_for_panels));
}

void
ttt_widget_class_set_template (GtkWidgetClass *widget_class, const char *name)
{
  g_autofree char *path = g_strconcat (TTT_RESOURCE_PATH "/ui/", name, ".ui", NULL);

  gtk_widget_class_set_template_from_resource (widget_class, path);
}

static gboolean
on_quit_key (GtkWidget *widget, GVariant *args, gpointer user_data)
{
  /* The key's event keeps the dialog alive for longer than its parent. */
  gtk_window_set_transient_for (GTK_WINDOW (widget), NULL);
  gtk_window_destroy (GTK_WINDOW (widget));
  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "quit", NULL);
  return TRUE;
}

static void
add_shortcut (GtkEventController *controller, const char *keys, GtkShortcutAction *action)
{
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (controller),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys), action));
}

void
ttt_window_prepare_dialog (GtkWindow *dialog)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  add_shortcut (controller, "Escape|<Control>w", gtk_named_action_new ("window.close"));
  add_shortcut (controller, "<Control>q", gtk_callback_action_new (on_quit_key, NULL, NULL));
  gtk_widget_add_controller (GTK_WIDGET (dialog), controller);

  ttt_click_guard_install (dialog);
}
