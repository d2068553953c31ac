#include "ui/sound/ttt-sound.h"

#include "ui/sound/ttt-mixer.h"

/* Without a stream a speaker falls asleep between moves, and may lose the start of a sound. */
#define LINGER (30 * G_TIME_SPAN_SECOND)

struct _TttSound
{
  GObject parent_instance;

  gboolean enabled;
  TttMixer *mixer;
};

G_DEFINE_FINAL_TYPE (TttSound, ttt_sound, G_TYPE_OBJECT)

enum
{
  PROP_ENABLED = 1,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];

static void
set_enabled (TttSound *self, gboolean enabled)
{
  if (self->enabled == enabled)
    return;

  self->enabled = enabled;
  if (!enabled)
    ttt_mixer_hush (self->mixer);

  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_ENABLED]);
}

static void
ttt_sound_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  TttSound *self = TTT_SOUND (object);

  switch (prop_id)
    {
    case PROP_ENABLED:
      g_value_set_boolean (value, self->enabled);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
ttt_sound_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  TttSound *self = TTT_SOUND (object);

  switch (prop_id)
    {
    case PROP_ENABLED:
      set_enabled (self, g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
ttt_sound_finalize (GObject *object)
{
  TttSound *self = TTT_SOUND (object);

  ttt_mixer_hush (self->mixer);
  ttt_mixer_unref (self->mixer);

  G_OBJECT_CLASS (ttt_sound_parent_class)->finalize (object);
}

static void
ttt_sound_class_init (TttSoundClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ttt_sound_get_property;
  object_class->set_property = ttt_sound_set_property;
  object_class->finalize = ttt_sound_finalize;

  props[PROP_ENABLED] =
      g_param_spec_boolean ("enabled", NULL, NULL, TRUE,
                            G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);

  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
ttt_sound_init (TttSound *self)
{
  self->enabled = TRUE;
}

TttSound *
ttt_sound_new (const char *module)
{
  TttSound *self = g_object_new (TTT_TYPE_SOUND, NULL);

  self->mixer = ttt_mixer_new (module, LINGER);
  return self;
}

void
ttt_sound_play (TttSound *self, TttCue cue)
{
  g_return_if_fail (TTT_IS_SOUND (self));
  g_return_if_fail (cue < TTT_N_CUES);

  if (self->enabled)
    ttt_mixer_add (self->mixer, cue);
}
