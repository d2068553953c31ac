/* Draws its child larger or smaller, pictures, gaps and all. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TTT_TYPE_ZOOM (ttt_zoom_get_type ())
G_DECLARE_FINAL_TYPE (TttZoom, ttt_zoom, TTT, ZOOM, GtkWidget)

GtkWidget *ttt_zoom_new (GtkWidget *child);

/* A child that at @scale needs more than @limit is drawn smaller still, down to half. */
void ttt_zoom_set (TttZoom *self, double scale, GtkRequisition limit);

G_END_DECLS
