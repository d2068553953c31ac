/* Keys that work on every keyboard layout. GTK's shortcuts go by the symbol that a key types, so
 * Ctrl+Z does nothing where Russian is the only layout, and digits need Shift on a French one. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* @key is a small Latin letter or a digit. Returns whether it was used. */
typedef gboolean (*TttKeyFunc) (GtkWindow *window, char key, GdkModifierType modifiers);

/* Calls @func for each letter or digit that no widget in @window has used. A key that types neither
 * counts as the one in its place on a US keyboard. */
void ttt_keys_connect (GtkWindow *window, TttKeyFunc func);

G_END_DECLS
