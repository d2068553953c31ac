/* A stream to the desktop's sound server: PulseAudio, or PipeWire in its place.
 *
 * It is a module, loaded at the first sound, because linking libpulse to the game adds a tenth to
 * the launch. Any of its calls can block for ever if the server freezes, so they are for a worker.
 */

#pragma once

#include <gmodule.h>

G_BEGIN_DECLS

typedef struct _TttSpeaker TttSpeaker;

typedef struct
{
  /* For one channel of @rate samples a second. Returns NULL if there is no server. */
  TttSpeaker *(*open) (int rate);
  /* Waits until there is room for @samples. Returns FALSE if the server has gone. */
  gboolean (*write) (TttSpeaker *self, const float *samples, int n_samples);
  /* Drops what has not been played yet. */
  void (*close) (TttSpeaker *self);
} TttSpeakerFuncs;

/* All that the module exports. */
extern G_MODULE_EXPORT const TttSpeakerFuncs ttt_speaker_funcs;

G_END_DECLS
