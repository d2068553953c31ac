/* Says sentences aloud, through Speech Dispatcher. It connects when it is first needed and again
 * after a fault, and it never waits. Where it cannot speak it is silent.
 *
 * Property: "speaking" (boolean, read-only) is whether there is a sentence worth waiting for. It
 * ends with the sentence, at a fault, and six seconds after ttt_voice_say () at the latest, though
 * a longer text is still read to its end.
 */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define TTT_TYPE_VOICE (ttt_voice_get_type ())
G_DECLARE_FINAL_TYPE (TttVoice, ttt_voice, TTT, VOICE, GObject)

TttVoice *ttt_voice_new (void);

/* Replaces whatever is being said. @text is plain, as a label shows it. */
void ttt_voice_say (TttVoice *self, const char *text);
void ttt_voice_stop (TttVoice *self);
/* Stops, and lets go of the service until it is next needed. So does the last unref. */
void ttt_voice_close (TttVoice *self);

gboolean ttt_voice_get_speaking (TttVoice *self);

/* Finds out whether the game can speak. If not, the error's message tells a grown-up what to
 * install or start. A check holds a reference, and ttt_voice_close () cancels it. */
void ttt_voice_check_async (TttVoice *self,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data);
gboolean ttt_voice_check_finish (TttVoice *self, GAsyncResult *result, GError **error);

G_END_DECLS
