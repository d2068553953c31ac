#include "config.h"

#include "ui/speech/ttt-speech-text.h"

#include <glib/gi18n.h>

#define LANGUAGE_FIELD "\nLanguage: "

static gboolean
is_direction_mark (gunichar c)
{
  return c == 0x061C || c == 0x200E || c == 0x200F || (c >= 0x202A && c <= 0x202E) ||
         (c >= 0x2066 && c <= 0x2069);
}

/* The service escapes < and & by itself. But to eSpeak a control character starts a command, and
 * [[ a run of phonemes. */
static gboolean
is_gap (gunichar c)
{
  return g_unichar_isspace (c) || g_unichar_iscntrl (c) || c == '[' || c == ']';
}

char *
ttt_speech_text_prepare (const char *text)
{
  GString *line = g_string_new (NULL);
  /* Translators: how the name of the 5×5 board is read aloud. Write it in words. */
  const char *five_by_five = _ ("five by five");

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (is_direction_mark (c))
        continue;

      if (!is_gap (c))
        g_string_append_unichar (line, c);
      else if (!g_str_has_suffix (line->str, " "))
        g_string_append_c (line, ' ');
    }

  /* A voice would read it as a sum. */
  g_string_replace (line, _ ("5×5"), five_by_five, 0);
  g_string_replace (line, "5×5", five_by_five, 0);

  return g_strstrip (g_string_free (line, FALSE));
}

char *
ttt_speech_text_get_language (void)
{
  /* A catalogue gives its header as the translation of nothing. */
  const char *nothing = "";
  const char *field = strstr (gettext (nothing), LANGUAGE_FIELD);
  const char *name = field != NULL ? field + strlen (LANGUAGE_FIELD) : "";
  gsize length = strspn (name, G_CSET_a_2_z G_CSET_A_2_Z "_");

  return length > 0 ? g_strdelimit (g_strndup (name, length), "_", '-') : g_strdup ("en");
}
