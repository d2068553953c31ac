/* Keeps from GTK the pointer's events that its version 4.8 mishandles.
 *
 * - It sends every click to the pressed widget until the button is up, and never sees the release
 *   of a mouse's further buttons, such as Back. So the next click would be lost.
 * - It counts the presses on each widget. Where a menu opens while a button is down, it takes one
 *   from whatever is under the pointer by then, warns if that had none, and leaves the other sunk.
 * - A motion beside a menu starts the wait for a tooltip. If a click on the desktop then ends the
 *   title bar's menu, it prints criticals.
 */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Call for every event of @native's surface, before GTK's own handler runs. */
void ttt_pointer_guard_screen (GtkNative *native, GdkEvent *event);

G_END_DECLS
