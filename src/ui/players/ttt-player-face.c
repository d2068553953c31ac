#include "ui/players/ttt-player-face.h"

#include "model/ttt-keywords.h"
#include "ui/players/ttt-costume.h"
#include "ui/widgets/ttt-face.h"

struct _TttPlayerFace
{
  GtkWidget parent_instance;

  TttPeople *people;
  TttPlayer *player;
  TttPlayer *rival; /* for whom Buddy has grown, or NULL */
  TttVariant variant;
  GtkWidget *face;
};

G_DEFINE_FINAL_TYPE (TttPlayerFace, ttt_player_face, GTK_TYPE_WIDGET)

enum
{
  PROP_PEOPLE = 1,
  PROP_PLAYER,
  PROP_GLAD,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

const char *
ttt_player_face_lookup (TttPeople *people, TttPlayer *player)
{
  if (player == NULL)
    return NULL;
  if (ttt_player_is_computer (player))
    return ttt_level_keywords[ttt_player_get_level (player)];
  if (people == NULL)
    return ttt_animal_keywords[ttt_animal_for_name (player)];

  return ttt_animal_get_picture (ttt_people_get_animal (people, player),
                                 ttt_people_get_hat (people, player));
}

const char *
ttt_buddy_face_lookup (TttPeople *people, TttPlayer *person, TttVariant variant)
{
  return ttt_growth_get_picture (people != NULL ? ttt_people_get_growth (people, person, variant)
                                                : TTT_GROWTH_NONE);
}

static const char *
find_picture (TttPlayerFace *self)
{
  if (self->rival == NULL || self->people == NULL)
    return ttt_player_face_lookup (self->people, self->player);
  if (ttt_player_is_buddy (self->player))
    return ttt_buddy_face_lookup (self->people, self->rival, self->variant);
  if (ttt_player_is_computer (self->player) || ttt_people_knows (self->people, self->player))
    return ttt_player_face_lookup (self->people, self->player);

  return ttt_animal_keywords[ttt_people_get_stranger_animal (self->people, self->player,
                                                             self->rival)];
}

static void
update (TttPlayerFace *self)
{
  ttt_face_set_face (TTT_FACE (self->face), find_picture (self));
}

static void
ttt_player_face_set_property (GObject *object,
                              guint prop_id,
                              const GValue *value,
                              GParamSpec *pspec)
{
  TttPlayerFace *self = TTT_PLAYER_FACE (object);

  switch (prop_id)
    {
    case PROP_PEOPLE:
      ttt_player_face_set_people (self, g_value_get_object (value));
      break;
    case PROP_PLAYER:
      ttt_player_face_set_player (self, g_value_get_object (value));
      break;
    case PROP_GLAD:
      ttt_player_face_set_glad (self, g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
ttt_player_face_dispose (GObject *object)
{
  TttPlayerFace *self = TTT_PLAYER_FACE (object);

  g_clear_object (&self->people);
  g_clear_object (&self->player);
  g_clear_object (&self->rival);
  g_clear_pointer (&self->face, gtk_widget_unparent);

  G_OBJECT_CLASS (ttt_player_face_parent_class)->dispose (object);
}

static void
ttt_player_face_class_init (TttPlayerFaceClass *klass)
{
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = ttt_player_face_set_property;
  object_class->dispose = ttt_player_face_dispose;

  props[PROP_PEOPLE] = g_param_spec_object ("people", NULL, NULL, TTT_TYPE_PEOPLE, flags);
  props[PROP_PLAYER] = g_param_spec_object ("player", NULL, NULL, TTT_TYPE_PLAYER, flags);
  props[PROP_GLAD] = g_param_spec_boolean ("glad", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  gtk_widget_class_set_css_name (widget_class, "playerface");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
ttt_player_face_init (TttPlayerFace *self)
{
  self->face = ttt_face_new (NULL);
  gtk_widget_set_parent (self->face, GTK_WIDGET (self));
}

GtkWidget *
ttt_player_face_new (void)
{
  return g_object_new (TTT_TYPE_PLAYER_FACE, NULL);
}

void
ttt_player_face_set_people (TttPlayerFace *self, TttPeople *people)
{
  g_return_if_fail (TTT_IS_PLAYER_FACE (self));

  if (!g_set_object (&self->people, people))
    return;

  g_signal_connect_object (people, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}

void
ttt_player_face_set_player (TttPlayerFace *self, TttPlayer *player)
{
  g_return_if_fail (TTT_IS_PLAYER_FACE (self));

  g_clear_object (&self->rival);
  g_set_object (&self->player, player);
  update (self);
}

void
ttt_player_face_set_side (TttPlayerFace *self, const TttSetup *setup, TttSide side)
{
  g_return_if_fail (TTT_IS_PLAYER_FACE (self));

  g_set_object (&self->player, (side == TTT_SIDE_X ? setup->x : setup->o));
  g_set_object (&self->rival, (side == TTT_SIDE_X ? setup->o : setup->x));
  self->variant = setup->variant;
  update (self);
}

void
ttt_player_face_set_glad (TttPlayerFace *self, gboolean glad)
{
  g_return_if_fail (TTT_IS_PLAYER_FACE (self));

  ttt_face_set_glad (TTT_FACE (self->face), glad);
}
