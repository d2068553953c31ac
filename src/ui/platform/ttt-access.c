#include "ui/platform/ttt-access.h"

#include "text/ttt-phrases.h"

void
ttt_widget_set_accessible_name (gpointer widget, const char *name)
{
  g_autofree char *spoken = ttt_phrases_spoken (name);

  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
}

void
ttt_label_set_phrase (GtkLabel *label, const char *phrase)
{
  if (g_str_equal (gtk_label_get_text (label), phrase))
    return;

  gtk_label_set_text (label, phrase);
  ttt_widget_set_accessible_name (label, phrase);
}

void
ttt_widget_rescue_focus (gpointer widget)
{
  GtkWidget *focus;

  if (!gtk_widget_get_mapped (widget))
    return;

  focus = gtk_root_get_focus (gtk_widget_get_root (widget));
  if (focus == NULL || !gtk_widget_is_sensitive (focus) || !gtk_widget_is_visible (focus))
    gtk_widget_grab_focus (widget);
}
