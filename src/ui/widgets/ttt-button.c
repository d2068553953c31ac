#include "ui/widgets/ttt-button.h"

#include "ui/platform/ttt-access.h"
#include "ui/widgets/ttt-face.h"
#include "ui/widgets/ttt-fit-label.h"
#include "ui/widgets/ttt-icon.h"

struct _TttButton
{
  GtkButton parent_instance;

  GtkWidget *icon;
  GtkWidget *face;
  GtkWidget *label;
};

G_DEFINE_FINAL_TYPE (TttButton, ttt_button, GTK_TYPE_BUTTON)

enum
{
  PROP_TEXT = 1,
  PROP_ICON,
  PROP_FACE,
  PROP_ICON_ONLY,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
update_name (TttButton *self)
{
  g_autofree char *text = NULL;

  g_object_get (self->label, "phrase", &text, NULL);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self),
                               gtk_widget_get_visible (self->label) ? NULL : text);
  ttt_widget_set_accessible_name (self, text);
}

static void
set_picture (GtkWidget *picture, const char *property, const GValue *name)
{
  g_object_set_property (G_OBJECT (picture), property, name);
  gtk_widget_set_visible (picture, g_value_get_string (name) != NULL);
}

static void
ttt_button_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  if (prop_id == PROP_TEXT)
    g_object_get_property (G_OBJECT (TTT_BUTTON (object)->label), "phrase", value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
}

static void
ttt_button_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  TttButton *self = TTT_BUTTON (object);

  switch (prop_id)
    {
    case PROP_TEXT:
      ttt_fit_label_set_phrase (TTT_FIT_LABEL (self->label), g_value_get_string (value));
      update_name (self);
      break;
    case PROP_ICON:
      set_picture (self->icon, "icon", value);
      break;
    case PROP_FACE:
      set_picture (self->face, "face", value);
      break;
    case PROP_ICON_ONLY:
      gtk_widget_set_visible (self->label, !g_value_get_boolean (value));
      update_name (self);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
ttt_button_class_init (TttButtonClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = ttt_button_get_property;
  object_class->set_property = ttt_button_set_property;

  properties[PROP_TEXT] = g_param_spec_string ("text", NULL, NULL, "", flags | G_PARAM_READABLE);
  properties[PROP_ICON] = g_param_spec_string ("icon", NULL, NULL, NULL, flags);
  properties[PROP_FACE] = g_param_spec_string ("face", NULL, NULL, NULL, flags);
  properties[PROP_ICON_ONLY] = g_param_spec_boolean ("icon-only", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
ttt_button_init (TttButton *self)
{
  GtkBox *box =
      g_object_new (GTK_TYPE_BOX, "css-name", "content", "halign", GTK_ALIGN_CENTER, NULL);

  self->icon = g_object_new (TTT_TYPE_ICON, "visible", FALSE, NULL);
  self->face = g_object_new (TTT_TYPE_FACE, "visible", FALSE, NULL);
  self->label = g_object_new (TTT_TYPE_FIT_LABEL, "max-lines", 2, NULL);

  gtk_box_append (box, self->icon);
  gtk_box_append (box, self->face);
  gtk_box_append (box, self->label);
  gtk_button_set_child (GTK_BUTTON (self), GTK_WIDGET (box));
}
