#include "ui/platform/ttt-lull.h"

#include "ui/platform/ttt-follow.h"

/* The wait is longer than a held key takes to start repeating, and then lasts until the keys have
 * been still for a moment. */
#define SHORTEST_MS 750
#define STILL_MS 400

struct _TttLull
{
  GObject parent_instance;

  gint64 due_ms;
  guint source;
};

G_DEFINE_FINAL_TYPE (TttLull, ttt_lull, G_TYPE_OBJECT)

static guint reached_signal;

static void
on_due (gpointer user_data)
{
  TttLull *self = user_data;

  self->source = 0;
  g_signal_emit (self, reached_signal, 0);
}

static void
wait_at_least (TttLull *self, int ms)
{
  gint64 now_ms = g_get_monotonic_time () / G_TIME_SPAN_MILLISECOND;

  ttt_lull_cancel (self);
  self->due_ms = MAX (self->due_ms, now_ms + ms);
  self->source = g_timeout_add_once (self->due_ms - now_ms, on_due, self);
}

static gboolean
on_key_pressed (TttLull *self)
{
  if (ttt_lull_is_waiting (self))
    wait_at_least (self, STILL_MS);

  return GDK_EVENT_PROPAGATE;
}

static void
ttt_lull_finalize (GObject *object)
{
  ttt_lull_cancel (TTT_LULL (object));

  G_OBJECT_CLASS (ttt_lull_parent_class)->finalize (object);
}

static void
ttt_lull_class_init (TttLullClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_lull_finalize;

  reached_signal = g_signal_new ("reached", TTT_TYPE_LULL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
ttt_lull_init (TttLull *self)
{
}

TttLull *
ttt_lull_new (GtkWidget *widget)
{
  TttLull *self = g_object_new (TTT_TYPE_LULL, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();

  ttt_follow (self, keys, "key-pressed", G_CALLBACK (on_key_pressed));
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (widget, keys);
  return self;
}

void
ttt_lull_wait (TttLull *self)
{
  g_return_if_fail (TTT_IS_LULL (self));

  wait_at_least (self, SHORTEST_MS);
}

void
ttt_lull_cancel (TttLull *self)
{
  g_return_if_fail (TTT_IS_LULL (self));

  g_clear_handle_id (&self->source, g_source_remove);
}

gboolean
ttt_lull_is_waiting (TttLull *self)
{
  g_return_val_if_fail (TTT_IS_LULL (self), FALSE);

  return self->source != 0;
}
