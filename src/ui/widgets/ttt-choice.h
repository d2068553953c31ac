/* Toggle buttons of which one is always chosen; in a template, they are its children. The focus
 * and the choice agree: Tab stops only at the chosen one, and the arrows choose another. Enter is
 * left to the window's default button.
 *
 * Properties:
 *   columns   how many stand in a row, by default all; set it before adding any
 *   selected  the index of the chosen one
 */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TTT_TYPE_CHOICE (ttt_choice_get_type ())
G_DECLARE_FINAL_TYPE (TttChoice, ttt_choice, TTT, CHOICE, GtkGrid)

void ttt_choice_append (TttChoice *self, GtkToggleButton *button);
int ttt_choice_get_selected (TttChoice *self);
void ttt_choice_set_selected (TttChoice *self, int selected);

G_END_DECLS
