#include "storage/ttt-json.h"

#include <glib/gi18n.h>
#include <string.h>

#include "storage/ttt-file-error.h"
#include "storage/ttt-number.h"

/* Put before a key that has been seen already. No real key has capitals once it is tidied. */
#define REPEATED "REPEATED "
/* U+001A SUBSTITUTE. No name, keyword or number may hold it, so it is refused where it matters. */
#define SUBSTITUTE 0x1a
#define WORD_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "+-._"
#define MAX_QUOTED 20

typedef struct
{
  const char *text;
  const char *p;
  GString *tidy;
  int depth;
  GError **error;
} Scanner;

static gboolean scan_value (Scanner *self);

static gboolean
refuse (Scanner *self, const char *place, const char *cause)
{
  return ttt_file_error_at (self->error, self->text, place, cause);
}

static gboolean
refuse_cut_short (Scanner *self)
{
  const char *end = self->text + strlen (self->text);

  while (end > self->text && g_ascii_isspace (end[-1]))
    end--;

  return refuse (self, end, _ ("the file stops before the match is complete"));
}

/* @expected is the cause to give, unless what stands here tells a better one. */
static gboolean
refuse_unexpected (Scanner *self, const char *expected)
{
  gsize length = strspn (self->p, WORD_CHARACTERS);
  g_autofree char *found = NULL;
  g_autofree char *quoted = NULL;
  g_autofree char *cause = NULL;

  if (*self->p == '\0')
    return refuse_cut_short (self);

  /* Word processors curl quotation marks as they are typed. */
  if (g_utf8_strchr ("'‘’“”„«»", -1, g_utf8_get_char (self->p)) != NULL)
    return refuse (self, self->p, _ ("text needs straight double quotation marks (\") around it"));

  found = length > 0 ? g_strndup (self->p, length) : g_utf8_substring (self->p, 0, 1);
  quoted = ttt_file_error_quote (found, MAX_QUOTED);
  /* Translators: the first %s is like "a colon is expected", the second is text from a file. */
  cause = g_strdup_printf (_ ("%s, but “%s” was found"), expected, quoted);

  return refuse (self, self->p, cause);
}

/* Skips spaces and comments. */
static gboolean
skip_blanks (Scanner *self)
{
  for (;;)
    {
      const char *p = self->p + strspn (self->p, " \t\n");

      if (p[0] == '#' || (p[0] == '/' && p[1] == '/'))
        {
          self->p = p + strcspn (p, "\n");
        }
      else if (p[0] == '/' && p[1] == '*')
        {
          const char *end = strstr (p + 2, "*/");

          if (end == NULL)
            return refuse (self, p, _ ("a comment is never closed"));
          self->p = end + 2;
        }
      else
        {
          self->p = p;
          return TRUE;
        }
    }
}

/* Copies @punctuation if it comes next. */
static gboolean
take (Scanner *self, char punctuation)
{
  if (*self->p != punctuation)
    return FALSE;

  g_string_append_c (self->tidy, *self->p++);
  return TRUE;
}

/* Returns the value of the \uXXXX at @p, or -1. */
static int
peek_code_unit (const char *p)
{
  int unit = 0;

  if (p[0] != '\\' || p[1] != 'u')
    return -1;

  for (int i = 2; i < 6; i++)
    {
      if (!g_ascii_isxdigit (p[i]))
        return -1;
      unit = unit * 16 + g_ascii_xdigit_value (p[i]);
    }

  return unit;
}

static gboolean
scan_escape (Scanner *self, GString *string)
{
  static const char letters[] = "\"\\/bfnrt";
  static const char meanings[] = "\"\\/\b\f\n\r\t";
  const char *letter = strchr (letters, self->p[1]);
  int unit = peek_code_unit (self->p);
  int low;

  if (self->p[1] == '\0')
    return refuse_cut_short (self);

  if (letter != NULL)
    {
      g_string_append_c (string, meanings[letter - letters]);
      self->p += 2;
      return TRUE;
    }

  if (unit < 0)
    return refuse (self, self->p, _ ("a backslash in text has to be written twice"));

  self->p += 6;
  low = peek_code_unit (self->p);
  if (unit >= 0xd800 && unit < 0xdc00 && low >= 0xdc00 && low < 0xe000)
    {
      unit = 0x10000 + ((unit - 0xd800) << 10) + (low - 0xdc00);
      self->p += 6;
    }

  g_string_append_unichar (string, unit != 0 && g_unichar_validate (unit) ? unit : SUBSTITUTE);
  return TRUE;
}

/* Returns the string that starts here, with its escapes undone. */
static char *
scan_string (Scanner *self)
{
  g_autoptr (GString) string = g_string_new (NULL);
  gboolean ok = TRUE;

  self->p++;
  while (ok && *self->p != '"')
    {
      if (*self->p == '\0')
        ok = refuse_cut_short (self);
      else if (*self->p == '\n')
        ok = refuse (self, self->p, _ ("a closing quotation mark is missing"));
      else if ((guchar) *self->p < ' ')
        ok = refuse (self, self->p, _ ("a name or other text holds a control character"));
      else if (*self->p == '\\')
        ok = scan_escape (self, string);
      else
        g_string_append_c (string, *self->p++);
    }

  if (!ok)
    return NULL;

  self->p++;
  return g_string_free (g_steal_pointer (&string), FALSE);
}

static void
put_string (Scanner *self, const char *prefix, const char *string)
{
  g_string_append_c (self->tidy, '"');
  g_string_append (self->tidy, prefix);

  for (const char *p = string; *p != '\0'; p++)
    {
      if ((guchar) *p < ' ' || *p == '"' || *p == '\\')
        g_string_append_printf (self->tidy, "\\u%04x", (guint) *p);
      else
        g_string_append_c (self->tidy, *p);
    }

  g_string_append_c (self->tidy, '"');
}

static gboolean
scan_word (Scanner *self)
{
  static const char *const literals[] = { "true", "false", "null", NULL };
  gsize length = strspn (self->p, WORD_CHARACTERS);
  g_autofree char *word = g_strndup (self->p, length);
  int value;
  TttNumberKind kind = ttt_number_parse (word, &value);

  if (kind == TTT_NUMBER_WHOLE)
    g_string_append_printf (self->tidy, "%d", value);
  else if (kind == TTT_NUMBER_FRACTION)
    g_string_append (self->tidy, "0.5");
  else if (g_strv_contains (literals, word))
    g_string_append (self->tidy, word);
  else
    return refuse_unexpected (self, _ ("a number or text in quotation marks is expected"));

  self->p += length;
  return TRUE;
}

/* Scans a key and its colon. @keys holds those that this object has had. */
static gboolean
scan_key (Scanner *self, GHashTable *keys)
{
  g_autofree char *written = NULL;
  char *key;

  if (*self->p != '"')
    return refuse_unexpected (self, _ ("a key in quotation marks is expected"));

  written = scan_string (self);
  if (written == NULL)
    return FALSE;

  key = g_ascii_strdown (g_strstrip (written), -1);
  put_string (self, g_hash_table_contains (keys, key) ? REPEATED : "", key);
  g_hash_table_add (keys, key);

  return skip_blanks (self) &&
         (take (self, ':') || refuse_unexpected (self, _ ("a colon is expected")));
}

/* Scans a list or an object, from just inside its opening bracket. Only an object has @keys. */
static gboolean
scan_members (Scanner *self, char closing, GHashTable *keys)
{
  if (!skip_blanks (self))
    return FALSE;

  while (!take (self, closing))
    {
      const char *comma;

      if ((keys != NULL && !scan_key (self, keys)) || !scan_value (self) || !skip_blanks (self))
        return FALSE;
      if (take (self, closing))
        break;

      comma = self->p;
      if (!take (self, ','))
        return refuse_unexpected (self, keys != NULL ? _ ("a comma or “}” is expected")
                                                     : _ ("a comma or “]” is expected"));
      if (!skip_blanks (self))
        return FALSE;
      if (*self->p == closing)
        return refuse (self, comma, _ ("there is a comma too many before the closing bracket"));
    }

  return TRUE;
}

static gboolean
scan_container (Scanner *self)
{
  gboolean ok;

  if (self->depth == TTT_JSON_MAX_DEPTH)
    {
      g_autofree char *cause =
          /* Translators: %d is 16. */
          g_strdup_printf (_ ("brackets are nested more than %d deep"), TTT_JSON_MAX_DEPTH);

      return refuse (self, self->p, cause);
    }

  self->depth++;
  if (take (self, '['))
    {
      ok = scan_members (self, ']', NULL);
    }
  else
    {
      g_autoptr (GHashTable) keys = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

      ok = take (self, '{') && scan_members (self, '}', keys);
    }
  self->depth--;

  return ok;
}

static gboolean
scan_value (Scanner *self)
{
  g_autofree char *string = NULL;

  if (!skip_blanks (self))
    return FALSE;
  if (*self->p == '[' || *self->p == '{')
    return scan_container (self);
  if (*self->p != '"')
    return scan_word (self);

  string = scan_string (self);
  if (string != NULL)
    put_string (self, "", string);

  return string != NULL;
}

static gboolean
scan_document (Scanner *self)
{
  if (!skip_blanks (self))
    return FALSE;
  if (*self->p == '\0')
    return ttt_file_error_invalid (self->error, _ ("the file is empty"));
  if (*self->p != '{' && *self->p != '[')
    return refuse_unexpected (self, _ ("a match file begins with “{”"));
  if (!scan_container (self) || !skip_blanks (self))
    return FALSE;

  return *self->p == '\0' || refuse_unexpected (self, _ ("the file should end here"));
}

JsonNode *
ttt_json_parse (const char *text, GError **error)
{
  g_autoptr (GString) tidy = g_string_sized_new (strlen (text));
  g_autoptr (JsonParser) parser = NULL;
  Scanner scanner = { .text = text, .p = text, .tidy = tidy, .error = error };

  if (!scan_document (&scanner))
    return NULL;

  parser = json_parser_new ();
  if (!json_parser_load_from_data (parser, tidy->str, (gssize) tidy->len, error))
    return NULL;

  return json_node_copy (json_parser_get_root (parser));
}

gboolean
ttt_json_is_repeated (JsonObject *object, const char *key)
{
  g_autofree char *repeated = g_strconcat (REPEATED, key, NULL);

  return json_object_has_member (object, repeated);
}
