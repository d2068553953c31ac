/* Keys that work on every keyboard layout. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The small Latin letter or the digit that the key press @event stands for, or '\0' if there is
 * none or a modifier is held. */
char ttt_keys_get_plain (GdkEvent *event);
/* Whether the key press @event stands for @accelerator, such as "<Control>q". */
gboolean ttt_keys_match (GdkEvent *event, const char *accelerator);

/* Returns whether @event was used. */
typedef gboolean (*TttKeyFunc) (GtkWidget *widget, GdkEvent *event);

/* Calls @func for each key press that nothing inside @widget has used. */
void ttt_keys_connect (gpointer widget, TttKeyFunc func);

G_END_DECLS
