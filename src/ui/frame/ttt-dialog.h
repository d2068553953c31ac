/* What every dialog needs. Dialogs are modal GtkWindows, which no version of GTK deprecates. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The most that @dialog may take of its parent's screen. */
GtkRequisition ttt_dialog_get_room (GtkWindow *dialog);
/* Sizes @dialog to its content at about @width, as far as that room allows. */
void ttt_dialog_fit_to_screen (GtkWindow *dialog, int width);

/* Shows @dialog with the click guard, Escape or Ctrl+W to close, and Ctrl+Q to quit, since the
 * application's accelerators do not reach it. */
void ttt_dialog_present (GtkWindow *dialog);

G_END_DECLS
