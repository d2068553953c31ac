/* Sizes a dialog whose two halves stand one above the other, or side by side on a screen that is
 * too low for that and wide enough. Its width follows the size of the text. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* @halves is the GtkGrid that holds them. A box would ask each for its width at a height, which a
 * grid of tiles cannot answer. */
void ttt_columns_fit (GtkWindow *dialog, GtkWidget *halves);

G_END_DECLS
