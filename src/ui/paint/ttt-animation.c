#include "ui/paint/ttt-animation.h"

#include "ui/platform/ttt-compat.h"

/* Starting a frame early lets the very first frame show something. */
#define HEAD_START_MS 16

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  TttAnimation *self = user_data;
  gint64 elapsed = gdk_frame_clock_get_frame_time (clock) - self->start;

  self->elapsed = (double) MAX (elapsed, 0) / (double) self->duration;
  if (self->elapsed > 0)
    gtk_widget_queue_draw (widget);

  if (self->elapsed < 1)
    return G_SOURCE_CONTINUE;

  self->tick_id = 0;
  return G_SOURCE_REMOVE;
}

void
ttt_animation_start (TttAnimation *self, GtkWidget *widget, int delay_ms, int duration_ms)
{
  ttt_animation_stop (self);

  if (!gtk_widget_get_mapped (widget) ||
      !ttt_compat_wants_animation (gtk_widget_get_settings (widget)))
    return;

  self->widget = widget;
  self->start = g_get_monotonic_time () + (delay_ms - HEAD_START_MS) * G_TIME_SPAN_MILLISECOND;
  self->duration = duration_ms * G_TIME_SPAN_MILLISECOND;
  self->elapsed = 0;
  self->tick_id = gtk_widget_add_tick_callback (widget, on_tick, self, NULL);
  gtk_widget_queue_draw (widget);
}

void
ttt_animation_stop (TttAnimation *self)
{
  if (self->tick_id == 0)
    return;

  gtk_widget_remove_tick_callback (self->widget, self->tick_id);
  gtk_widget_queue_draw (self->widget);
  self->tick_id = 0;
}

double
ttt_animation_get_time (const TttAnimation *self)
{
  return self->tick_id == 0 ? 1 : self->elapsed;
}

double
ttt_animation_get_value (const TttAnimation *self)
{
  double left = 1 - ttt_animation_get_time (self);

  return 1 - left * left;
}
