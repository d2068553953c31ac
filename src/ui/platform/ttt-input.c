#include "ui/platform/ttt-input.h"

#include "ui/platform/ttt-follow.h"
#include "ui/platform/ttt-pointer-guard.h"

#define LULL_MS 750
#define STILL_MS 400
#define BUTTON_BACK 8
#define GATE_KEY "ttt-input-gate"

struct _TttInput
{
  GObject parent_instance;

  gulong hook;
  TttDevice device;
  TttPressRun keys;
  TttPressRun clicks;
  int n_lulls;          /* that have yet to come */
  gint64 keys_still_at; /* by the monotonic clock */

  gboolean dropping;  /* the event that is being delivered */
  GdkEvent *doubtful; /* a key press that waits to be proved meant */
};

G_DEFINE_FINAL_TYPE (TttInput, ttt_input, G_TYPE_OBJECT)

typedef struct
{
  GSource source;
  TttInput *input;
  gboolean has_come;
} Lull;

static GParamSpec *device_property;
static guint back_signal;

static void
set_device (TttInput *self, TttDevice device)
{
  if (self->device == device)
    return;

  self->device = device;
  g_object_notify_by_pspec (G_OBJECT (self), device_property);
}

static TttDoubleClick
get_double_click (void)
{
  TttDoubleClick limits;

  g_object_get (gtk_settings_get_default (), "gtk-double-click-time", &limits.ms,
                "gtk-double-click-distance", &limits.distance, NULL);
  return limits;
}

static gboolean
on_gate_event (TttInput *self)
{
  return self->dropping;
}

/* Only a controller can stop an event. An open menu keeps events from its window's controllers, so
 * each window and menu gets its own. */
static void
drop_within (TttInput *self, GtkWidget *widget)
{
  GtkWidget *native = GTK_WIDGET (gtk_widget_get_native (widget));
  GtkEventController *gate;

  self->dropping = TRUE;
  if (g_object_get_data (G_OBJECT (native), GATE_KEY) != NULL)
    return;

  gate = gtk_event_controller_legacy_new ();
  ttt_follow (self, gate, "event", G_CALLBACK (on_gate_event));
  gtk_event_controller_set_propagation_phase (gate, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_limit (gate, GTK_LIMIT_NONE);
  gtk_widget_add_controller (native, gate);
  g_object_set_data (G_OBJECT (native), GATE_KEY, gate);
}

/* Keys */

/* Other keys may well move the focus as they repeat, as the arrows and Ctrl+Z do. */
static gboolean
works_the_focus (guint keyval)
{
  return keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_ISO_Enter ||
         keyval == GDK_KEY_space || keyval == GDK_KEY_KP_Space || keyval == GDK_KEY_Escape;
}

static void
deliver_doubtful (TttInput *self)
{
  g_autoptr (GdkEvent) press = g_steal_pointer (&self->doubtful);
  gboolean handled;

  if (press == NULL || gdk_surface_is_destroyed (gdk_event_get_surface (press)))
    return;

  self->keys.begun = FALSE;
  g_signal_emit_by_name (gdk_event_get_surface (press), "event", press, &handled);
}

static void
on_key_press (TttInput *self, GdkEvent *event, GtkWidget *native)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (native));
  const TttDoubleClick limits = get_double_click ();
  const TttPress press = {
    .device = TTT_DEVICE_KEY,
    .code = gdk_key_event_get_keycode (event),
    .modifiers = gdk_event_get_modifier_state (event) & gtk_accelerator_get_default_mod_mask (),
    .time = gdk_event_get_time (event),
    .spot.surface = gdk_event_get_surface (event),
    .target = works_the_focus (gdk_key_event_get_keyval (event)) ? focus : NULL,
  };
  TttPressVerdict verdict = ttt_press_run_add (&self->keys, &press, &limits);

  set_device (self, TTT_DEVICE_KEY);
  self->keys_still_at =
      g_get_monotonic_time () + MAX (STILL_MS, limits.ms) * G_TIME_SPAN_MILLISECOND;

  g_clear_pointer (&self->doubtful, gdk_event_unref);
  if (verdict == TTT_PRESS_DOUBTFUL)
    self->doubtful = gdk_event_ref (event);
  if (verdict != TTT_PRESS_COUNTS)
    drop_within (self, focus != NULL ? focus : native);
}

/* Whether @event shows that the doubtful key is not repeating. */
static gboolean
ends_doubt (TttInput *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (self->doubtful == NULL || (type != GDK_KEY_PRESS && type != GDK_KEY_RELEASE))
    return FALSE;

  return (type == GDK_KEY_RELEASE) ==
         (gdk_key_event_get_keycode (event) == gdk_key_event_get_keycode (self->doubtful));
}

/* Clicks and taps */

static guint
get_button (GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  return type == GDK_BUTTON_PRESS || type == GDK_BUTTON_RELEASE
             ? gdk_button_event_get_button (event)
             : GDK_BUTTON_PRIMARY;
}

static TttSpot
get_spot (GdkEvent *event)
{
  TttSpot spot = { .surface = gdk_event_get_surface (event) };

  gdk_event_get_position (event, &spot.x, &spot.y);
  return spot;
}

static GtkWidget *
pick_control (GtkWidget *native, const TttSpot *spot)
{
  GtkWidget *picked;
  GtkWidget *button;
  double left;
  double top;

  gtk_native_get_surface_transform (GTK_NATIVE (native), &left, &top);
  picked = gtk_widget_pick (native, spot->x - left, spot->y - top, GTK_PICK_DEFAULT);
  if (picked == NULL)
    return NULL;

  /* A menu's items are no buttons, but a click on one uncovers the window as well. */
  button = gtk_widget_get_ancestor (picked, GTK_TYPE_BUTTON);
  return button == NULL && GTK_IS_POPOVER (native) ? native : button;
}

static void
on_click (TttInput *self, GdkEvent *event, GtkWidget *native, TttDevice device)
{
  const TttDoubleClick limits = get_double_click ();
  const TttSpot spot = get_spot (event);
  const TttPress press = {
    .device = device,
    .code = get_button (event),
    .time = gdk_event_get_time (event),
    .spot = spot,
    .target = pick_control (native, &spot),
  };

  set_device (self, device);
  if (ttt_press_run_add (&self->clicks, &press, &limits) != TTT_PRESS_COUNTS)
    drop_within (self, native);
  else if (press.code == BUTTON_BACK)
    g_signal_emit (self, back_signal, 0, native);
}

/* After a layout, GTK makes up a motion from the state of the pointer right now. In a very quick
 * click the button is by then up, though its release has yet to arrive, and that motion would
 * cancel the click. */
static void
on_motion (TttInput *self, GdkEvent *event, GtkWidget *native)
{
  if (gdk_event_get_time (event) != GDK_CURRENT_TIME)
    set_device (self, TTT_DEVICE_POINTER);
  else if (self->clicks.n_downs > 0 && self->clicks.first.target != NULL)
    drop_within (self, native);
}

static void
on_crossing (TttInput *self, GdkEvent *event)
{
  const TttSpot spot = get_spot (event);

  if (gdk_event_get_event_type (event) == GDK_ENTER_NOTIFY)
    ttt_press_run_enter (&self->clicks, &spot);
  else
    ttt_press_run_leave (&self->clicks, &spot);
}

/* A hook hears of an event before any widget does, and of crossings, which no controller does. */
static gboolean
on_surface_event (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  g_autoptr (TttInput) self = g_object_ref (data);
  GdkEvent *event = g_value_get_pointer (&values[1]);
  GdkEventType type = gdk_event_get_event_type (event);
  GtkWidget *native;

  if (ends_doubt (self, event))
    deliver_doubtful (self);

  self->dropping = FALSE;
  native = GTK_WIDGET (gtk_native_get_for_surface (g_value_get_object (&values[0])));
  if (native == NULL)
    return TRUE;

  ttt_pointer_guard_screen (GTK_NATIVE (native), event);

  if (type == GDK_KEY_PRESS && !gdk_key_event_is_modifier (event))
    on_key_press (self, event, native);
  else if (type == GDK_KEY_RELEASE)
    ttt_press_run_release (&self->keys, gdk_key_event_get_keycode (event));
  else if (type == GDK_BUTTON_PRESS)
    on_click (self, event, native, TTT_DEVICE_POINTER);
  else if (type == GDK_TOUCH_BEGIN)
    on_click (self, event, native, TTT_DEVICE_TOUCH);
  else if (type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END || type == GDK_TOUCH_CANCEL)
    ttt_press_run_release (&self->clicks, get_button (event));
  else if (type == GDK_MOTION_NOTIFY)
    on_motion (self, event, native);
  else if (type == GDK_ENTER_NOTIFY || type == GDK_LEAVE_NOTIFY)
    on_crossing (self, event);

  return TRUE;
}

static void
ttt_input_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  g_value_set_int (value, TTT_INPUT (object)->device);
}

static void
ttt_input_finalize (GObject *object)
{
  TttInput *self = TTT_INPUT (object);

  g_signal_remove_emission_hook (g_signal_lookup ("event", GDK_TYPE_SURFACE), self->hook);
  g_clear_pointer (&self->doubtful, gdk_event_unref);

  G_OBJECT_CLASS (ttt_input_parent_class)->finalize (object);
}

static void
ttt_input_class_init (TttInputClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = ttt_input_get_property;
  G_OBJECT_CLASS (klass)->finalize = ttt_input_finalize;

  device_property =
      g_param_spec_int ("device", NULL, NULL, TTT_DEVICE_POINTER, TTT_DEVICE_TOUCH,
                        TTT_DEVICE_POINTER, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, device_property);

  back_signal = g_signal_new ("back", TTT_TYPE_INPUT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, GTK_TYPE_WIDGET);
}

static void
ttt_input_init (TttInput *self)
{
  g_autoptr (GTypeClass) surface_class = g_type_class_ref (GDK_TYPE_SURFACE);
  GdkSeat *seat = gdk_display_get_default_seat (gdk_display_get_default ());

  if (seat != NULL && (gdk_seat_get_capabilities (seat) & GDK_SEAT_CAPABILITY_TOUCH) != 0)
    self->device = TTT_DEVICE_TOUCH;

  self->hook = g_signal_add_emission_hook (g_signal_lookup ("event", GDK_TYPE_SURFACE), 0,
                                           on_surface_event, self, NULL);
}

TttInput *
ttt_input_dup (void)
{
  static TttInput *only;

  if (only != NULL)
    return g_object_ref (only);

  g_set_weak_pointer (&only, g_object_new (TTT_TYPE_INPUT, NULL));
  return only;
}

TttDevice
ttt_input_get_device (TttInput *self)
{
  return self->device;
}

void
ttt_input_spend_press (TttInput *self)
{
  self->keys.spent = TRUE;
  self->clicks.spent = TRUE;
}

static void
count_as_come (Lull *lull)
{
  if (!lull->has_come)
    lull->input->n_lulls--;

  lull->has_come = TRUE;
}

static gboolean
dispatch_lull (GSource *source, GSourceFunc callback, gpointer user_data)
{
  gint64 still_at = ((Lull *) source)->input->keys_still_at;

  if (g_source_get_time (source) < still_at)
    {
      g_source_set_ready_time (source, still_at);
      return G_SOURCE_CONTINUE;
    }

  count_as_come ((Lull *) source);
  ((GSourceOnceFunc) G_CALLBACK (callback)) (user_data);
  return G_SOURCE_REMOVE;
}

static void
finalize_lull (GSource *source)
{
  count_as_come ((Lull *) source);
  g_object_unref (((Lull *) source)->input);
}

guint
ttt_input_add_lull (TttInput *self, GSourceOnceFunc func, gpointer user_data)
{
  static GSourceFuncs funcs = { .dispatch = dispatch_lull, .finalize = finalize_lull };
  g_autoptr (GSource) source = g_source_new (&funcs, sizeof (Lull));

  ((Lull *) source)->input = g_object_ref (self);
  self->n_lulls++;

  /* On a busy machine, the keys that are waiting to be heard go first. */
  g_source_set_priority (source, GDK_PRIORITY_EVENTS + 1);
  g_source_set_ready_time (source, g_get_monotonic_time () + LULL_MS * G_TIME_SPAN_MILLISECOND);
  g_source_set_callback (source, G_SOURCE_FUNC (func), user_data, NULL);
  return g_source_attach (source, NULL);
}

gboolean
ttt_input_awaits_lull (TttInput *self)
{
  return self->n_lulls > 0;
}
