#include "ui/replay/ttt-autoplay.h"

#include "ui/frame/ttt-narrator.h"
#include "ui/platform/ttt-follow.h"

#define STEP_MS 1200

struct _TttAutoplay
{
  GObject parent_instance;

  TttPage *page;
  TttNarrator *narrator;
  gboolean playing;
  guint timer_id;
  gboolean awaits_voice;
};

G_DEFINE_FINAL_TYPE (TttAutoplay, ttt_autoplay, G_TYPE_OBJECT)

static GParamSpec *playing_property;
static guint due_signal;

static void restart (TttAutoplay *self);

static void
go_on_if_quiet (TttAutoplay *self)
{
  if (!self->awaits_voice || ttt_narrator_is_speaking (self->narrator))
    return;

  restart (self);
  g_signal_emit (self, due_signal, 0);
}

static void
on_timer (gpointer user_data)
{
  TttAutoplay *self = user_data;

  self->timer_id = 0;
  self->awaits_voice = TRUE;
  go_on_if_quiet (self);
}

static void
restart (TttAutoplay *self)
{
  g_clear_handle_id (&self->timer_id, g_source_remove);
  self->awaits_voice = FALSE;
  if (self->playing && ttt_page_get_active (self->page))
    self->timer_id = g_timeout_add_once (STEP_MS, on_timer, self);
}

static void
ttt_autoplay_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, TTT_AUTOPLAY (object)->playing);
}

static void
ttt_autoplay_finalize (GObject *object)
{
  TttAutoplay *self = TTT_AUTOPLAY (object);

  g_clear_handle_id (&self->timer_id, g_source_remove);
  g_object_unref (self->narrator);

  G_OBJECT_CLASS (ttt_autoplay_parent_class)->finalize (object);
}

static void
ttt_autoplay_class_init (TttAutoplayClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ttt_autoplay_get_property;
  object_class->finalize = ttt_autoplay_finalize;

  playing_property = g_param_spec_boolean ("playing", NULL, NULL, FALSE,
                                           G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, playing_property);

  due_signal = g_signal_new ("due", TTT_TYPE_AUTOPLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                             G_TYPE_NONE, 0);
}

static void
ttt_autoplay_init (TttAutoplay *self)
{
  self->narrator = ttt_narrator_dup ();
  ttt_follow (self, self->narrator, "notify::speaking", G_CALLBACK (go_on_if_quiet));
}

TttAutoplay *
ttt_autoplay_new (TttPage *page)
{
  TttAutoplay *self = g_object_new (TTT_TYPE_AUTOPLAY, NULL);

  self->page = page;
  ttt_follow (self, page, "notify::active", G_CALLBACK (restart));
  return self;
}

gboolean
ttt_autoplay_get_playing (TttAutoplay *self)
{
  return self->playing;
}

void
ttt_autoplay_set_playing (TttAutoplay *self, gboolean playing)
{
  if (self->playing == playing)
    return;

  self->playing = playing;
  restart (self);
  g_object_notify_by_pspec (G_OBJECT (self), playing_property);
}
