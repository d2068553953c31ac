/* For widgets that lay out their own children. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Allocates @child, and never less than it needs. */
void ttt_widget_place (gpointer child, int x, int y, int width, int height);
void ttt_widget_unparent_children (gpointer widget);
/* The size of its font, in pixels. */
double ttt_widget_get_em (gpointer widget);

/* Of the monitor that its window is on. Before that is known, it is vast. */
GtkRequisition ttt_widget_get_screen_size (gpointer widget);

G_END_DECLS
