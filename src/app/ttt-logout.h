/* When a logout takes the display away, GDK ends the process on the spot, with no shutdown and no
 * exit handlers. This gives the store time to finish its writes first. */

#pragma once

#include "storage/ttt-store.h"

G_BEGIN_DECLS

/* Call after GTK has opened the display. Holds no reference to @store. */
void ttt_logout_protect (TttStore *store);

G_END_DECLS
