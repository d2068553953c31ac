#include "storage/ttt-legacy-text.h"

#include <glib/gi18n.h>
#include <string.h>

#include "storage/ttt-file-error.h"

#define MAX_DEPTH 16
#define MAX_QUOTED 20
/* No whole number of this many digits can wrap. */
#define SAFE_DIGITS 18
#define WORD_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "+-._"

#define NOT_TEXT _ ("this is not readable text; a match file is plain text in UTF-8")
#define CUT_SHORT _ ("the file stops before it is complete")

typedef struct
{
  const char *text;
  const char *p;
  GString *clean;
  GError **error;
} Scanner;

static gboolean
refuse (Scanner *self, const char *cause)
{
  return ttt_file_error_at (self->error, self->text, self->p, cause);
}

static gboolean
copy (Scanner *self, gsize length)
{
  while (length-- > 0)
    g_string_append_c (self->clean, *self->p++);

  return TRUE;
}

static gboolean
skip_digits (const char **p)
{
  gsize length = strspn (*p, G_CSET_DIGITS);

  *p += length;
  return length > 0;
}

gboolean
ttt_legacy_text_is_number (const char *text)
{
  const char *p = text + (*text == '-');
  gboolean ok = !(p[0] == '0' && g_ascii_isdigit (p[1])) && skip_digits (&p);

  if (ok && *p == '.')
    {
      p++;
      ok = skip_digits (&p);
    }
  if (ok && g_ascii_tolower (*p) == 'e')
    {
      p += p[1] == '-' || p[1] == '+' ? 2 : 1;
      ok = skip_digits (&p);
    }

  return ok && *p == '\0';
}

static gboolean
scan_word (Scanner *self)
{
  static const char *const literals[] = { "true", "false", "null", NULL };
  gsize length = strspn (self->p, WORD_CHARACTERS);
  g_autofree char *word = g_strndup (self->p, length);
  g_autofree char *quoted = NULL;
  g_autofree char *cause = NULL;

  if (ttt_legacy_text_is_number (word) || g_strv_contains (literals, word))
    {
      copy (self, length);
      if (length > SAFE_DIGITS && strpbrk (word, ".eE") == NULL)
        g_string_append (self->clean, ".0");
      return TRUE;
    }

  /* Word processors curl quotation marks as they are typed. */
  quoted = ttt_file_error_quote (length > 0 ? word : self->p, length > 0 ? MAX_QUOTED : 1);
  if (g_utf8_strchr ("'‘’“”„«»", -1, g_utf8_get_char (quoted)) != NULL)
    return refuse (self, _ ("text needs straight double quotation marks (\") around it"));

  /* Translators: %s is text from a file. */
  cause = g_strdup_printf (_ ("“%s” is neither a number nor text in quotation marks"), quoted);
  return refuse (self, cause);
}

/* Returns the value of the \uXXXX at @p, or -1. */
static int
peek_code_unit (const char *p)
{
  char digits[5] = "";

  if (p[0] != '\\' || p[1] != 'u' || strspn (p + 2, G_CSET_DIGITS "abcdefABCDEF") < 4)
    return -1;

  memcpy (digits, p + 2, 4);
  return (int) g_ascii_strtoll (digits, NULL, 16);
}

static gboolean
scan_escape (Scanner *self)
{
  int unit = peek_code_unit (self->p);

  if (self->p[1] == '\0')
    return refuse (self, CUT_SHORT);
  if (strchr ("\"\\/bfnrt", self->p[1]) != NULL)
    return copy (self, 2);
  if (unit < 0)
    return refuse (self, _ ("a backslash in text has to be written twice"));
  if ((unit & 0xfc00) == 0xd800 && (peek_code_unit (self->p + 6) & 0xfc00) == 0xdc00)
    return copy (self, 12);
  if (unit != 0 && g_unichar_validate (unit))
    return copy (self, 6);

  /* SUBSTITUTE, which no name or keyword may hold: it is refused only where it matters. */
  g_string_append (self->clean, "\\u001a");
  self->p += 6;
  return TRUE;
}

static gboolean
scan_string (Scanner *self)
{
  gboolean ok = copy (self, 1);

  while (ok && *self->p != '"')
    {
      if (*self->p == '\0')
        ok = refuse (self, CUT_SHORT);
      else if (*self->p == '\n')
        ok = refuse (self, _ ("a closing quotation mark is missing"));
      else if ((guchar) *self->p < ' ')
        ok = refuse (self, _ ("a name or other text holds a control character"));
      else
        ok = *self->p == '\\' ? scan_escape (self) : copy (self, 1);
    }

  return ok && copy (self, 1);
}

/* Leaves a space in its place, and its line ends. */
static gboolean
skip_comment (Scanner *self)
{
  gboolean is_block = self->p[0] == '/' && self->p[1] == '*';
  const char *end = is_block ? strstr (self->p + 2, "*/") : self->p + strcspn (self->p, "\n");

  if (end == NULL)
    return refuse (self, _ ("a comment is never closed"));

  g_string_append_c (self->clean, ' ');
  for (end += is_block ? 2 : 0; self->p < end; self->p++)
    if (*self->p == '\n')
      g_string_append_c (self->clean, '\n');

  return TRUE;
}

static gboolean
scan_token (Scanner *self, int *depth)
{
  *depth += (*self->p == '{' || *self->p == '[') - (*self->p == '}' || *self->p == ']');
  if (*depth > MAX_DEPTH)
    {
      /* Translators: %d is 16. */
      g_autofree char *cause =
          g_strdup_printf (_ ("brackets are nested more than %d deep"), MAX_DEPTH);

      return refuse (self, cause);
    }

  if (strchr ("{}[]:,", *self->p) != NULL)
    return copy (self, 1);

  return *self->p == '"' ? scan_string (self) : scan_word (self);
}

static gboolean
scan (Scanner *self)
{
  gboolean ok = TRUE;
  gboolean has_begun = FALSE;
  int depth = 0;

  while (ok && *self->p != '\0')
    {
      if (strchr (" \t\n", *self->p) != NULL)
        ok = copy (self, 1);
      else if (self->p[0] == '#' || (self->p[0] == '/' && (self->p[1] == '/' || self->p[1] == '*')))
        ok = skip_comment (self);
      else if (depth == 0 && has_begun)
        ok = refuse (self, _ ("the file should end here"));
      else if (depth == 0 && *self->p != '{' && *self->p != '[')
        ok = refuse (self, _ ("the file should begin with “{”"));
      else
        ok = has_begun = scan_token (self, &depth);
    }

  if (ok && !has_begun)
    return ttt_file_error_invalid (self->error, _ ("the file is empty"));

  return ok && (depth == 0 || refuse (self, CUT_SHORT));
}

/* Returns the text as far as it can be read, so that a fault can be given its line. */
static char *
convert (const char *bytes, gsize length, const char *charset, gboolean *is_whole)
{
  gsize n_read = 0;
  gsize n_written = 0;
  char *text = g_convert (bytes, (gssize) length, "UTF-8", charset, &n_read, &n_written, NULL);

  *is_whole = text != NULL && n_read == length && strlen (text) == n_written;
  if (text == NULL)
    text = g_convert (bytes, (gssize) n_read, "UTF-8", charset, NULL, NULL, NULL);

  return text != NULL ? text : g_strdup ("");
}

static gboolean
has_utf8_accent (const char *text)
{
  for (const char *p = text; *p != '\0'; p++)
    if ((guchar) *p >= 0x80 && g_unichar_validate (g_utf8_get_char_validated (p, -1)))
      return TRUE;

  return FALSE;
}

/* @text is not UTF-8 at @fault. To read a mixture would garble a name. */
static char *
read_windows_1252 (const char *text, const char *fault, GError **error)
{
  g_autofree char *converted = NULL;
  gboolean is_whole;

  if (has_utf8_accent (text))
    {
      ttt_file_error_at (
          error, text, fault,
          _ ("this is not UTF-8, as the rest of the file is; type its accents again"));
      return NULL;
    }

  converted = convert (text, strlen (text), "WINDOWS-1252", &is_whole);
  if (is_whole)
    return g_steal_pointer (&converted);

  ttt_file_error_at (error, converted, strchr (converted, '\0'), NOT_TEXT);
  return NULL;
}

static void
unify_line_ends (char *text)
{
  char *to = text;

  for (const char *from = text; *from != '\0'; from++)
    if (from[0] != '\r' || from[1] != '\n')
      *to++ = (char) (*from == '\r' ? '\n' : *from);

  *to = '\0';
}

char *
ttt_legacy_text_clean (const char *bytes, gsize length, GError **error)
{
  g_autofree char *text = g_strndup (length > 0 ? bytes : "", length);
  g_autoptr (GString) clean = g_string_sized_new (length);
  gboolean is_whole = strlen (text) == length;
  gboolean is_marked;
  const char *fault;

  if (g_str_has_prefix (text, "\xff\xfe") || g_str_has_prefix (text, "\xfe\xff"))
    {
      g_free (text);
      text = convert (bytes, length, bytes[0] == '\xff' ? "UTF-16LE" : "UTF-16BE", &is_whole);
    }

  unify_line_ends (text);
  if (!is_whole)
    {
      ttt_file_error_at (error, text, strchr (text, '\0'), NOT_TEXT);
      return NULL;
    }

  /* Comments go first, so that what they hold has no say in the encoding. */
  is_marked = g_str_has_prefix (g_strchomp (text), "\xef\xbb\xbf");
  if (!scan (&(Scanner){ text, text + (is_marked ? 3 : 0), clean, error }))
    return NULL;

  if (g_utf8_validate (clean->str, -1, &fault))
    return g_string_free (g_steal_pointer (&clean), FALSE);
  if (!is_marked)
    return read_windows_1252 (clean->str, fault, error);

  ttt_file_error_at (error, clean->str, fault, NOT_TEXT);
  return NULL;
}
