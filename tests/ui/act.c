#include "harness.h"

static GtkWidget *
find_pressable (const char *name)
{
  GtkWidget *button = find_a (GTK_TYPE_CHECK_BUTTON, name);

  if (button == NULL)
    button = find_a (GTK_TYPE_BUTTON, name);

  if (button == NULL || !gtk_widget_is_sensitive (button) ||
      gtk_widget_get_root (button) != GTK_ROOT (get_top_window ()))
    return NULL;

  return button;
}

void
click (const char *button)
{
  g_autoptr (GtkWidget) widget = NULL;

  WAIT_FOR (find_pressable (button) != NULL, keep (g_strdup_printf ("the button %s", button)));
  widget = g_object_ref (find_pressable (button));

  if (gtk_widget_get_focus_on_click (widget))
    gtk_widget_grab_focus (widget);

  if (GTK_IS_BUTTON (widget))
    g_signal_emit_by_name (widget, "clicked");
  else
    gtk_widget_activate (widget);
}

void
click_square (int row, int column)
{
  click (keep (g_strdup_printf ("Row %d, column %d: *", row, column)));
}

void
play (const char *moves)
{
  g_auto (GStrv) squares = g_strsplit (moves, " ", -1);

  for (char **square = squares; *square != NULL; square++)
    {
      WAIT_FOR (strstr (playable_squares (), *square) != NULL, *square);
      click_square ((*square)[0] - '0', (*square)[1] - '0');
      WAIT_FOR (strstr (squares_called (": empty"), *square) == NULL, *square);
    }
}

void
play_out (void)
{
  for (;;)
    {
      WAIT_UNTIL (*playable_squares () != '\0' || find ("Play Again") != NULL);
      if (find ("Play Again") != NULL)
        return;

      play (keep (g_strndup (playable_squares (), 2)));
    }
}

void
type_into (const char *entry, const char *text)
{
  GtkWidget *widget = see_a (GTK_TYPE_EDITABLE, entry);

  gtk_widget_grab_focus (widget);
  gtk_editable_set_text (GTK_EDITABLE (widget), text);
}

void
activate (const char *action)
{
  GActionGroup *group = g_str_has_prefix (action, "app.")
                            ? G_ACTION_GROUP (gtk_window_get_application (get_window ()))
                            : G_ACTION_GROUP (get_window ());
  const char *name = strchr (action, '.') + 1;

  WAIT_FOR (g_action_group_get_action_enabled (group, name), action);
  g_action_group_activate_action (group, name, NULL);
}

void
go_to_step (int step)
{
  gtk_range_set_value (see_a (GTK_TYPE_RANGE, "Move"), step);
}

void
resize (int width, int height)
{
  GtkWindow *window = get_window ();
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));
  int old_width = gdk_surface_get_width (surface);
  int old_height = gdk_surface_get_height (surface);

  gtk_window_set_default_size (window, width, height);
  WAIT_UNTIL (gdk_surface_get_width (surface) != old_width ||
              gdk_surface_get_height (surface) != old_height);
  wait_for_frame ();
}
