/* A speaker's module that only counts, for test-sound.c. */

#include "ui/sound/ttt-speaker.h"

G_MODULE_EXPORT int n_opened;
G_MODULE_EXPORT int n_closed;
G_MODULE_EXPORT int n_written;

static TttSpeaker *
fake_open (int rate)
{
  g_atomic_int_inc (&n_opened);
  return g_malloc (1);
}

static gboolean
fake_write (TttSpeaker *self, const float *samples, int n_samples)
{
  g_atomic_int_add (&n_written, n_samples);
  return TRUE;
}

static void
fake_close (TttSpeaker *self)
{
  g_free (self);
  g_atomic_int_inc (&n_closed);
}

const TttSpeakerFuncs ttt_speaker_funcs = { fake_open, fake_write, fake_close };
