/* Large blocks of memory for a search. Private to the engine.
 *
 * Unlike those from malloc, they take up room only where they are used, and go back to the system
 * as soon as they are freed. They start as zeros.
 */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

gpointer ttt_mapping_new (gsize size);
void ttt_mapping_free (gpointer mapping, gsize size);

G_END_DECLS
