#include "ui/platform/ttt-pointer-guard.h"

#define WITHHOLDING_KEY "ttt-withholding"

static gboolean
has_state (GtkWidget *widget, GtkStateFlags state)
{
  return (gtk_widget_get_state_flags (widget) & state) != 0;
}

/* The innermost one under the pointer, which may be in a menu. */
static GtkWidget *
find_hovered (GtkWidget *widget)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (has_state (child, GTK_STATE_FLAG_PRELIGHT))
      return find_hovered (child);

  return widget;
}

static void
lift (GtkWidget *widget)
{
  gtk_widget_unset_state_flags (widget, GTK_STATE_FLAG_ACTIVE);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    lift (child);
}

/* A widget whose press was never taken away would look pressed for ever. */
static void
lift_all (gpointer user_data)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *each = windows; each != NULL; each = each->next)
    lift (each->data);
}

static gboolean
is_beside_menu (GtkNative *native, GdkEvent *motion)
{
  const GdkModifierType buttons = GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK;
  GdkSurface *surface = gtk_native_get_surface (native);
  double x, y;

  return GTK_IS_POPOVER (native) && (gdk_event_get_modifier_state (motion) & buttons) == 0 &&
         gdk_event_get_position (motion, &x, &y) &&
         (x < 0 || y < 0 || x >= gdk_surface_get_width (surface) ||
          y >= gdk_surface_get_height (surface));
}

static gboolean
would_be_mishandled (GtkNative *native, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (native));

  if (type == GDK_BUTTON_PRESS || type == GDK_BUTTON_RELEASE)
    return gdk_button_event_get_button (event) > GDK_BUTTON_SECONDARY;
  if (type == GDK_MOTION_NOTIFY)
    return is_beside_menu (native, event);

  return type == GDK_GRAB_BROKEN && gdk_grab_broken_event_get_implicit (event) && root != NULL &&
         !has_state (find_hovered (GTK_WIDGET (root)), GTK_STATE_FLAG_ACTIVE);
}

/* GTK acts before any controller can stop an event, so its handler is blocked until the next. */
void
ttt_pointer_guard_screen (GtkNative *native, GdkEvent *event)
{
  const GSignalMatchType match = G_SIGNAL_MATCH_ID | G_SIGNAL_MATCH_DATA;
  GObject *surface = G_OBJECT (gtk_native_get_surface (native));
  guint signal = g_signal_lookup ("event", GDK_TYPE_SURFACE);

  if (g_object_steal_data (surface, WITHHOLDING_KEY) != NULL)
    g_signal_handlers_unblock_matched (surface, match, signal, 0, NULL, NULL, native);

  if (gdk_event_get_event_type (event) == GDK_BUTTON_RELEASE)
    g_idle_add_once (lift_all, NULL);

  if (would_be_mishandled (native, event))
    {
      g_signal_handlers_block_matched (surface, match, signal, 0, NULL, NULL, native);
      g_object_set_data (surface, WITHHOLDING_KEY, native);
    }
}
