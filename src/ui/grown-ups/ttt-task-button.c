#include "ui/grown-ups/ttt-task-button.h"

#include "ui/platform/ttt-access.h"
#include "ui/platform/ttt-resources.h"
#include "ui/widgets/ttt-icon.h"

struct _TttTaskButton
{
  GtkButton parent_instance;

  TttIcon *icon;
  GtkLabel *text;
  GtkLabel *detail;
};

G_DEFINE_FINAL_TYPE (TttTaskButton, ttt_task_button, GTK_TYPE_BUTTON)

enum
{
  PROP_ICON = 1,
  PROP_TEXT,
  PROP_DETAIL,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static void
ttt_task_button_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TttTaskButton *self = TTT_TASK_BUTTON (object);
  const char *text = g_value_get_string (value);

  switch (id)
    {
    case PROP_ICON:
      ttt_icon_set_icon (self->icon, text);
      break;
    case PROP_TEXT:
      gtk_label_set_text (self->text, text);
      ttt_widget_set_accessible_name (self, text);
      break;
    case PROP_DETAIL:
      gtk_label_set_text (self->detail, text);
      gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                      text, -1);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ttt_task_button_class_init (TttTaskButtonClass *klass)
{
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = ttt_task_button_set_property;

  props[PROP_ICON] = g_param_spec_string ("icon", NULL, NULL, NULL, flags);
  props[PROP_TEXT] = g_param_spec_string ("text", NULL, NULL, NULL, flags);
  props[PROP_DETAIL] = g_param_spec_string ("detail", NULL, NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  g_type_ensure (TTT_TYPE_ICON);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TTT_TEMPLATE ("grown-ups/ttt-task-button"));
  gtk_widget_class_bind_template_child (widget_class, TttTaskButton, icon);
  gtk_widget_class_bind_template_child (widget_class, TttTaskButton, text);
  gtk_widget_class_bind_template_child (widget_class, TttTaskButton, detail);
}

static void
ttt_task_button_init (TttTaskButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
