/* A face with what it wears. Its name is a picture in data/faces, and then any from data/costumes,
 * each after a "+": "fox+hat-party". With nothing before the "+", the costume is shown by itself.
 */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Paints it in a square of @size at the origin. */
void ttt_portrait_paint (cairo_t *cr, const char *name, gboolean glad, double size);

G_END_DECLS
