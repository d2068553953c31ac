/* Small things that many of the widgets need. */

#pragma once

#include <gtk/gtk.h>

#include "engine/rules/ttt-position.h"

G_BEGIN_DECLS

#define TTT_RESOURCE_PATH "/io/github/tictactoe_gtk/TicTacToe"

void ttt_widget_set_class (gpointer widget, const char *css_class, gboolean on);
/* Gives the widget the style class that carries @side's colours. */
void ttt_widget_set_side (gpointer widget, TttSide side);
void ttt_widget_set_accessible_name (gpointer widget, const char *name);

/* Allocates the child of a widget that does its own layout. */
void ttt_widget_place (gpointer child, int x, int y, int width, int height);
void ttt_widget_unparent_children (gpointer widget);
/* Gives the focus to @widget if it has been lost to a hidden or insensitive control. */
void ttt_widget_rescue_focus (gpointer widget);

/* Shows @phrase as plain text, and gives a screen reader its spoken form. */
void ttt_label_set_phrase (GtkLabel *label, const char *phrase);

/* Sizes a transient window to its content at about @width, as far as its parent's screen allows. */
void ttt_window_fit_to_screen (GtkWindow *window, int width);

/* Loads the template ui/@name.ui from the resources. */
void ttt_widget_class_set_template (GtkWidgetClass *widget_class, const char *name);
/* Gives @dialog what every dialog needs: the click guard, Escape to close, and Ctrl+Q to quit,
 * since the application's accelerators do not reach it. */
void ttt_window_prepare_dialog (GtkWindow *dialog);

G_END_DECLS
