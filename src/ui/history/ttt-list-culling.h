/* A GtkListView keeps two hundred rows ready, and older versions of GTK draw them all for every
 * frame. Without a GPU, that is too slow to scroll. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Told of each row within a page of sight, after every layout, which it must not change. */
typedef void (*TttNearFunc) (GtkWidget *row);

/* Has @list draw only the rows that are in sight. Call before it is realized. */
void ttt_list_culling_enable (GtkListView *list, TttNearFunc on_near);

G_END_DECLS
