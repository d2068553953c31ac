/* Sizes a dialog whose two halves stand one above the other, or side by side on a screen that is
 * too low for that and wide enough. Its width follows the size of the text. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* @halves is the GtkBox that holds them. */
void ttt_columns_fit (GtkWindow *dialog, GtkWidget *halves);

G_END_DECLS
