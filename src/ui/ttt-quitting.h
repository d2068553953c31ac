/* Closing the window with a match or progress unsaved tries the disk again, and then asks. */

#pragma once

#include <gtk/gtk.h>

#include "storage/ttt-store.h"

G_BEGIN_DECLS

#define TTT_TYPE_QUITTING (ttt_quitting_get_type ())
G_DECLARE_FINAL_TYPE (TttQuitting, ttt_quitting, TTT, QUITTING, GObject)

/* Answers the close-request of @window until it is freed. Borrows both. What cannot ask, such as a
 * logout, destroys the window instead. */
TttQuitting *ttt_quitting_new (GtkWindow *window, TttStore *store);

G_END_DECLS
