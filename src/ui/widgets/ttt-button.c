#include "ui/widgets/ttt-button.h"

#include "ui/layout/ttt-layout.h"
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
  gboolean shows_words =
      gtk_widget_get_visible (self->label) && gtk_widget_get_child_visible (self->label);
  g_autofree char *text = NULL;
  const char *tooltip;

  g_object_get (self->label, "phrase", &text, NULL);
  tooltip = shows_words ? NULL : text;
  /* Setting it asks the display where the pointer is. */
  if (g_strcmp0 (tooltip, gtk_widget_get_tooltip_text (GTK_WIDGET (self))) != 0)
    gtk_widget_set_tooltip_text (GTK_WIDGET (self), tooltip);
  ttt_widget_set_accessible_name (self, text);
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return gtk_widget_get_request_mode (gtk_button_get_child (GTK_BUTTON (widget)));
}

static void
measure (GtkWidget *widget,
         GtkOrientation orientation,
         int for_size,
         int *minimum,
         int *natural,
         int *minimum_baseline,
         int *natural_baseline)
{
  gtk_widget_measure (gtk_button_get_child (GTK_BUTTON (widget)), orientation, for_size, minimum,
                      natural, NULL, NULL);
}

/* Words that have no room stay in the layout, so that the button goes on asking for it. */
static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TttButton *self = TTT_BUTTON (widget);
  GtkWidget *content = gtk_button_get_child (GTK_BUTTON (self));
  GtkWidget *picture = gtk_widget_get_visible (self->face) ? self->face : self->icon;
  int picture_width;
  int least_width;
  gboolean has_room;

  gtk_widget_measure (picture, GTK_ORIENTATION_HORIZONTAL, -1, &picture_width, NULL, NULL, NULL);
  gtk_widget_measure (content, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  has_room = !gtk_widget_get_visible (self->label) || picture_width == 0 ||
             ttt_fit_label_has_room (TTT_FIT_LABEL (self->label), width - least_width, height);

  if (has_room != gtk_widget_get_child_visible (self->label))
    {
      gtk_widget_set_child_visible (self->label, has_room);
      update_name (self);
    }

  if (has_room)
    {
      ttt_widget_place (content, 0, 0, width, height);
    }
  else
    {
      gboolean is_rtl = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
      int x = (width - picture_width) / 2 - (is_rtl ? least_width - picture_width : 0);

      ttt_widget_place (content, x, 0, least_width, height);
    }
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
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (get_request_mode, measure, allocate));
}
