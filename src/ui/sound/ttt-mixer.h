/* Mixes the cues that are sounding, and feeds them to the speaker on a thread of its own.
 *
 * The thread exists only while there is something to play. It holds a reference, and nobody ever
 * waits for it, so a frozen sound server holds up nothing, not even quitting.
 */

#pragma once

#include "ui/sound/ttt-cue.h"

G_BEGIN_DECLS

typedef struct _TttMixer TttMixer;

TttMixer *ttt_mixer_new (void);
void ttt_mixer_unref (TttMixer *self);

void ttt_mixer_add (TttMixer *self, TttCue cue);
/* Fades out whatever is sounding. */
void ttt_mixer_hush (TttMixer *self);

G_END_DECLS
