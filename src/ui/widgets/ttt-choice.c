#include "ui/widgets/ttt-choice.h"

#include "ui/platform/ttt-compat.h"

#define MAX_COLUMNS 100

struct _TttChoice
{
  GtkGrid parent_instance;

  GPtrArray *buttons;
  int columns;
  int selected;
};

static void ttt_choice_buildable_init (GtkBuildableIface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (TttChoice,
                               ttt_choice,
                               GTK_TYPE_GRID,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE,
                                                      ttt_choice_buildable_init))

enum
{
  PROP_COLUMNS = 1,
  PROP_SELECTED,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static void
select_button (TttChoice *self, gpointer button)
{
  guint index;

  if (g_ptr_array_find (self->buttons, button, &index))
    ttt_choice_set_selected (self, (int) index);
}

static void
on_toggled (TttChoice *self, GtkToggleButton *button)
{
  if (gtk_toggle_button_get_active (button))
    select_button (self, button);
}

/* However the focus arrives, be it by an arrow, a press or a screen reader. */
static void
ttt_choice_set_focus_child (GtkWidget *widget, GtkWidget *child)
{
  GTK_WIDGET_CLASS (ttt_choice_parent_class)->set_focus_child (widget, child);
  select_button (TTT_CHOICE (widget), child);
}

static gboolean
ttt_choice_grab_focus (GtkWidget *widget)
{
  TttChoice *self = TTT_CHOICE (widget);

  return gtk_widget_grab_focus (g_ptr_array_index (self->buttons, self->selected));
}

static gboolean
ttt_choice_focus (GtkWidget *widget, GtkDirectionType direction)
{
  TttChoice *self = TTT_CHOICE (widget);
  gboolean is_left_to_right = gtk_widget_get_direction (widget) != GTK_TEXT_DIR_RTL;
  int column = self->selected % self->columns;
  int row = self->selected / self->columns;
  GtkWidget *next;

  if (gtk_widget_get_focus_child (widget) == NULL)
    return ttt_choice_grab_focus (widget);

  switch (direction)
    {
    case GTK_DIR_LEFT:
    case GTK_DIR_RIGHT:
      column += (direction == GTK_DIR_RIGHT) == is_left_to_right ? 1 : -1;
      break;
    case GTK_DIR_UP:
    case GTK_DIR_DOWN:
      row += direction == GTK_DIR_DOWN ? 1 : -1;
      break;
    default:
      return FALSE;
    }

  next = gtk_grid_get_child_at (GTK_GRID (self), column, row);
  return next != NULL && gtk_widget_grab_focus (next);
}

static gboolean
on_enter (GtkWidget *widget, GVariant *args, gpointer user_data)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));

  return gtk_window_get_default_widget (window) != NULL &&
         gtk_widget_activate_action (widget, "default.activate", NULL);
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
    case PROP_COLUMNS:
      TTT_CHOICE (object)->columns = g_value_get_int (value);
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
  widget_class->focus = ttt_choice_focus;
  widget_class->grab_focus = ttt_choice_grab_focus;
  widget_class->set_focus_child = ttt_choice_set_focus_child;

  props[PROP_COLUMNS] = g_param_spec_int ("columns", NULL, NULL, 1, MAX_COLUMNS, MAX_COLUMNS,
                                          G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
  props[PROP_SELECTED] =
      g_param_spec_int ("selected", NULL, NULL, 0, G_MAXINT, 0,
                        G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);

  gtk_widget_class_set_css_name (widget_class, "choice");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
ttt_choice_add_child (GtkBuildable *buildable,
                      GtkBuilder *builder,
                      GObject *child,
                      const char *type)
{
  ttt_choice_append (TTT_CHOICE (buildable), GTK_TOGGLE_BUTTON (child));
}

static void
ttt_choice_buildable_init (GtkBuildableIface *iface)
{
  iface->add_child = ttt_choice_add_child;
}

static void
ttt_choice_init (TttChoice *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  self->buttons = g_ptr_array_new ();
  self->columns = MAX_COLUMNS;
  gtk_grid_set_column_homogeneous (GTK_GRID (self), TRUE);
  gtk_grid_set_row_homogeneous (GTK_GRID (self), TRUE);

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("Return|KP_Enter"),
                        gtk_callback_action_new (on_enter, NULL, NULL)));
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

void
ttt_choice_append (TttChoice *self, GtkToggleButton *button)
{
  int index = (int) self->buttons->len;

  if (index == 0)
    gtk_toggle_button_set_active (button, TRUE);
  else
    gtk_toggle_button_set_group (button, g_ptr_array_index (self->buttons, 0));

  ttt_compat_expose_state (button, FALSE);
  gtk_widget_set_receives_default (GTK_WIDGET (button), FALSE);
  g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_toggled), self);
  g_ptr_array_add (self->buttons, button);
  gtk_grid_attach (GTK_GRID (self), GTK_WIDGET (button), index % self->columns,
                   index / self->columns, 1, 1);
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
