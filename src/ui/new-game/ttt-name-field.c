#include "ui/new-game/ttt-name-field.h"

#include "ui/widgets/ttt-access.h"
#include "ui/widgets/ttt-compat.h"
#include "ui/widgets/ttt-resources.h"
#include "ui/widgets/ttt-style.h"

struct _TttNameField
{
  GtkBox parent_instance;

  GtkLabel *caption;
  GtkEntry *entry;
};

G_DEFINE_FINAL_TYPE (TttNameField, ttt_name_field, GTK_TYPE_BOX)

static guint changed_signal;

static void
on_entry_changed (TttNameField *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
ttt_name_field_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (TTT_NAME_FIELD (widget)->entry));
}

static void
ttt_name_field_class_init (TttNameFieldClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = ttt_name_field_grab_focus;

  changed_signal = g_signal_new ("changed", TTT_TYPE_NAME_FIELD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, TTT_TEMPLATE ("ttt-name-field"));
  gtk_widget_class_bind_template_child (widget_class, TttNameField, caption);
  gtk_widget_class_bind_template_child (widget_class, TttNameField, entry);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_changed);
}

static void
ttt_name_field_init (TttNameField *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

const char *
ttt_name_field_get_text (TttNameField *self)
{
  g_return_val_if_fail (TTT_IS_NAME_FIELD (self), "");

  return gtk_editable_get_text (GTK_EDITABLE (self->entry));
}

void
ttt_name_field_set_text (TttNameField *self, const char *text)
{
  g_return_if_fail (TTT_IS_NAME_FIELD (self));

  gtk_editable_set_text (GTK_EDITABLE (self->entry), text);
}

void
ttt_name_field_set_placeholder (TttNameField *self, const char *placeholder)
{
  g_return_if_fail (TTT_IS_NAME_FIELD (self));

  gtk_entry_set_placeholder_text (self->entry, placeholder);
}

void
ttt_name_field_describe (TttNameField *self, const char *caption, const char *problem)
{
  gboolean is_news = problem != NULL && !g_str_equal (problem, gtk_label_get_text (self->caption));

  ttt_label_set_phrase (self->caption, problem != NULL ? problem : caption);
  ttt_widget_set_class (self->caption, "error", problem != NULL);
  ttt_widget_set_class (self->entry, "error", problem != NULL);

  ttt_widget_set_accessible_name (self->entry, caption);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->entry), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  problem != NULL ? problem : "", -1);
  gtk_accessible_update_state (
      GTK_ACCESSIBLE (self->entry), GTK_ACCESSIBLE_STATE_INVALID,
      problem != NULL ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE, -1);
  if (is_news)
    ttt_compat_announce (GTK_WIDGET (self), problem);
}
