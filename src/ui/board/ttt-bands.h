/* The layer between a board's squares and its marks: a soft band along each line that matters, and
 * a flag on each small board that is a target. */

#pragma once

#include <gtk/gtk.h>

#include "ui/board/ttt-scene.h"

G_BEGIN_DECLS

#define TTT_TYPE_BANDS (ttt_bands_get_type ())
G_DECLARE_FINAL_TYPE (TttBands, ttt_bands, TTT, BANDS, GtkWidget)

GtkWidget *ttt_bands_new (void);
void ttt_bands_show (TttBands *self, const TttScene *scene);
/* The winning lines, if there are any, draw themselves in. */
void ttt_bands_draw_in (TttBands *self);

/* Paints the same, for a tray of @side at the origin. */
void ttt_bands_paint (cairo_t *cr, const TttScene *scene, int side);

G_END_DECLS
