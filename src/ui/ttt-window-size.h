/* The window's size: remembered between launches, and told to the style sheet. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Restores @window's size, as far as the screen allows, and saves it when the window closes. Keeps
 * its size classes up to date. */
void ttt_window_size_manage (GtkWindow *window, GSettings *settings);

G_END_DECLS
