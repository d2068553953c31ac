#include "storage/ttt-json-text.h"

#include <glib/gi18n.h>
#include <string.h>

#include "storage/ttt-file-error.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define MAX_DEPTH 16
/* json-glib takes a hundred bytes or more for each, however short. The fullest file that the game
 * writes has fewer. */
#define MAX_BRACKETS 300000
#define MAX_COMMAS 1000000
#define MAX_QUOTED 20
/* No whole number of this many digits can wrap. */
#define SAFE_DIGITS 18

#define CUT_SHORT _ ("the file stops before it is complete")

gboolean
ttt_json_text_is_number (const char *text)
{
  const char *digits = text + (*text == '-');
  char *end;

  g_ascii_strtod (text, &end);
  return *end == '\0' && g_ascii_isdigit (digits[0]) &&
         (digits[0] != '0' || strspn (digits, G_CSET_DIGITS "xX") == 1);
}

/* Returns the value of the \uXXXX at @p, or -1. */
static int
peek_code_unit (const char *p)
{
  int unit = p[0] == '\\' && p[1] == 'u' ? 0 : -1;

  for (int i = 2; i < 6 && unit >= 0; i++)
    unit = g_ascii_isxdigit (p[i]) ? 16 * unit + g_ascii_xdigit_value (p[i]) : -1;

  return unit;
}

/* Each of the next three takes what begins at @p to @out, and returns its length or sets @cause. */

/* Spaces, or a comment, become their line ends and one space. */
static gsize
blank_gap (const char *p, GString *out, char **cause)
{
  gboolean is_block = p[0] == '/' && p[1] == '*';
  const char *end = p + strspn (p, " \t\r\n");

  if (end == p)
    end = is_block ? strstr (end + 2, "*/") : end + strcspn (end, "\r\n");
  if (end == NULL)
    {
      *cause = g_strdup (_ ("a comment is never closed"));
      return 0;
    }

  for (const char *q = p; q < end; q++)
    if (*q != ' ' && ttt_file_is_line_end (q))
      g_string_append_c (out, '\n');

  g_string_append_c (out, ' ');
  return (gsize) (end - p) + (is_block ? 2 : 0);
}

static gsize
copy_string (const char *p, GString *out, char **cause)
{
  gsize length = 1;

  g_string_append_c (out, '"');
  for (const char *q = p + 1; *cause == NULL && *q != '"'; q = p + length)
    {
      int unit = peek_code_unit (q);
      gboolean is_pair = (unit & 0xfc00) == 0xd800 && (peek_code_unit (q + 6) & 0xfc00) == 0xdc00;
      gsize size = is_pair ? 12 : unit >= 0 ? 6 : *q == '\\' ? 2 : 1;

      if (q[size - 1] == '\0')
        *cause = g_strdup (CUT_SHORT);
      else if (*q == '\n' || *q == '\r')
        *cause = g_strdup (_ ("a closing quotation mark is missing"));
      else if ((guchar) *q < ' ')
        *cause = g_strdup (_ ("a name or other text holds a control character"));
      else if (size == 2 && strchr ("\"\\/bfnrt", q[1]) == NULL)
        *cause = g_strdup (_ ("a backslash in text has to be written twice"));
      /* SUBSTITUTE, which no name or keyword may hold: it is refused only where it matters. */
      else if (size == 6 && (unit == 0 || !g_unichar_validate (unit)))
        g_string_append (out, "\\u001a");
      else
        g_string_append_len (out, q, (gssize) size);

      length += size;
    }

  g_string_append_c (out, '"');
  return length + 1;
}

static gsize
copy_word (const char *p, GString *out, char **cause)
{
  static const char *const literals[] = { "true", "false", "null", NULL };
  gsize length = strspn (p, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "+-._");
  g_autofree char *word = g_strndup (p, length);
  g_autofree char *quoted = NULL;

  if (ttt_json_text_is_number (word) || g_strv_contains (literals, word))
    {
      g_string_append (out, word);
      g_string_append (out, length > SAFE_DIGITS && strpbrk (word, ".eE") == NULL ? ".0" : "");
      return length;
    }

  /* Word processors curl quotation marks as they are typed. */
  quoted = ttt_file_error_quote (length > 0 ? word : p, length > 0 ? MAX_QUOTED : 1);
  if (g_utf8_strchr ("'‘’“”„«»", -1, g_utf8_get_char (quoted)) != NULL)
    *cause = g_strdup (_ ("text needs straight double quotation marks (\") around it"));
  else
    /* Translators: %s is text from a file. */
    *cause = g_strdup_printf (_ ("“%s” is neither a number nor text in quotation marks"), quoted);

  return 0;
}

char *
ttt_json_text_prepare (const char *bytes, gsize length, GError **error)
{
  g_autofree char *text = g_strndup (length > 0 ? bytes : "", length);
  g_autoptr (GString) out = g_string_sized_new (length);
  g_autofree char *cause = NULL;
  const char *p;
  gsize string_end = 0; /* in the output, of a string that is a key if a colon follows */
  int depth = 0;
  int n_brackets = 0;
  int n_commas = 0;

  if (!g_utf8_validate_len (text, length, &p))
    cause = g_strdup (_ ("this file is not UTF-8 text; save it as UTF-8"));
  else
    p = text + (g_str_has_prefix (g_strchomp (text), BYTE_ORDER_MARK) ? 3 : 0);

  while (cause == NULL && *p != '\0')
    {
      gboolean opens = *p == '{' || *p == '[';
      gsize size = 1;

      if (strchr (" \t\r\n#", *p) != NULL || (p[0] == '/' && (p[1] == '/' || p[1] == '*')))
        size = blank_gap (p, out, &cause);
      else if (depth == 0 && (n_brackets > 0 || !opens))
        cause = g_strdup (n_brackets > 0 ? _ ("the file should end here")
                                         : _ ("the file should begin with “{”"));
      else if (opens && depth == MAX_DEPTH)
        /* Translators: %d is 16. */
        cause = g_strdup_printf (_ ("brackets are nested more than %d deep"), MAX_DEPTH);
      else if (n_brackets > MAX_BRACKETS || n_commas > MAX_COMMAS)
        cause = g_strdup (_ ("the file holds too many values"));
      else if (*p == '"')
        {
          size = copy_string (p, out, &cause);
          string_end = out->len - 1;
        }
      else if (strchr ("{[]},:", *p) == NULL)
        size = copy_word (p, out, &cause);
      else
        {
          char tag[24];

          if (*p == ':' && string_end > 0)
            g_string_insert_len (out, (gssize) string_end, tag,
                                 g_snprintf (tag, sizeof tag, "@%td", p - text));

          g_string_append_c (out, *p);
          string_end = 0;
          depth += opens - (*p == '}' || *p == ']');
          n_brackets += opens;
          n_commas += *p == ',';
        }

      p += cause == NULL ? size : 0;
    }

  if (cause != NULL || depth > 0)
    ttt_file_error_at (error, text, p, cause != NULL ? cause : CUT_SHORT);
  else if (n_brackets == 0)
    ttt_file_error_invalid (error, _ ("the file is empty"));
  else
    return g_string_free (g_steal_pointer (&out), FALSE);

  return NULL;
}

gsize
ttt_json_text_measure_key (const char *key)
{
  return (gsize) (strrchr (key, '@') - key);
}
