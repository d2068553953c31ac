/* A GtkListView keeps two hundred rows ready, and older versions of GTK draw them all for every
 * frame. Without a GPU, that is too slow to scroll. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Has @list draw only the rows that are in sight. Call before it is realized. */
void ttt_list_culling_enable (GtkListView *list);

G_END_DECLS
