/* The one owner of input. It sees every event of every window, knows the device in use, and decides
 * whether a press counts.
 *
 * Children double-click, and lean on keys. Such an echo never reaches a control or a window other
 * than the one that the first press did: Play Again puts Hint under the pointer, and Next gives the
 * focus to a square. Any other key or place counts at once, and so does a screen reader's action,
 * which is no event.
 *
 * Read-only properties:
 *   device  the TttDevice that was last used; before any is, touch where there is a touch screen
 *
 * Signals:
 *   back (GtkWidget *native)  the mouse's back button was pressed over that window or menu
 */

#pragma once

#include <gtk/gtk.h>

#include "ui/platform/ttt-press.h"

G_BEGIN_DECLS

#define TTT_TYPE_INPUT (ttt_input_get_type ())
G_DECLARE_FINAL_TYPE (TttInput, ttt_input, TTT, INPUT, GObject)

/* A new reference to the only one, which watches for as long as anybody holds it. */
TttInput *ttt_input_dup (void);

TttDevice ttt_input_get_device (TttInput *self);

/* The last press has done its work, so its echoes are dropped even on the same control. For a new
 * page, match or puzzle, and for whatever a second press would take further. */
void ttt_input_spend_press (TttInput *self);

/* Calls @func after a moment, or later, once the keys are still. This is when to move the focus to
 * a button that leads on, since by then a press of it is meant. Returns a source's id. */
guint ttt_input_add_lull (TttInput *self, GSourceOnceFunc func, gpointer user_data);
/* Whether one is still to come, and so the focus may be about to move. */
gboolean ttt_input_awaits_lull (TttInput *self);

G_END_DECLS
