#include "ui/widgets/ttt-choice.h"

struct _TttChoice
{
  GtkBox parent_instance;

  GPtrArray *buttons;
  int selected;
};

G_DEFINE_FINAL_TYPE (TttChoice, ttt_choice, GTK_TYPE_BOX)

enum
{
  PROP_OPTIONS = 1,
  PROP_SELECTED,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

/* Not left to the style sheet: GTK 4.8 keeps the weight that a label had when first measured. */
static void
update_weight (GtkToggleButton *button)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  if (gtk_toggle_button_get_active (button))
    pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_BOLD));

  gtk_label_set_attributes (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))), attributes);
}

static void
on_toggled (TttChoice *self, GtkToggleButton *button)
{
  guint index;

  update_weight (button);
  if (gtk_toggle_button_get_active (button) && g_ptr_array_find (self->buttons, button, &index))
    ttt_choice_set_selected (self, (int) index);
}

static void
add_option (TttChoice *self, const char *text)
{
  GtkWidget *button = gtk_toggle_button_new_with_label (text);

  gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                           PANGO_ELLIPSIZE_END);
  gtk_widget_set_receives_default (button, FALSE);

  if (self->buttons->len == 0)
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), TRUE);
  else
    gtk_toggle_button_set_group (GTK_TOGGLE_BUTTON (button), g_ptr_array_index (self->buttons, 0));

  update_weight (GTK_TOGGLE_BUTTON (button));
  g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_toggled), self);
  g_ptr_array_add (self->buttons, button);
  gtk_box_append (GTK_BOX (self), button);
}

static void
set_options (TttChoice *self, GtkStringList *options)
{
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (options)); i++)
    add_option (self, gtk_string_list_get_string (options, i));
}

static gboolean
on_enter (GtkWidget *widget, GVariant *args, gpointer user_data)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));

  return gtk_window_get_default_widget (window) != NULL &&
         gtk_widget_activate_action (widget, "default.activate", NULL);
}

static gboolean
ttt_choice_grab_focus (GtkWidget *widget)
{
  TttChoice *self = TTT_CHOICE (widget);

  return gtk_widget_grab_focus (g_ptr_array_index (self->buttons, self->selected));
}

static void
ttt_choice_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  if (prop_id == PROP_SELECTED)
    g_value_set_int (value, TTT_CHOICE (object)->selected);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
}

static void
ttt_choice_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  switch (prop_id)
    {
    case PROP_OPTIONS:
      set_options (TTT_CHOICE (object), g_value_get_object (value));
      break;
    case PROP_SELECTED:
      ttt_choice_set_selected (TTT_CHOICE (object), g_value_get_int (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
ttt_choice_finalize (GObject *object)
{
  g_ptr_array_unref (TTT_CHOICE (object)->buttons);

  G_OBJECT_CLASS (ttt_choice_parent_class)->finalize (object);
}

static void
ttt_choice_class_init (TttChoiceClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = ttt_choice_get_property;
  object_class->set_property = ttt_choice_set_property;
  object_class->finalize = ttt_choice_finalize;
  widget_class->grab_focus = ttt_choice_grab_focus;

  props[PROP_OPTIONS] = g_param_spec_object ("options", NULL, NULL, GTK_TYPE_STRING_LIST,
                                             G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
  props[PROP_SELECTED] =
      g_param_spec_int ("selected", NULL, NULL, 0, G_MAXINT, 0,
                        G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);

  gtk_widget_class_set_css_name (widget_class, "choice");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
ttt_choice_init (TttChoice *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  self->buttons = g_ptr_array_new ();
  gtk_box_set_homogeneous (GTK_BOX (self), TRUE);

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("Return|KP_Enter"),
                        gtk_callback_action_new (on_enter, NULL, NULL)));
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

int
ttt_choice_get_selected (TttChoice *self)
{
  g_return_val_if_fail (TTT_IS_CHOICE (self), 0);

  return self->selected;
}

void
ttt_choice_set_selected (TttChoice *self, int selected)
{
  g_return_if_fail (TTT_IS_CHOICE (self));
  g_return_if_fail (selected >= 0 && selected < (int) self->buttons->len);

  if (self->selected == selected)
    return;

  self->selected = selected;
  gtk_toggle_button_set_active (g_ptr_array_index (self->buttons, selected), TRUE);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_SELECTED]);
}
