/* The layer above a board's marks: the small signs that say what happened on a square. */

#pragma once

#include <gtk/gtk.h>

#include "ui/board/ttt-scene.h"

G_BEGIN_DECLS

#define TTT_TYPE_SIGNS (ttt_signs_get_type ())
G_DECLARE_FINAL_TYPE (TttSigns, ttt_signs, TTT, SIGNS, GtkWidget)

GtkWidget *ttt_signs_new (void);
void ttt_signs_show (TttSigns *self, const TttScene *scene);

/* Paints the same, for a tray of @side at the origin. */
void ttt_signs_paint (cairo_t *cr, const TttScene *scene, int side);

G_END_DECLS
