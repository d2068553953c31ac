/* Style classes that follow a widget's state. */

#pragma once

#include <gtk/gtk.h>

#include "engine/rules/ttt-position.h"

G_BEGIN_DECLS

void ttt_widget_set_class (gpointer widget, const char *css_class, gboolean on);
/* Gives the widget the style class that carries @side's colours. */
void ttt_widget_set_side (gpointer widget, TttSide side);

G_END_DECLS
