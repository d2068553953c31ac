/* Keeps from GTK the pointer's events that it miscounts.
 *
 * GTK 4.8 counts the presses on each widget, and sends every click to the pressed one until the
 * button is up. It never sees the release of a mouse's further buttons, such as Back, so the next
 * click would be lost. And where a menu opens while a button is down, it takes a press away from
 * whatever is under the pointer by then, and warns if that had none.
 */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Call for every event of @native's surface, before GTK's own handler runs. */
void ttt_pointer_guard_screen (GtkNative *native, GdkEvent *event);

G_END_DECLS
