/* The replay's slider, under the graph of who was ahead and a marker for each mistake. A click on
 * either moves the slider there. To a screen reader, the deciding move's marker is a button for the
 * action replay.deciding-move. It runs left to right in every language, like any player's slider.
 */

#pragma once

#include <gtk/gtk.h>

#include "model/play/ttt-review.h"
#include "model/players/ttt-people.h"

G_BEGIN_DECLS

#define TTT_TYPE_TIMELINE (ttt_timeline_get_type ())
G_DECLARE_FINAL_TYPE (TttTimeline, ttt_timeline, TTT, TIMELINE, GtkWidget)

/* Its value is the number of moves shown. Borrowed. */
GtkAdjustment *ttt_timeline_get_adjustment (TttTimeline *self);
/* Call once. The timeline fills in as @review goes on. */
void ttt_timeline_set_review (TttTimeline *self, TttReview *review, TttPeople *people);

G_END_DECLS
