#include "ui/frame/ttt-page.h"

#include "ui/frame/ttt-stage.h"

typedef struct
{
  char *title;
  TttMatch *match;
  TttPlayer *owner;
  gboolean active;

  GSimpleActionGroup *actions;
  TttToast *toast;
} TttPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (TttPage, ttt_page, GTK_TYPE_BOX)

enum
{
  PROP_TITLE = 1,
  PROP_MATCH,
  PROP_OWNER,
  PROP_ACTIVE,
  N_PROPS
};

static void
ttt_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  TttPagePrivate *priv = ttt_page_get_instance_private (TTT_PAGE (object));

  switch (id)
    {
    case PROP_TITLE:
      g_value_set_string (value, priv->title);
      break;
    case PROP_MATCH:
      g_value_set_object (value, priv->match);
      break;
    case PROP_OWNER:
      g_value_set_object (value, priv->owner);
      break;
    case PROP_ACTIVE:
      g_value_set_boolean (value, priv->active);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ttt_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TttPagePrivate *priv = ttt_page_get_instance_private (TTT_PAGE (object));

  switch (id)
    {
    case PROP_TITLE:
      g_free (priv->title);
      priv->title = g_value_dup_string (value);
      break;
    case PROP_MATCH:
      g_set_object (&priv->match, g_value_get_object (value));
      break;
    case PROP_OWNER:
      g_set_object (&priv->owner, g_value_get_object (value));
      break;
    case PROP_ACTIVE:
      priv->active = g_value_get_boolean (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ttt_page_finalize (GObject *object)
{
  TttPagePrivate *priv = ttt_page_get_instance_private (TTT_PAGE (object));

  g_free (priv->title);
  g_clear_object (&priv->match);
  g_clear_object (&priv->owner);
  g_clear_object (&priv->actions);
  g_clear_object (&priv->toast);

  G_OBJECT_CLASS (ttt_page_parent_class)->finalize (object);
}

static const TttPosition *
ttt_page_real_get_position (TttPage *self)
{
  TttMatch *match = ttt_page_get_match (self);

  return match != NULL ? ttt_match_get_position (match) : NULL;
}

static void
ttt_page_class_init (TttPageClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  static GParamSpec *properties[N_PROPS];

  object_class->get_property = ttt_page_get_property;
  object_class->set_property = ttt_page_set_property;
  object_class->finalize = ttt_page_finalize;
  klass->get_position = ttt_page_real_get_position;

  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, flags);
  properties[PROP_MATCH] = g_param_spec_object ("match", NULL, NULL, TTT_TYPE_MATCH, flags);
  properties[PROP_OWNER] = g_param_spec_object ("owner", NULL, NULL, TTT_TYPE_PLAYER, flags);
  properties[PROP_ACTIVE] = g_param_spec_boolean ("active", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
ttt_page_init (TttPage *self)
{
  TttPagePrivate *priv = ttt_page_get_instance_private (self);

  priv->actions = g_simple_action_group_new ();
}

TttMatch *
ttt_page_get_match (TttPage *self)
{
  TttPagePrivate *priv = ttt_page_get_instance_private (self);

  return priv->match;
}

const TttPosition *
ttt_page_get_position (TttPage *self)
{
  return TTT_PAGE_GET_CLASS (self)->get_position (self);
}

gboolean
ttt_page_get_active (TttPage *self)
{
  TttPagePrivate *priv = ttt_page_get_instance_private (self);

  return priv->active;
}

gboolean
ttt_page_press_key (TttPage *self, char key)
{
  TttPageClass *klass = TTT_PAGE_GET_CLASS (self);

  return klass->key_pressed != NULL && klass->key_pressed (self, key);
}

gboolean
ttt_page_get_message_area (TttPage *self, GtkWidget *target, GdkRectangle *area)
{
  GtkWidget *stage = gtk_widget_get_first_child (GTK_WIDGET (self));
  graphene_point_t origin;

  if (!TTT_IS_STAGE (stage) ||
      !gtk_widget_compute_point (stage, target, graphene_point_zero (), &origin))
    return FALSE;

  *area = ttt_stage_get_message_area (TTT_STAGE (stage));
  area->x += (int) origin.x;
  area->y += (int) origin.y;
  return TRUE;
}

GActionGroup *
ttt_page_get_actions (TttPage *self)
{
  TttPagePrivate *priv = ttt_page_get_instance_private (self);

  return G_ACTION_GROUP (priv->actions);
}

void
ttt_page_add_actions (TttPage *self, const GActionEntry *entries, int n_entries)
{
  g_action_map_add_action_entries (G_ACTION_MAP (ttt_page_get_actions (self)), entries, n_entries,
                                   self);
}

void
ttt_page_enable_action (TttPage *self, const char *name, gboolean enabled)
{
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (ttt_page_get_actions (self)), name);

  g_simple_action_set_enabled (G_SIMPLE_ACTION (action), enabled);
}

TttToast *
ttt_page_get_toast (TttPage *self)
{
  TttPagePrivate *priv = ttt_page_get_instance_private (self);

  return priv->toast;
}

void
ttt_page_set_toast (TttPage *self, TttToast *toast)
{
  TttPagePrivate *priv = ttt_page_get_instance_private (self);

  g_set_object (&priv->toast, toast);
}
