#include "ui/widgets/ttt-click-guard.h"

#include <math.h>

typedef struct
{
  gconstpointer button; /* only ever compared */
  guint32 time;
  double x;
  double y;
  gboolean is_released;
} Press;

static gboolean
is_double_click (GtkWidget *window, const Press *first, const Press *second)
{
  int max_ms;
  int max_distance;

  g_object_get (gtk_widget_get_settings (window), "gtk-double-click-time", &max_ms,
                "gtk-double-click-distance", &max_distance, NULL);

  return second->time - first->time <= (guint32) max_ms &&
         hypot (second->x - first->x, second->y - first->y) <= max_distance;
}

/* After a layout, GTK makes up a motion from the state of the pointer right now. In a very quick
 * click the button is by then up, though its release has yet to arrive, and that motion would
 * cancel the click. */
static gboolean
is_premature_motion (GdkEvent *event, const Press *last)
{
  return gdk_event_get_event_type (event) == GDK_MOTION_NOTIFY && last->button != NULL &&
         !last->is_released && gdk_event_get_time (event) == GDK_CURRENT_TIME;
}

static gboolean
on_event (GtkEventController *controller, GdkEvent *event, Press *last)
{
  GtkWidget *window = gtk_event_controller_get_widget (controller);
  Press press = { .time = gdk_event_get_time (event) };
  GtkWidget *target;
  double left;
  double top;

  if (is_premature_motion (event, last))
    return GDK_EVENT_STOP;
  if (gdk_event_get_event_type (event) == GDK_BUTTON_RELEASE)
    last->is_released = TRUE;

  if (gdk_event_get_event_type (event) != GDK_BUTTON_PRESS ||
      gdk_event_get_surface (event) != gtk_native_get_surface (GTK_NATIVE (window)))
    return GDK_EVENT_PROPAGATE;

  gdk_event_get_position (event, &press.x, &press.y);
  gtk_native_get_surface_transform (GTK_NATIVE (window), &left, &top);
  target = gtk_widget_pick (window, press.x - left, press.y - top, GTK_PICK_DEFAULT);
  press.button = target != NULL ? gtk_widget_get_ancestor (target, GTK_TYPE_BUTTON) : NULL;

  if (last->button != NULL && press.button != last->button &&
      is_double_click (window, last, &press))
    return GDK_EVENT_STOP;

  *last = press;
  return GDK_EVENT_PROPAGATE;
}

static void
free_press (gpointer press, GClosure *closure)
{
  g_free (press);
}

void
ttt_click_guard_install (GtkWindow *window)
{
  /* Not a click gesture, which forgets the first press as soon as a button claims it. */
  GtkEventController *controller = gtk_event_controller_legacy_new ();

  g_signal_connect_data (controller, "event", G_CALLBACK (on_event), g_new0 (Press, 1), free_press,
                         G_CONNECT_DEFAULT);
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
}
