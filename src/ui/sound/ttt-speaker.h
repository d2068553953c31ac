/* A stream to the desktop's sound server: PulseAudio, or PipeWire in its place.
 *
 * Any of these calls can block for ever if the server freezes, so they are only for a worker.
 */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct _TttSpeaker TttSpeaker;

/* For one channel of @rate samples a second. Returns NULL if there is no library or no server. */
TttSpeaker *ttt_speaker_open (int rate);
/* Waits until there is room for @samples. Returns FALSE if the server has gone. */
gboolean ttt_speaker_write (TttSpeaker *self, const float *samples, int n_samples);
/* Drops what has not been played yet. */
void ttt_speaker_close (TttSpeaker *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TttSpeaker, ttt_speaker_close)

G_END_DECLS
