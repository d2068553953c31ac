#include "config.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "harness.h"
#include "speech.h"
#include "ui/speech/ttt-speech-service.h"
#include "ui/speech/ttt-ssip-reader.h"
#include "ui/speech/ttt-voice.h"

#define GREETING                                                                                   \
  "SET self CLIENT_NAME user:tic-tac-toe:main | SET self PRIORITY text | SET self LANGUAGE en | "  \
  "SET self RATE -15 | SET self NOTIFICATION end on | SET self NOTIFICATION cancel on | "          \
  "LIST OUTPUT_MODULES"

static void
on_checked (GObject *voice, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  gboolean works = ttt_voice_check_finish (TTT_VOICE (voice), result, &error);

  *(const char **) user_data = works ? "works" : keep (g_strdup (error->message));
}

static const char *
check (TttVoice *voice)
{
  const char *answer = NULL;

  ttt_voice_check_async (voice, NULL, on_checked, &answer);
  WAIT_UNTIL (answer != NULL);
  return answer;
}

#define assert_holds(text, part) g_assert_nonnull (strstr (text, part))

/* Returns once the voice has read all that the service sent. */
static void
say (TttVoice *voice, const char *text)
{
  ttt_voice_say (voice, text);
  EVENTUALLY (being_spoken (), text);
  outlast_timers (0);
}

UI_TEST (connects_only_when_needed_and_yields_to_a_screen_reader)
{
  g_autoptr (TttVoice) voice = NULL;

  start_speech (SPEECH_SLOW);
  voice = ttt_voice_new ();
  ttt_voice_stop (voice);
  ttt_voice_say (voice, " \n");
  g_assert_false (ttt_voice_get_speaking (voice));
  outlast_timers (0);
  g_assert_cmpint (count_speech_clients (), ==, 0);

  say (voice, "Ann goes first");
  g_assert_cmpstr (speech_commands (), ==, GREETING " | SPEAK");
}

static void
note_speaking (TttVoice *voice, GParamSpec *pspec, GString *changes)
{
  g_string_append_c (changes, ttt_voice_get_speaking (voice) ? '+' : '-');
}

UI_TEST (speaking_lasts_until_the_newest_sentence_ends)
{
  g_autoptr (GString) changes = g_string_new (NULL);
  g_autoptr (TttVoice) voice = ttt_voice_new ();

  g_signal_connect (voice, "notify::speaking", G_CALLBACK (note_speaking), changes);
  start_speech (SPEECH_SLOW);
  say (voice, "One");
  say (voice, "Two");
  send_from_speech ("702-1\r\n702-1\r\n702 END\r\n702 END\r\n701-2\r\n701-1\r\n701 BEGIN\r\n");
  outlast_timers (0);
  g_assert_cmpstr (changes->str, ==, "+");

  finish_sentence ();
  EVENTUALLY (changes->str, "+-");

  /* As when a screen reader cuts in. */
  say (voice, "Three");
  send_from_speech ("703-3\r\n703-1\r\n703 CANCELED\r\n");
  outlast_timers (0);
  g_assert_cmpstr (changes->str, ==, "+-+-");
}

UI_TEST (of_several_sentences_at_once_only_the_newest_is_said)
{
  g_autoptr (TttVoice) voice = ttt_voice_new ();

  start_speech (SPEECH_SLOW);
  ttt_voice_say (voice, "One");
  say (voice, "Two");
  ttt_voice_say (voice, "Three");
  say (voice, "Four");
  g_assert_cmpstr (spoken (), ==, "Two | Four");
}

UI_TEST (stopping_closing_or_freeing_at_any_moment_ends_in_silence)
{
  void (*const ways[]) (TttVoice *) = { ttt_voice_stop, ttt_voice_close, NULL };
  gboolean has_spoken = FALSE;

  for (int n_turns = 0; n_turns < 10; n_turns++)
    for (gsize i = 0; i < G_N_ELEMENTS (ways); i++)
      {
        g_autoptr (TttVoice) voice = ttt_voice_new ();

        start_speech (SPEECH_SLOW);
        ttt_voice_say (voice, "QUIT");
        for (int turn = 0; turn < n_turns; turn++)
          g_main_context_iteration (NULL, FALSE);
        has_spoken |= *being_spoken () != '\0';

        if (ways[i] != NULL)
          ways[i](voice);
        else
          g_clear_object (&voice);
        g_assert_false (voice != NULL && ttt_voice_get_speaking (voice));

        outlast_timers (0);
        g_assert_cmpstr (being_spoken (), ==, "");
        g_assert_null (strstr (speech_commands (), "QUIT"));
        g_assert_cmpint (count_speech_clients (), ==, ways[i] == ttt_voice_stop);
        if (voice != NULL)
          say (voice, "Again");

        g_clear_object (&voice);
        stop_speech ();
      }

  g_assert_true (has_spoken);
}

UI_TEST (a_name_stays_text)
{
  static const char *const cases[][2] = {
    { ".", "." },
    { ".. wins", ".. wins" },
    { "Ann\r\n.\r\nQUIT\r\n", "Ann . QUIT" },
    { "\u2067.\u2069", "." },
    { "<break time=\"9s\"/> wins", "<break time=\"9s\"/> wins" },
    { "[[a]] wins", "a wins" },
    { "[\u200e[a]\u200f] wins", "a wins" },
    { "\00199S wins", "99S wins" },
    { "\u200eStop \u2068שרה\u2069’s line\u061c.", "Stop שרה’s line." },
    { "می\u200cنا wins", "می\u200cنا wins" },
    { "5×5. Four in a row wins on 5×5.", "five by five. Four in a row wins on five by five." },
  };
  g_autoptr (TttVoice) voice = ttt_voice_new ();

  start_speech (SPEECH_SLOW);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      ttt_voice_say (voice, cases[i][0]);
      EVENTUALLY (being_spoken (), cases[i][1]);
      finish_sentence ();
    }

  /* Without that mode, the service escapes markup. */
  g_assert_null (strstr (speech_commands (), "SSML"));
  g_assert_null (strstr (speech_commands (), "QUIT"));
}

UI_TEST (speaks_the_language_of_the_catalogue_and_not_of_the_locale)
{
  static const char *const cases[][3] = {
    { "he", "en", "five by five" },    { "he:pt_BR:zh_CN", "pt-BR", "5 pt_BR 5" },
    { "zh_CN", "zh-CN", "5 zh_CN 5" }, { "ja_JP", "ja", "5 ja 5" },
    { "ar_EG", "ar", "5 ar 5" },       { "pt_PT", "en", "five by five" },
  };
  static const char *const catalogues[] = { "pt_BR", "zh_CN", "ja", "ar" };

  for (gsize i = 0; i < G_N_ELEMENTS (catalogues); i++)
    {
      const char *file = keep (g_strconcat (catalogues[i], "/LC_MESSAGES/" GETTEXT_PACKAGE, NULL));

      store (file, keep (g_strdup_printf (
                       "msgid ``\nmsgstr `Language-Team: none\\nLanguage: %s\\n"
                       "Content-Type: text/plain; charset=UTF-8\\n`\n"
                       "msgid `5×5`\nmsgstr `٥×٥`\nmsgid `five by five`\nmsgstr `5 %s 5`\n",
                       catalogues[i], catalogues[i])));
      run_command (
          keep (g_strdup_printf ("msgfmt -o '%s.mo' '%s'", data_path (file), data_path (file))));
    }

  bindtextdomain (GETTEXT_PACKAGE, data_path (""));

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (TttVoice) voice = ttt_voice_new ();

      set_languages (cases[i][0]);
      start_speech (SPEECH_SLOW);
      ttt_voice_say (voice, gettext ("5×5"));
      EVENTUALLY (spoken (), cases[i][2]);
      assert_holds (speech_commands (), keep (g_strdup_printf ("LANGUAGE %s |", cases[i][1])));
      stop_speech ();
    }

  bindtextdomain (GETTEXT_PACKAGE, BUILD_DIR "/po");
  set_languages ("en");
}

UI_TEST (only_a_unix_address_is_followed)
{
  static const char *const others[] = { "inet_socket:host.invalid:6560", "inet_socket",
                                        "unix_socket", "unix_socket:", "" };
  const char *usual = keep (ttt_speech_service_find ());

  g_assert_true (g_str_has_prefix (usual, g_get_user_runtime_dir ()));
  for (gsize i = 0; i < G_N_ELEMENTS (others); i++)
    {
      g_setenv ("SPEECHD_ADDRESS", others[i], TRUE);
      g_assert_cmpstr (keep (ttt_speech_service_find ()), ==, usual);
    }

  g_setenv ("SPEECHD_ADDRESS", "unix_socket:/a b:c", TRUE);
  g_assert_cmpstr (keep (ttt_speech_service_find ()), ==, "/a b:c");
  g_unsetenv ("SPEECHD_ADDRESS");
}

UI_TEST (with_no_service_or_no_voice_it_says_what_to_install)
{
  g_autoptr (TttVoice) voice = ttt_voice_new ();

  assert_holds (check (voice), "install Speech Dispatcher");
  ttt_voice_say (voice, "Lost");
  g_assert_false (ttt_voice_get_speaking (voice));

  start_speech (SPEECH_NO_VOICE);
  ttt_voice_say (voice, "Lost");
  assert_holds (check (voice), "install a voice");
  /* The service finds a new voice only when it restarts, which it does once it has no client. */
  WAIT_UNTIL (count_speech_clients () == 0);

  start_speech (SPEECH_QUICK);
  g_assert_cmpstr (check (voice), ==, "works");
  g_assert_cmpstr (check (voice), ==, "works");
  g_assert_cmpstr (spoken (), ==, "");
}

/* Stands in for the service's program. It notes its arguments, and then runs @code. */
static void
install_service (const char *code)
{
  const char *program = g_getenv ("SPEECHD_CMD");

  store ("started", "");
  g_file_set_contents_full (
      program,
      keep (g_strdup_printf ("#!/bin/sh\ncd '%s'\necho \"$*\" >> started\n%s\n", data_path (""),
                             code)),
      -1, G_FILE_SET_CONTENTS_NONE, 0700, NULL);
}

UI_TEST (starts_the_service_once_and_then_speaks)
{
  g_autoptr (TttVoice) voice = ttt_voice_new ();
  const char *arguments =
      keep (g_strdup_printf ("--spawn --communication-method unix_socket --socket-path %s\n",
                             keep (ttt_speech_service_find ())));

  install_service ("exit 1");
  assert_holds (check (voice), "start Speech Dispatcher");

  install_service ("while [ -e started ] && [ ! -e listening ]; do sleep 0.02; done");
  ttt_voice_say (voice, "One");
  ttt_voice_say (voice, "Two");
  EVENTUALLY (stored ("started"), arguments);
  start_speech (SPEECH_SLOW);
  store ("listening", "");
  EVENTUALLY (spoken (), "Two");
  WAIT_UNTIL (ttt_voice_get_speaking (voice));
  g_assert_cmpstr (stored ("started"), ==, arguments);

  g_remove (g_getenv ("SPEECHD_CMD"));
}

UI_TEST (a_service_that_dies_is_not_waited_for_and_is_used_when_it_returns)
{
  g_autoptr (TttVoice) voice = ttt_voice_new ();

  start_speech (SPEECH_SLOW);
  say (voice, "One");
  stop_speech ();
  outlast_timers (0);
  g_assert_false (ttt_voice_get_speaking (voice));

  start_speech (SPEECH_SLOW);
  say (voice, "Two");
  g_assert_true (ttt_voice_get_speaking (voice));

  /* The voice has not yet seen that this one has gone. */
  stop_speech ();
  ttt_voice_say (voice, "Three");
  outlast_timers (0);
  g_assert_false (ttt_voice_get_speaking (voice));
}

static const char *
repeat (const char *text, int n)
{
  GString *all = g_string_new (NULL);

  for (int i = 0; i < n; i++)
    g_string_append (all, text);
  return keep (g_string_free (all, FALSE));
}

UI_TEST (nonsense_and_floods_end_the_connection_and_the_next_sentence_is_said)
{
  const char *const nonsense[] = {
    "HTTP/1.1 200 OK\r\n",
    "702 END\n",
    "\r\n",
    "702\r\n",
    "702-1\r\n703 END\r\n",
    "200 OK, though nothing was asked\r\n",
    repeat ("7", TTT_SSIP_MAX_LINE + 1),
    repeat ("702-1\r\n", TTT_SSIP_MAX_VALUES + 1),
    repeat ("700 MARK\r\n", 5000),
  };
  g_autoptr (TttVoice) voice = ttt_voice_new ();

  start_speech (SPEECH_SLOW);
  for (gsize i = 0; i < G_N_ELEMENTS (nonsense); i++)
    {
      say (voice, "Hello");
      g_assert_true (ttt_voice_get_speaking (voice));
      send_from_speech (nonsense[i]);
      outlast_timers (0);
      g_assert_false (ttt_voice_get_speaking (voice));
      g_assert_cmpint (count_speech_clients (), ==, 0);
      g_assert_cmpstr (being_spoken (), ==, "");
    }
}

UI_TEST (text_is_not_sent_to_a_service_that_refuses_to_speak)
{
  static const char *const refusals[] = { "300 ERR INTERNAL\r\n", "200 OK\r\n" };

  for (gsize i = 0; i < G_N_ELEMENTS (refusals); i++)
    {
      g_autoptr (TttVoice) voice = ttt_voice_new ();

      start_speech (SPEECH_SLOW);
      g_assert_cmpstr (check (voice), ==, "works");
      start_speech (SPEECH_FROZEN);
      ttt_voice_say (voice, "QUIT");
      send_from_speech (refusals[i]);
      outlast_timers (0);
      g_assert_false (ttt_voice_get_speaking (voice));

      start_speech (SPEECH_SLOW);
      WAIT_UNTIL (count_speech_clients () == 0);
      g_assert_cmpstr (spoken (), ==, "");
      stop_speech ();
    }
}

/* Several voices, so that their deadlines run together. */
UI_TEST (a_frozen_service_holds_up_nothing_and_is_used_when_it_thaws)
{
  g_autoptr (TttVoice) midway = ttt_voice_new ();
  g_autoptr (TttVoice) late = ttt_voice_new ();
  g_autoptr (TttVoice) quitting = ttt_voice_new ();
  const char *answer = NULL;

  start_speech (SPEECH_SLOW);
  say (midway, "Long");
  start_speech (SPEECH_FROZEN);
  ttt_voice_say (late, "Stale");
  ttt_voice_check_async (late, NULL, on_checked, &answer);

  ttt_voice_check_async (quitting, NULL, NULL, NULL);
  ttt_voice_close (quitting);

  outlast_timers (1500);
  g_assert_false (ttt_voice_get_speaking (late));
  g_assert_cmpuint (G_OBJECT (quitting)->ref_count, ==, 1);
  outlast_timers (4500);
  g_assert_false (ttt_voice_get_speaking (midway));
  assert_holds (answer, "not answering");

  ttt_voice_say (late, "Stale");
  g_assert_false (ttt_voice_get_speaking (late));
  ttt_voice_stop (late);

  /* The long sentence has outlasted the wait for it, and can still be stopped. */
  start_speech (SPEECH_SLOW);
  g_assert_cmpstr (being_spoken (), ==, "Long");
  ttt_voice_stop (midway);
  EVENTUALLY (being_spoken (), "");
  say (late, "Fresh");
  g_assert_cmpstr (spoken (), ==, "Long | Fresh");
}
