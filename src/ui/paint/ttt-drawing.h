/* Paints the game's own SVG pictures with cairo, since GTK 4.8's loader is slow, takes memory and
 * draws at one size. It knows only the part of SVG that docs/look.md lists, and a test holds the
 * pictures to that. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Paints the compiled-in picture @name, such as "faces/fox", in a square of @size at the origin.
 * @color is its "currentColor". */
void ttt_drawing_paint (cairo_t *cr, const char *name, double size, const GdkRGBA *color);
/* Paints it as large as fits in the middle of @widget, in the colour of its text. */
void ttt_drawing_snapshot (GtkWidget *widget, GtkSnapshot *snapshot, const char *name);

/* Adds a rectangle with round corners to the path. */
void ttt_drawing_trace_rounded (cairo_t *cr,
                                double x,
                                double y,
                                double width,
                                double height,
                                double radius);

G_END_DECLS
