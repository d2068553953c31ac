/* Lays a window out as it would itself, and keeps its size class up to date.
 *
 * A window manager goes by the minimum size before the class can change, so the minimum of a large
 * class would stop the window on its way to a small one. This layout reports a minimum only where
 * no smaller class takes over first.
 */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TTT_TYPE_WINDOW_LAYOUT (ttt_window_layout_get_type ())
G_DECLARE_FINAL_TYPE (TttWindowLayout, ttt_window_layout, TTT, WINDOW_LAYOUT, GtkLayoutManager)

GtkLayoutManager *ttt_window_layout_new (void);

G_END_DECLS
