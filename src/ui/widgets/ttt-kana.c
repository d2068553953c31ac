#include "ui/widgets/ttt-kana.h"

/* A longer run is no word, but a sentence without spaces. */
#define LONGEST_WORD 10

static gboolean
is_kana (gunichar letter)
{
  GUnicodeScript script = g_unichar_get_script (letter);

  return script == G_UNICODE_SCRIPT_HIRAGANA || script == G_UNICODE_SCRIPT_KATAKANA;
}

void
ttt_kana_keep_whole (GtkLabel *label)
{
  const char *text = gtk_label_get_text (label);
  g_autoptr (PangoAttrList) words = NULL;
  const char *start = text;
  gboolean has_kana = FALSE;

  for (const char *end = text;; end = g_utf8_next_char (end))
    {
      gunichar letter = g_utf8_get_char (end);

      has_kana |= is_kana (letter);
      if (letter != 0 && !g_unichar_isspace (letter) && !g_unichar_ispunct (letter))
        continue;

      if (has_kana && g_utf8_strlen (start, end - start) <= LONGEST_WORD)
        {
          PangoAttribute *whole = pango_attr_allow_breaks_new (FALSE);

          whole->start_index = (guint) (start - text);
          whole->end_index = (guint) (end - text);
          if (words == NULL)
            words = pango_attr_list_new ();
          pango_attr_list_insert (words, whole);
        }

      if (letter == 0)
        break;
      start = g_utf8_next_char (end);
      has_kana = FALSE;
    }

  if (words != gtk_label_get_attributes (label))
    gtk_label_set_attributes (label, words);
}
