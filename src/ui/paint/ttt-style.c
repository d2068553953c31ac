#include "ui/paint/ttt-style.h"

void
ttt_widget_set_class (gpointer widget, const char *css_class, gboolean on)
{
  if (gtk_widget_has_css_class (widget, css_class) == !!on)
    return;

  if (on)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

void
ttt_widget_set_side (gpointer widget, TttSide side)
{
  ttt_widget_set_class (widget, "side-x", side == TTT_SIDE_X);
  ttt_widget_set_class (widget, "side-o", side == TTT_SIDE_O);
}
