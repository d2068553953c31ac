/* Plays the game's sounds. Where they cannot be played it is silent, and it never waits.
 *
 * Property: "enabled" (boolean, TRUE at first). Turning it off also ends what is sounding.
 */

#pragma once

#include <glib-object.h>

#include "ui/sound/ttt-cue.h"

G_BEGIN_DECLS

#define TTT_TYPE_SOUND (ttt_sound_get_type ())
G_DECLARE_FINAL_TYPE (TttSound, ttt_sound, TTT, SOUND, GObject)

/* @module is the path of the speaker's module, which is loaded at the first sound. */
TttSound *ttt_sound_new (const char *module);

/* Returns at once. Cues that overlap are mixed. */
void ttt_sound_play (TttSound *self, TttCue cue);

G_END_DECLS
