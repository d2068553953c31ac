#include "ui/players/ttt-player-button.h"

#include <glib/gi18n.h>

#include "ui/frame/ttt-dialog.h"
#include "ui/platform/ttt-access.h"
#include "ui/platform/ttt-resources.h"
#include "ui/players/ttt-player-chooser.h"
#include "ui/players/ttt-player-face.h"
#include "ui/widgets/ttt-face.h"
#include "ui/widgets/ttt-icon.h"

struct _TttPlayerButton
{
  GtkButton parent_instance;

  TttPeople *people;
  TttPlayer *player;

  TttFace *face;
};

G_DEFINE_FINAL_TYPE (TttPlayerButton, ttt_player_button, GTK_TYPE_BUTTON)

enum
{
  PROP_PEOPLE = 1,
  PROP_TEXT,
  N_PROPS
};

static GParamSpec *props[N_PROPS];
static guint chosen_signal;

static void
update (TttPlayerButton *self)
{
  if (self->player != NULL)
    ttt_face_set_face (self->face, ttt_player_face_lookup (self->people, self->player));
}

static void
on_chosen (TttPlayerButton *self, TttPlayer *player)
{
  g_signal_emit (self, chosen_signal, 0, player);
}

static void
ttt_player_button_clicked (GtkButton *button)
{
  TttPlayerButton *self = TTT_PLAYER_BUTTON (button);
  GtkWindow *parent = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
  GtkWindow *chooser = ttt_player_chooser_new (parent, self->people, self->player);

  g_signal_connect_object (chooser, "chosen", G_CALLBACK (on_chosen), self, G_CONNECT_SWAPPED);
  ttt_dialog_present (chooser);
}

static void
set_text (TttPlayerButton *self, const char *text)
{
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), text);
  ttt_widget_set_accessible_name (self, text);
}

static void
ttt_player_button_set_property (GObject *object,
                                guint prop_id,
                                const GValue *value,
                                GParamSpec *pspec)
{
  TttPlayerButton *self = TTT_PLAYER_BUTTON (object);

  switch (prop_id)
    {
    case PROP_PEOPLE:
      g_set_object (&self->people, g_value_get_object (value));
      g_signal_connect_object (self->people, "changed", G_CALLBACK (update), self,
                               G_CONNECT_SWAPPED);
      update (self);
      break;
    case PROP_TEXT:
      set_text (self, g_value_get_string (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
ttt_player_button_dispose (GObject *object)
{
  TttPlayerButton *self = TTT_PLAYER_BUTTON (object);

  g_clear_object (&self->player);
  g_clear_object (&self->people);

  G_OBJECT_CLASS (ttt_player_button_parent_class)->dispose (object);
}

static void
ttt_player_button_class_init (TttPlayerButtonClass *klass)
{
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = ttt_player_button_set_property;
  object_class->dispose = ttt_player_button_dispose;
  GTK_BUTTON_CLASS (klass)->clicked = ttt_player_button_clicked;

  props[PROP_PEOPLE] = g_param_spec_object ("people", NULL, NULL, TTT_TYPE_PEOPLE, flags);
  props[PROP_TEXT] = g_param_spec_string ("text", NULL, NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  chosen_signal = g_signal_new ("chosen", TTT_TYPE_PLAYER_BUTTON, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, TTT_TYPE_PLAYER);

  g_type_ensure (TTT_TYPE_FACE);
  g_type_ensure (TTT_TYPE_ICON);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TTT_TEMPLATE ("players/ttt-player-button"));
  gtk_widget_class_bind_template_child (widget_class, TttPlayerButton, face);
}

static void
ttt_player_button_init (TttPlayerButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  set_text (self, _ ("Choose player"));
}

void
ttt_player_button_set_player (TttPlayerButton *self, TttPlayer *player)
{
  g_return_if_fail (TTT_IS_PLAYER_BUTTON (self));

  g_set_object (&self->player, player);
  update (self);
}

void
ttt_player_button_set_animal (TttPlayerButton *self, TttAnimal animal)
{
  g_return_if_fail (TTT_IS_PLAYER_BUTTON (self));

  if (self->player == NULL)
    ttt_face_set_face (self->face, ttt_animal_keywords[animal]);
}
