/* A small picture in the colour of the text around it. An arrow turns round where that text runs
 * from right to left. It says nothing to a screen reader.
 *
 * Write-only properties:
 *   icon  the name of a picture in data/icons/actions, such as "undo"; NULL for none
 */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TTT_TYPE_ICON (ttt_icon_get_type ())
G_DECLARE_FINAL_TYPE (TttIcon, ttt_icon, TTT, ICON, GtkWidget)

GtkWidget *ttt_icon_new (const char *icon);
void ttt_icon_set_icon (TttIcon *self, const char *icon);

G_END_DECLS
