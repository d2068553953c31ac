/* Makes clicks and taps on a window's buttons do what was meant. A very quick one is not lost. And
 * children double-click: where the first click puts another button under the pointer, as Play Again
 * does with Hint, or a dialog's Start with a square, the second does not press it. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

void ttt_click_guard_install (GtkWindow *window);

G_END_DECLS
