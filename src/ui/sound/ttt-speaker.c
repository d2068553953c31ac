#include "config.h"

#include "ui/sound/ttt-speaker.h"

#include <pulse/pulseaudio.h>

/* How far the server may buffer ahead, which is how late a sound can be. */
#define LATENCY (40 * PA_USEC_PER_MSEC)
#define SERVER_DEFAULT G_MAXUINT32

struct _TttSpeaker
{
  pa_mainloop *loop; /* runs only within the calls below, so an idle stream wakes nothing */
  pa_context *context;
  pa_stream *stream;
};

/* Waits for the server's next word. Returns FALSE once the connection or the stream has failed. */
static gboolean
await_server (TttSpeaker *self)
{
  return PA_CONTEXT_IS_GOOD (pa_context_get_state (self->context)) &&
         (self->stream == NULL || PA_STREAM_IS_GOOD (pa_stream_get_state (self->stream))) &&
         pa_mainloop_iterate (self->loop, TRUE, NULL) >= 0;
}

static gboolean
connect_context (TttSpeaker *self)
{
  pa_proplist *properties = pa_proplist_new ();

  /* No role: a server remembers volume by role first, so muting any game would mute this one. */
  pa_proplist_sets (properties, PA_PROP_APPLICATION_ID, APP_ID);
  pa_proplist_sets (properties, PA_PROP_APPLICATION_ICON_NAME, APP_ID);
  self->context = pa_context_new_with_proplist (pa_mainloop_get_api (self->loop),
                                                g_get_application_name (), properties);
  pa_proplist_free (properties);

  if (self->context == NULL ||
      pa_context_connect (self->context, NULL, PA_CONTEXT_NOAUTOSPAWN, NULL) < 0)
    return FALSE;

  while (pa_context_get_state (self->context) != PA_CONTEXT_READY)
    if (!await_server (self))
      return FALSE;

  return TRUE;
}

static gboolean
connect_stream (TttSpeaker *self, int rate)
{
  const pa_sample_spec spec = { .format = PA_SAMPLE_FLOAT32NE, .rate = rate, .channels = 1 };
  const pa_buffer_attr buffer = {
    .maxlength = SERVER_DEFAULT,
    .tlength = pa_usec_to_bytes (LATENCY, &spec),
    .prebuf = SERVER_DEFAULT,
    .minreq = SERVER_DEFAULT,
    .fragsize = SERVER_DEFAULT,
  };

  self->stream = pa_stream_new (self->context, g_get_application_name (), &spec, NULL);
  if (self->stream == NULL || pa_stream_connect_playback (self->stream, NULL, &buffer,
                                                          PA_STREAM_ADJUST_LATENCY, NULL, NULL) < 0)
    return FALSE;

  while (pa_stream_get_state (self->stream) != PA_STREAM_READY)
    if (!await_server (self))
      return FALSE;

  return TRUE;
}

static void
speaker_close (TttSpeaker *self)
{
  if (self->context != NULL)
    pa_context_disconnect (self->context);

  g_clear_pointer (&self->stream, pa_stream_unref);
  g_clear_pointer (&self->context, pa_context_unref);
  g_clear_pointer (&self->loop, pa_mainloop_free);
  g_free (self);
}

static TttSpeaker *
speaker_open (int rate)
{
  TttSpeaker *self = g_new0 (TttSpeaker, 1);

  self->loop = pa_mainloop_new ();
  if (self->loop == NULL || !connect_context (self) || !connect_stream (self, rate))
    g_clear_pointer (&self, speaker_close);

  return self;
}

/* Sends what is queued, and takes in what the server has said meanwhile. */
static void
catch_up (TttSpeaker *self)
{
  while (pa_mainloop_iterate (self->loop, FALSE, NULL) > 0)
    continue;
}

static gboolean
speaker_write (TttSpeaker *self, const float *samples, int n_samples)
{
  gsize size = n_samples * sizeof (float);

  catch_up (self);
  while (pa_stream_writable_size (self->stream) == 0)
    if (!await_server (self))
      return FALSE;

  if (pa_stream_write (self->stream, samples, size, NULL, 0, PA_SEEK_RELATIVE) < 0)
    return FALSE;

  catch_up (self);
  return TRUE;
}

const TttSpeakerFuncs ttt_speaker_funcs = { speaker_open, speaker_write, speaker_close };
