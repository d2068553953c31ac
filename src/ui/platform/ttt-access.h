/* What a screen reader and the keyboard need of a widget: a name to speak, and the focus. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

void ttt_widget_set_accessible_name (gpointer widget, const char *name);
/* Only through this does a description come back after ttt_widget_flash_description (). */
void ttt_widget_set_accessible_description (gpointer widget, const char *description);
/* Has the focused @widget describe itself with @news, and at once with nothing. It takes up its own
 * description again when it loses the focus. */
void ttt_widget_flash_description (gpointer widget, const char *news);
/* Shows @phrase as plain text, and gives a screen reader its spoken form. */
void ttt_label_set_phrase (GtkLabel *label, const char *phrase);

/* Gives the focus to @widget if it has been lost to a hidden or insensitive control. */
void ttt_widget_rescue_focus (gpointer widget);

G_END_DECLS
