#include "harness.h"
#include "speech.h"
#include "ui/speech/ttt-voice.h"

UI_TEST (says_a_sentence_and_hears_its_end)
{
  g_autoptr (TttVoice) voice = ttt_voice_new ();

  start_speech (SPEECH_SLOW);
  ttt_voice_say (voice, "Ann goes first");
  g_assert_true (ttt_voice_get_speaking (voice));
  EVENTUALLY (being_spoken (), "Ann goes first");

  finish_sentence ();
  WAIT_UNTIL (!ttt_voice_get_speaking (voice));
}
