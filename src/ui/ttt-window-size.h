/* The window's size: remembered between launches, and told to the style sheet. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Restores @window's size, and saves it when the window closes. While the window is large, it has
 * the style class "roomy". */
void ttt_window_size_manage (GtkWindow *window, GSettings *settings);

G_END_DECLS
