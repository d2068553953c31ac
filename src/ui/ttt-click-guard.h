/* Children double-click. Where the first click puts another button under the pointer, as Play Again
 * does with Hint, this keeps the second click from pressing it. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

void ttt_click_guard_install (GtkWindow *window);

G_END_DECLS
