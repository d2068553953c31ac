#include "ui/platform/ttt-access.h"

#include "text/ttt-phrases.h"

#define DESCRIPTION_KEY "ttt-description"

void
ttt_widget_set_accessible_name (gpointer widget, const char *name)
{
  g_autofree char *spoken = ttt_phrases_spoken (name);

  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
}

static void
describe (gpointer widget, const char *text)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

static void
restore_description (gpointer widget)
{
  const char *own = g_object_get_data (widget, DESCRIPTION_KEY);

  g_signal_handlers_disconnect_by_func (widget, restore_description, NULL);
  if (own != NULL)
    describe (widget, own);
  else
    gtk_accessible_reset_property (widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
}

void
ttt_widget_set_accessible_description (gpointer widget, const char *description)
{
  g_object_set_data_full (widget, DESCRIPTION_KEY, ttt_phrases_spoken (description), g_free);
  restore_description (widget);
}

void
ttt_widget_flash_description (gpointer widget, const char *news)
{
  /* It has been heard as that. */
  if (g_strcmp0 (news, g_object_get_data (widget, DESCRIPTION_KEY)) == 0)
    return;

  describe (widget, news);
  describe (widget, "");
  g_signal_handlers_disconnect_by_func (widget, restore_description, NULL);
  g_signal_connect (widget, "notify::has-focus", G_CALLBACK (restore_description), NULL);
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
