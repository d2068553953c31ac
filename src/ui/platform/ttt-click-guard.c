#include "ui/platform/ttt-click-guard.h"

#include <math.h>

/* Two taps of a finger land further apart than two clicks of a mouse. */
#define DOUBLE_TAP_DISTANCE 16

/* The pointers are only ever compared. */
typedef struct
{
  gconstpointer button;
  gconstpointer surface; /* the one that x and y are measured in */
  double x;
  double y;
  guint32 time;
  gboolean is_released;
} Press;

/* The halves of a double click may fall on two windows, so they all share this. */
static Press last;

static gboolean
is_double_click (GtkWidget *window, const Press *press, gboolean is_touch)
{
  int max_ms;
  int max_distance;

  g_object_get (gtk_widget_get_settings (window), "gtk-double-click-time", &max_ms,
                "gtk-double-click-distance", &max_distance, NULL);
  if (is_touch)
    max_distance = MAX (max_distance, DOUBLE_TAP_DISTANCE);

  /* Places on two surfaces cannot be compared, so there only the time counts. */
  return press->time - last.time <= (guint32) max_ms &&
         (press->surface != last.surface ||
          hypot (press->x - last.x, press->y - last.y) <= max_distance);
}

/* After a layout, GTK makes up a motion from the state of the pointer right now. In a very quick
 * click the button is by then up, though its release has yet to arrive, and that motion would
 * cancel the click. */
static gboolean
is_premature_motion (GdkEvent *event)
{
  return gdk_event_get_event_type (event) == GDK_MOTION_NOTIFY && last.button != NULL &&
         !last.is_released && gdk_event_get_time (event) == GDK_CURRENT_TIME;
}

static Press
describe_press (GdkEvent *event)
{
  GdkSurface *surface = gdk_event_get_surface (event);
  GtkNative *native = gtk_native_get_for_surface (surface);
  Press press = { .surface = surface, .time = gdk_event_get_time (event) };
  GtkWidget *target;
  double left;
  double top;

  gdk_event_get_position (event, &press.x, &press.y);
  gtk_native_get_surface_transform (native, &left, &top);
  target = gtk_widget_pick (GTK_WIDGET (native), press.x - left, press.y - top, GTK_PICK_DEFAULT);

  /* A menu's items are no buttons, but a click on one uncovers the window as well. */
  if (target != NULL)
    press.button = gtk_widget_get_ancestor (target, GTK_TYPE_BUTTON);
  if (target != NULL && press.button == NULL && GTK_IS_POPOVER (native))
    press.button = native;

  return press;
}

static gboolean
on_event (GtkEventController *controller, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);
  Press press;

  if (is_premature_motion (event))
    return GDK_EVENT_STOP;
  if (type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END || type == GDK_TOUCH_CANCEL)
    last.is_released = TRUE;
  if (type != GDK_BUTTON_PRESS && type != GDK_TOUCH_BEGIN)
    return GDK_EVENT_PROPAGATE;

  press = describe_press (event);
  if (last.button != NULL && press.button != last.button &&
      is_double_click (gtk_event_controller_get_widget (controller), &press,
                       type == GDK_TOUCH_BEGIN))
    return GDK_EVENT_STOP;

  last = press;
  return GDK_EVENT_PROPAGATE;
}

/* Where a surface comes or goes under a resting pointer, the pointer enters it at the place of the
 * last press. A pointer that has instead moved off its surface is making no double click. */
static gboolean
on_surface_event (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GdkSurface *surface = g_value_get_object (&values[0]);
  GdkEvent *event = g_value_get_pointer (&values[1]);
  GdkEventType type = gdk_event_get_event_type (event);
  double x;
  double y;

  if (!last.is_released || !gdk_event_get_position (event, &x, &y))
    return TRUE;

  if (type == GDK_ENTER_NOTIFY && surface != last.surface)
    last = (Press){ last.button, surface, x, y, last.time, TRUE };
  else if (type == GDK_LEAVE_NOTIFY && surface == last.surface &&
           hypot (x - last.x, y - last.y) > DOUBLE_TAP_DISTANCE)
    last.button = NULL;

  return TRUE;
}

void
ttt_click_guard_install (GtkWindow *window)
{
  /* Not a click gesture, which forgets the first press as soon as a button claims it. */
  GtkEventController *controller = gtk_event_controller_legacy_new ();
  static gulong hook;

  /* No controller is told where the pointer enters or leaves. */
  if (hook == 0)
    {
      g_autoptr (GTypeClass) surface_class = g_type_class_ref (GDK_TYPE_SURFACE);

      hook = g_signal_add_emission_hook (g_signal_lookup ("event", GDK_TYPE_SURFACE), 0,
                                         on_surface_event, NULL, NULL);
    }

  g_signal_connect (controller, "event", G_CALLBACK (on_event), NULL);
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
}
