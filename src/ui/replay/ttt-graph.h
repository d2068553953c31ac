/* Who was ahead through a match: X above the middle and O below it, with a dot on each mistake.
 * The first step lies on its left edge and the last on its right. */

#pragma once

#include <gtk/gtk.h>

#include "model/play/ttt-review.h"

G_BEGIN_DECLS

#define TTT_TYPE_GRAPH (ttt_graph_get_type ())
G_DECLARE_FINAL_TYPE (TttGraph, ttt_graph, TTT, GRAPH, GtkWidget)

/* Call once. The graph fills in as @review goes on. */
void ttt_graph_set_review (TttGraph *self, TttReview *review);

G_END_DECLS
