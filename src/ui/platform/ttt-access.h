/* What a screen reader and the keyboard need of a widget: a name to speak, and the focus. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

void ttt_widget_set_accessible_name (gpointer widget, const char *name);
/* Shows @phrase as plain text, and gives a screen reader its spoken form. */
void ttt_label_set_phrase (GtkLabel *label, const char *phrase);

/* Gives the focus to @widget if it has been lost to a hidden or insensitive control. */
void ttt_widget_rescue_focus (gpointer widget);

G_END_DECLS
