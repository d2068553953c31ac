#include "ui/sound/ttt-mixer.h"

#include <math.h>

#include "ui/sound/ttt-speaker.h"

#define MAX_VOICES 8
#define CHUNK_SAMPLES 480 /* 10 ms */

/* A held key must not pile one cue on itself. */
#define MIN_REPEAT (70 * G_TIME_SPAN_MILLISECOND)

/* A sound this late, as from a server that thaws, would belong to nothing on the screen. */
#define MAX_DELAY G_TIME_SPAN_SECOND

typedef struct
{
  TttCue cue;
  gint64 added; /* monotonic time */
  int offset;   /* the samples that have been played */
  gboolean is_hushed;
} Voice;

struct _TttMixer
{
  char *module;
  GTimeSpan linger;

  GMutex mutex; /* guards the rest, and is never held during a call to the speaker */
  GCond changed;
  gboolean has_thread;
  gboolean is_hushed; /* since the last cue was added */
  int n_voices;
  Voice voices[MAX_VOICES];
};

/* Adds the voice's next chunk to @mix, and returns whether more follows. */
static gboolean
advance (Voice *voice, float mix[CHUNK_SAMPLES])
{
  gint64 due = voice->added + (gint64) voice->offset * G_TIME_SPAN_SECOND / TTT_CUE_RATE;
  float samples[CHUNK_SAMPLES] = { 0 };
  gboolean more_follows;

  if (g_get_monotonic_time () - due > MAX_DELAY)
    return FALSE;

  more_follows = ttt_cue_render (voice->cue, voice->offset, samples, CHUNK_SAMPLES);
  voice->offset += CHUNK_SAMPLES;

  for (int i = 0; i < CHUNK_SAMPLES; i++)
    mix[i] += voice->is_hushed ? samples[i] * (1.0f - (float) i / CHUNK_SAMPLES) : samples[i];

  return more_follows && !voice->is_hushed;
}

/* Waits a while for something to play. If nothing comes, the thread must end. */
static gboolean
mix_chunk (TttMixer *self, float mix[CHUNK_SAMPLES])
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  gint64 deadline = g_get_monotonic_time () + self->linger;
  int n_kept = 0;

  while (self->n_voices == 0 && !self->is_hushed)
    if (!g_cond_wait_until (&self->changed, &self->mutex, deadline))
      break;

  self->has_thread = self->n_voices > 0;

  for (int i = 0; i < self->n_voices; i++)
    if (advance (&self->voices[i], mix))
      self->voices[n_kept++] = self->voices[i];
  self->n_voices = n_kept;

  return self->has_thread;
}

/* Returns NULL where the module or libpulse is missing. */
static const TttSpeakerFuncs *
load_speaker (const char *path)
{
  /* Never closed, since libpulse leaves destructors with every thread that has used it. */
  GModule *module = g_module_open (path, G_MODULE_BIND_LOCAL);
  gpointer funcs = NULL;

  if (module == NULL || !g_module_symbol (module, "ttt_speaker_funcs", &funcs))
    g_debug ("No sound: %s", g_module_error ());

  return funcs;
}

/* Returns FALSE if the speaker fails before all has been played. */
static gboolean
play_until_idle (TttMixer *self)
{
  const TttSpeakerFuncs *funcs = load_speaker (self->module);
  TttSpeaker *speaker = funcs != NULL ? funcs->open (TTT_CUE_RATE) : NULL;

  while (speaker != NULL)
    {
      float mix[CHUNK_SAMPLES] = { 0 };

      if (!mix_chunk (self, mix))
        {
          funcs->close (speaker);
          return TRUE;
        }

      /* However many cues meet, they are rounded off and never clipped. */
      for (int i = 0; i < CHUNK_SAMPLES; i++)
        mix[i] = tanhf (mix[i]);

      /* The server may have been restarted since the last sound. */
      if (!funcs->write (speaker, mix, CHUNK_SAMPLES))
        {
          funcs->close (speaker);
          speaker = funcs->open (TTT_CUE_RATE);
          if (speaker != NULL && !funcs->write (speaker, mix, CHUNK_SAMPLES))
            g_clear_pointer (&speaker, funcs->close);
        }
    }

  return FALSE;
}

static gpointer
run (gpointer data)
{
  TttMixer *self = data;

  /* These cues are lost, but the next one tries again: a server may have started by then. */
  if (!play_until_idle (self))
    {
      g_mutex_lock (&self->mutex);
      self->n_voices = 0;
      self->has_thread = FALSE;
      g_mutex_unlock (&self->mutex);
    }

  ttt_mixer_unref (self);

  return NULL;
}

static void
clear (gpointer data)
{
  TttMixer *self = data;

  g_mutex_clear (&self->mutex);
  g_cond_clear (&self->changed);
  g_free (self->module);
}

TttMixer *
ttt_mixer_new (const char *module, GTimeSpan linger)
{
  TttMixer *self = g_atomic_rc_box_new0 (TttMixer);

  self->module = g_strdup (module);
  self->linger = linger;
  g_mutex_init (&self->mutex);
  g_cond_init (&self->changed);

  return self;
}

void
ttt_mixer_unref (TttMixer *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

void
ttt_mixer_add (TttMixer *self, TttCue cue)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  gint64 now = g_get_monotonic_time ();

  for (int i = 0; i < self->n_voices; i++)
    if (self->voices[i].cue == cue && now - self->voices[i].added < MIN_REPEAT)
      return;

  if (self->n_voices == MAX_VOICES)
    return;

  self->voices[self->n_voices++] = (Voice){ .cue = cue, .added = now };
  self->is_hushed = FALSE;
  g_cond_signal (&self->changed);

  if (!self->has_thread)
    g_thread_unref (g_thread_new ("ttt-sound", run, g_atomic_rc_box_acquire (self)));
  self->has_thread = TRUE;
}

void
ttt_mixer_hush (TttMixer *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  for (int i = 0; i < self->n_voices; i++)
    self->voices[i].is_hushed = TRUE;

  self->is_hushed = TRUE;
  g_cond_signal (&self->changed);
}
