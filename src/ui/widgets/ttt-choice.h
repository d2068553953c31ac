/* A row of grouped toggle buttons, one of which is always chosen. Enter is left to the window's
 * default button.
 *
 * Properties:
 *   options   a GtkStringList of the buttons' labels; set once
 *   selected  the index of the chosen one
 */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TTT_TYPE_CHOICE (ttt_choice_get_type ())
G_DECLARE_FINAL_TYPE (TttChoice, ttt_choice, TTT, CHOICE, GtkBox)

int ttt_choice_get_selected (TttChoice *self);
void ttt_choice_set_selected (TttChoice *self, int selected);

G_END_DECLS
