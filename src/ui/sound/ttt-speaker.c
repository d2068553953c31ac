/* libpulse-simple is loaded at the first sound, so the game neither needs it nor pays for it at
 * launch. The few declarations that it takes are repeated here; its soname fixes them. */

#include "ui/sound/ttt-speaker.h"

#include <gmodule.h>
#include <string.h>

#define LIBRARY "libpulse-simple.so.0"

#define STREAM_PLAYBACK 1
#define SAMPLE_FLOAT32 (G_BYTE_ORDER == G_LITTLE_ENDIAN ? 5 : 6)
#define SERVER_DEFAULT G_MAXUINT32

/* How far the server may buffer ahead, which is how late a sound can be. */
#define LATENCY_MS 40

/* pa_sample_spec */
typedef struct
{
  int format;
  guint32 rate;
  guint8 channels;
} SampleSpec;

/* pa_buffer_attr */
typedef struct
{
  guint32 maxlength;
  guint32 tlength;
  guint32 prebuf;
  guint32 minreq;
  guint32 fragsize;
} BufferAttr;

/* A TttSpeaker is a pa_simple. */
static struct
{
  TttSpeaker *(*open) (const char *server,
                       const char *name,
                       int direction,
                       const char *device,
                       const char *stream_name,
                       const SampleSpec *spec,
                       gconstpointer channel_map,
                       const BufferAttr *attr,
                       int *error);
  int (*write) (TttSpeaker *speaker, gconstpointer data, gsize size, int *error);
  void (*close) (TttSpeaker *speaker);
} pulse;

/* Returns the module, which is never closed, or NULL. */
static gpointer
load_library (gpointer data)
{
  GModule *module = g_module_open (LIBRARY, G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL);

  if (module == NULL || !g_module_symbol (module, "pa_simple_new", (gpointer *) &pulse.open) ||
      !g_module_symbol (module, "pa_simple_write", (gpointer *) &pulse.write) ||
      !g_module_symbol (module, "pa_simple_free", (gpointer *) &pulse.close))
    return NULL;

  return module;
}

/* The library starts a server where none is running, unless it is told which one to use. */
static char *
find_server (void)
{
  const char *chosen = g_getenv ("PULSE_SERVER");

  if (chosen != NULL && *chosen != '\0')
    return g_strdup (chosen);

  /* It would take what follows a space for the name of a host. */
  if (strpbrk (g_get_user_runtime_dir (), " \t\r\n") != NULL)
    return NULL;

  return g_strconcat ("unix:", g_get_user_runtime_dir (), "/pulse/native", NULL);
}

TttSpeaker *
ttt_speaker_open (int rate)
{
  static GOnce library = G_ONCE_INIT;
  g_autofree char *server = find_server ();
  const SampleSpec spec = { .format = SAMPLE_FLOAT32, .rate = rate, .channels = 1 };
  const BufferAttr attr = {
    .maxlength = SERVER_DEFAULT,
    .tlength = rate * LATENCY_MS / 1000 * sizeof (float),
    .prebuf = SERVER_DEFAULT,
    .minreq = SERVER_DEFAULT,
    .fragsize = SERVER_DEFAULT,
  };
  const char *name = g_get_application_name ();

  if (server == NULL || g_once (&library, load_library, NULL) == NULL)
    return NULL;

  return pulse.open (server, name, STREAM_PLAYBACK, NULL, name, &spec, NULL, &attr, NULL);
}

gboolean
ttt_speaker_write (TttSpeaker *self, const float *samples, int n_samples)
{
  return pulse.write (self, samples, n_samples * sizeof (float), NULL) == 0;
}

void
ttt_speaker_close (TttSpeaker *self)
{
  pulse.close (self);
}
