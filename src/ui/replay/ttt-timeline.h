/* The replay's slider, with a tick for each move below it and the mistakes marked above it.
 * The deciding move's marker is a button for the action replay.deciding-move. */

#pragma once

#include <gtk/gtk.h>

#include "model/ttt-review.h"

G_BEGIN_DECLS

#define TTT_TYPE_TIMELINE (ttt_timeline_get_type ())
G_DECLARE_FINAL_TYPE (TttTimeline, ttt_timeline, TTT, TIMELINE, GtkWidget)

/* Its value is the number of moves shown. Borrowed. */
GtkAdjustment *ttt_timeline_get_adjustment (TttTimeline *self);
/* Call again whenever the review has news. */
void ttt_timeline_show (TttTimeline *self, TttReview *review);

G_END_DECLS
