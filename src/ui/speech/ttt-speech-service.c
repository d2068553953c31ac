#include "config.h"

#include "ui/speech/ttt-speech-service.h"

#include <glib/gi18n.h>

#define UNIX_ADDRESS "unix_socket:"

const char *
ttt_speech_fault_describe (TttSpeechFault fault)
{
  switch (fault)
    {
    case TTT_SPEECH_FAULT_NOT_INSTALLED:
      /* Translators: Speech Dispatcher and eSpeak NG are the names of programs. */
      return _ ("To read aloud, install Speech Dispatcher and its eSpeak NG voice.");
    case TTT_SPEECH_FAULT_NOT_RUNNING:
      /* Translators: the words in quotes are a command, and stay as they are. */
      return _ ("To read aloud, start Speech Dispatcher with “speech-dispatcher -t 0”.");
    case TTT_SPEECH_FAULT_OUT_OF_REACH:
      /* Translators: the words in quotes are a command, and stay as they are. */
      return _ ("To read aloud, install Speech Dispatcher, start it with “speech-dispatcher -t 0” "
                "and open the game again.");
    case TTT_SPEECH_FAULT_NO_VOICE:
      /* Translators: Speech Dispatcher and eSpeak NG are the names of programs. */
      return _ ("To read aloud, install a voice for Speech Dispatcher, such as eSpeak NG.");
    case TTT_SPEECH_FAULT_NO_ANSWER:
      /* Translators: Speech Dispatcher is the name of a program. */
      return _ ("Speech Dispatcher is not answering. To read aloud, restart it or the computer.");
    default:
      g_return_val_if_reached (NULL);
    }
}

char *
ttt_speech_service_find (void)
{
  const char *address = g_getenv ("SPEECHD_ADDRESS");

  /* Any other kind of address would send the players' names over a network. */
  if (address != NULL && g_str_has_prefix (address, UNIX_ADDRESS) &&
      !g_str_equal (address, UNIX_ADDRESS))
    return g_strdup (address + strlen (UNIX_ADDRESS));

  return g_build_filename (g_get_user_runtime_dir (), "speech-dispatcher", "speechd.sock", NULL);
}

GSubprocess *
ttt_speech_service_start (TttSpeechFault *fault)
{
  /* As for the service's own clients. */
  const char *program = g_getenv ("SPEECHD_CMD");
  g_autofree char *path = ttt_speech_service_find ();

  if (g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS))
    {
      *fault = TTT_SPEECH_FAULT_OUT_OF_REACH;
      return NULL;
    }

  *fault = TTT_SPEECH_FAULT_NOT_INSTALLED;
  return g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_SILENCE,
                           NULL, program != NULL ? program : "speech-dispatcher", "--spawn",
                           "--communication-method", "unix_socket", "--socket-path", path, NULL);
}
