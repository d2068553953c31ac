#include "ui/new-game/ttt-tile.h"

#include "ui/platform/ttt-access.h"
#include "ui/platform/ttt-compat.h"
#include "ui/platform/ttt-resources.h"

struct _TttTile
{
  GtkToggleButton parent_instance;

  char *off_text;

  GtkBox *box;
  GtkLabel *label;
};

G_DEFINE_FINAL_TYPE (TttTile, ttt_tile, GTK_TYPE_TOGGLE_BUTTON)

enum
{
  PROP_TEXT = 1,
  PROP_PICTURE,
  PROP_OFF_TEXT,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

/* An arrow chooses a tile with no click. One that the dialog itself chooses is not explained. */
static void
on_toggled (TttTile *self)
{
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (self));

  if (parent != NULL && gtk_widget_get_focus_child (parent) == GTK_WIDGET (self))
    ttt_tile_explain (self);
}

static void
ttt_tile_finalize (GObject *object)
{
  g_free (TTT_TILE (object)->off_text);

  G_OBJECT_CLASS (ttt_tile_parent_class)->finalize (object);
}

static void
ttt_tile_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  TttTile *self = TTT_TILE (object);

  switch (prop_id)
    {
    case PROP_TEXT:
      ttt_tile_set_text (self, g_value_get_string (value));
      break;
    case PROP_PICTURE:
      gtk_box_prepend (self->box, g_value_get_object (value));
      break;
    case PROP_OFF_TEXT:
      g_free (self->off_text);
      self->off_text = g_value_dup_string (value);
      ttt_compat_expose_state (GTK_TOGGLE_BUTTON (self), TRUE);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
ttt_tile_class_init (TttTileClass *klass)
{
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = ttt_tile_set_property;
  object_class->finalize = ttt_tile_finalize;

  props[PROP_TEXT] = g_param_spec_string ("text", NULL, NULL, "", flags);
  props[PROP_PICTURE] = g_param_spec_object ("picture", NULL, NULL, GTK_TYPE_WIDGET, flags);
  props[PROP_OFF_TEXT] = g_param_spec_string ("off-text", NULL, NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  gtk_widget_class_set_template_from_resource (widget_class, TTT_TEMPLATE ("new-game/ttt-tile"));
  gtk_widget_class_bind_template_child (widget_class, TttTile, box);
  gtk_widget_class_bind_template_child (widget_class, TttTile, label);
}

static void
ttt_tile_init (TttTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (self, "toggled", G_CALLBACK (on_toggled), NULL);
  g_signal_connect_after (self, "clicked", G_CALLBACK (ttt_tile_explain), NULL);
}

void
ttt_tile_set_text (TttTile *self, const char *text)
{
  g_return_if_fail (TTT_IS_TILE (self));

  gtk_label_set_text (self->label, text);
  ttt_widget_set_accessible_name (self, text);
}

void
ttt_tile_explain (TttTile *self)
{
  const char *meaning = gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self))
                            ? gtk_widget_get_tooltip_text (GTK_WIDGET (self))
                            : self->off_text;

  if (meaning != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "new-game.explain", "(ss)",
                                self->off_text == NULL ? gtk_label_get_text (self->label) : "",
                                meaning);
}
