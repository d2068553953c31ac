/* How long the speaker is kept. tests/window/test_sound.py listens through a real server. */

#include <gmodule.h>

#include "harness.h"
#include "ui/sound/ttt-mixer.h"

#define FAKE_SPEAKER BUILD_DIR "/tests/libfake-speaker.so"
#define LINGER (100 * G_TIME_SPAN_MILLISECOND)

static int
read_count (const char *name)
{
  GModule *module = g_module_open (FAKE_SPEAKER, G_MODULE_BIND_LOCAL);
  gpointer count = NULL;

  g_assert_true (g_module_symbol (module, name, &count));
  return g_atomic_int_get ((int *) count);
}

UI_TEST (the_speaker_lingers_unfed_and_is_then_closed_until_the_next_cue)
{
  TttMixer *mixer = ttt_mixer_new (FAKE_SPEAKER, LINGER);

  for (int cues = 1; cues <= 2; cues++)
    {
      gint64 start = g_get_monotonic_time ();
      int written = read_count ("n_written");

      ttt_mixer_add (mixer, TTT_CUE_MARK_X);
      WAIT_UNTIL (read_count ("n_closed") == cues);
      g_assert_cmpint (g_get_monotonic_time () - start, >=, LINGER);
      g_assert_cmpint (read_count ("n_opened"), ==, cues);
      g_assert_cmpint (read_count ("n_written") - written, >, 0);
      g_assert_cmpint (read_count ("n_written") - written, <, TTT_CUE_RATE / 2);
    }

  ttt_mixer_unref (mixer);
}
