/* Mixes the cues that are sounding, and feeds them to the speaker on a thread of its own.
 *
 * The thread exists only while the speaker is open, and sleeps between cues. It holds a reference,
 * and nobody ever waits for it, so a frozen sound server holds up nothing, not even quitting.
 */

#pragma once

#include "ui/sound/ttt-cue.h"

G_BEGIN_DECLS

typedef struct _TttMixer TttMixer;

/* @module is as for ttt_sound_new(). The speaker stays open for @linger after the last cue. */
TttMixer *ttt_mixer_new (const char *module, GTimeSpan linger);
void ttt_mixer_unref (TttMixer *self);

void ttt_mixer_add (TttMixer *self, TttCue cue);
/* Fades out whatever is sounding, and closes the speaker. */
void ttt_mixer_hush (TttMixer *self);

G_END_DECLS
