/* A number that runs from 0 to 1 on a widget's frame clock, redrawing the widget as it goes.
 * It is a field of that widget, and needs no clean-up. At rest it is 1. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef struct
{
  GtkWidget *widget;
  guint tick_id;
  gint64 start;
  gint64 duration;
  double elapsed; /* as a fraction of the duration */
} TttAnimation;

/* Does nothing where the widget is off screen, or the desktop wants no animation. */
void ttt_animation_start (TttAnimation *self, GtkWidget *widget, int delay_ms, int duration_ms);
void ttt_animation_stop (TttAnimation *self);
/* How much of its time has passed. */
double ttt_animation_get_time (const TttAnimation *self);
/* Eased, so that it starts fast and settles gently. */
double ttt_animation_get_value (const TttAnimation *self);

G_END_DECLS
