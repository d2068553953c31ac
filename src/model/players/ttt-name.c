#include "model/players/ttt-name.h"

#include <glib/gi18n.h>

/* Bytes: far more than any name has. Composing a longer text could take quadratic time. */
#define MAX_SIMPLIFIED 4096

static gboolean
is_invisible (gunichar character)
{
  /* Unicode's default-ignorable characters outside the format class, and the blank braille cell. */
  static const gunichar ranges[][2] = {
    { 0x034F, 0x034F }, { 0x115F, 0x1160 }, { 0x17B4, 0x17B5 },   { 0x180B, 0x180F },
    { 0x2065, 0x2065 }, { 0x2800, 0x2800 }, { 0x3164, 0x3164 },   { 0xFE00, 0xFE0F },
    { 0xFFA0, 0xFFA0 }, { 0xFFF0, 0xFFF8 }, { 0xE0000, 0xE0FFF },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (ranges) && character >= ranges[i][0]; i++)
    if (character <= ranges[i][1])
      return TRUE;

  return g_unichar_type (character) == G_UNICODE_FORMAT;
}

char *
ttt_name_simplify (const char *text)
{
  g_autoptr (GString) visible = g_string_new (NULL);
  g_autofree char *folded = NULL;
  gboolean wants_space = FALSE;

  for (const char *p = text; *p != '\0' && visible->len < MAX_SIMPLIFIED; p = g_utf8_next_char (p))
    {
      gunichar character = g_utf8_get_char (p);

      if (g_unichar_isspace (character))
        {
          wants_space = visible->len > 0;
        }
      else if (!is_invisible (character))
        {
          if (wants_space)
            g_string_append_c (visible, ' ');
          g_string_append_unichar (visible, character);
          wants_space = FALSE;
        }
    }

  folded = g_utf8_casefold (visible->str, -1);
  return g_utf8_normalize (folded, -1, G_NORMALIZE_NFC);
}

TttPlayer *
ttt_name_parse (const char *typed, GError **error)
{
  g_autoptr (TttPlayer) person = ttt_player_new_person (typed, error);
  g_autofree char *simple = NULL;

  if (person == NULL)
    return NULL;

  simple = ttt_name_simplify (ttt_player_get_name (person));
  if (*simple != '\0')
    return g_steal_pointer (&person);

  g_set_error_literal (error, TTT_NAME_ERROR, TTT_NAME_ERROR_NOT_TEXT,
                       _ ("A name needs a character that can be seen"));
  return NULL;
}

gboolean
ttt_name_looks_like (TttPlayer *player, TttPlayer *other)
{
  g_autofree char *one = ttt_name_simplify (ttt_player_get_name (player));
  g_autofree char *two = ttt_name_simplify (ttt_player_get_name (other));

  return ttt_player_equal (player, other) || g_str_equal (one, two);
}

gboolean
ttt_name_is_found_by (TttPlayer *player, const char *search)
{
  g_autofree char *name = ttt_name_simplify (ttt_player_get_name (player));
  g_autofree char *wanted = ttt_name_simplify (search);
  g_auto (GStrv) words = NULL;

  if (strstr (name, wanted) != NULL)
    return TRUE;

  /* With no words, GLib matches every name. */
  words = g_str_tokenize_and_fold (wanted, NULL, NULL);
  return words[0] != NULL && g_str_match_string (wanted, name, TRUE);
}
