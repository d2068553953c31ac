/* Waits for a lull in the keys. When something ends, the focus moves on to a button; if it moved at
 * once, the key that ended it would repeat and press that button too.
 *
 * Signals:
 *   reached  the wait is over
 */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TTT_TYPE_LULL (ttt_lull_get_type ())
G_DECLARE_FINAL_TYPE (TttLull, ttt_lull, TTT, LULL, GObject)

/* Listens to the keys that are pressed anywhere in @widget. */
TttLull *ttt_lull_new (GtkWidget *widget);

/* With no key pressed, this takes under a second. */
void ttt_lull_wait (TttLull *self);
void ttt_lull_cancel (TttLull *self);
gboolean ttt_lull_is_waiting (TttLull *self);

G_END_DECLS
