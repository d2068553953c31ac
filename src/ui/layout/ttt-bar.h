/* A row of three children: a start, a middle and an end. The start and the end share all the room
 * that they want, where a GtkCenterBox or GtkHeaderBar holds each to its own half. The middle has
 * what is left, and is as near the centre as that allows. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TTT_TYPE_BAR (ttt_bar_get_type ())
G_DECLARE_FINAL_TYPE (TttBar, ttt_bar, TTT, BAR, GtkWidget)

/* Whether the middle is a title, to which the sides give way. */
void ttt_bar_set_has_title (TttBar *self, gboolean has_title);

G_END_DECLS
