#include "ui/platform/ttt-touch.h"

#include "ui/platform/ttt-fingers.h"
#include "ui/platform/ttt-follow.h"

struct _TttTouch
{
  GObject parent_instance;

  TttFingers fingers;
  guint32 now; /* by the clock of events */
  guint rest_id;
};

G_DEFINE_FINAL_TYPE (TttTouch, ttt_touch, G_TYPE_OBJECT)

static guint aimed_signal;
static guint tapped_signal;

static void on_rest (gpointer user_data);

static void
set_now (TttTouch *self, guint32 now)
{
  guint ms_to_rest = ttt_fingers_get_ms_to_rest (&self->fingers, now);

  self->now = now;
  g_clear_handle_id (&self->rest_id, g_source_remove);
  if (ms_to_rest > 0)
    self->rest_id = g_timeout_add_once (ms_to_rest, on_rest, self);

  g_signal_emit (self, aimed_signal, 0);
}

/* A still finger sends no events. This changes only what is shown: a lift has its own time. */
static void
on_rest (gpointer user_data)
{
  TttTouch *self = user_data;

  self->rest_id = 0;
  set_now (self, self->now + ttt_fingers_get_ms_to_rest (&self->fingers, self->now));
}

static TttContact
get_contact (GdkEvent *event, GtkWidget *widget)
{
  GtkNative *native = gtk_widget_get_native (widget);
  graphene_point_t place;
  double x;
  double y;
  double left;
  double top;

  gdk_event_get_position (event, &x, &y);
  gtk_native_get_surface_transform (native, &left, &top);
  if (!gtk_widget_compute_point (GTK_WIDGET (native), widget,
                                 &GRAPHENE_POINT_INIT ((float) (x - left), (float) (y - top)),
                                 &place))
    place = GRAPHENE_POINT_INIT (-1, -1);

  return (TttContact){ gdk_event_get_event_sequence (event), gdk_event_get_time (event), place.x,
                       place.y };
}

static gboolean
on_event (TttTouch *self, GdkEvent *event, GtkEventController *controller)
{
  GdkEventType type = gdk_event_get_event_type (event);
  gboolean tapped = FALSE;
  TttContact contact;

  if (type != GDK_TOUCH_BEGIN && type != GDK_TOUCH_UPDATE && type != GDK_TOUCH_END &&
      type != GDK_TOUCH_CANCEL)
    return GDK_EVENT_PROPAGATE;

  contact = get_contact (event, gtk_event_controller_get_widget (controller));
  if (type == GDK_TOUCH_BEGIN)
    ttt_fingers_land (&self->fingers, &contact);
  else if (type == GDK_TOUCH_UPDATE)
    ttt_fingers_slide (&self->fingers, &contact);
  else if (type == GDK_TOUCH_END)
    tapped = ttt_fingers_lift (&self->fingers, &contact);
  else
    ttt_fingers_forget (&self->fingers, contact.finger);

  /* On Wayland, a cancellation has no time. */
  set_now (self, contact.time != GDK_CURRENT_TIME ? contact.time : self->now);
  if (tapped)
    g_signal_emit (self, tapped_signal, 0, contact.x, contact.y);

  return GDK_EVENT_STOP;
}

static void
on_unmap (TttTouch *self)
{
  if (self->fingers.count == 0)
    return;

  self->fingers.count = 0;
  set_now (self, self->now);
}

static void
ttt_touch_finalize (GObject *object)
{
  g_clear_handle_id (&TTT_TOUCH (object)->rest_id, g_source_remove);

  G_OBJECT_CLASS (ttt_touch_parent_class)->finalize (object);
}

static void
ttt_touch_class_init (TttTouchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_touch_finalize;

  aimed_signal = g_signal_new ("aimed", TTT_TYPE_TOUCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
  tapped_signal = g_signal_new ("tapped", TTT_TYPE_TOUCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 2, G_TYPE_DOUBLE, G_TYPE_DOUBLE);
}

static void
ttt_touch_init (TttTouch *self)
{
}

TttTouch *
ttt_touch_new (GtkWidget *widget)
{
  TttTouch *self = g_object_new (TTT_TYPE_TOUCH, NULL);
  /* A gesture would let a resting finger shut out every other. */
  GtkEventController *controller = gtk_event_controller_legacy_new ();

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  ttt_follow (self, controller, "event", G_CALLBACK (on_event));
  ttt_follow (self, widget, "unmap", G_CALLBACK (on_unmap));
  gtk_widget_add_controller (widget, controller);
  return self;
}

gboolean
ttt_touch_get_aim (TttTouch *self, graphene_point_t *place)
{
  const TttContact *aim = ttt_fingers_get_aim (&self->fingers, self->now);

  if (aim != NULL)
    *place = GRAPHENE_POINT_INIT ((float) aim->x, (float) aim->y);

  return aim != NULL;
}
