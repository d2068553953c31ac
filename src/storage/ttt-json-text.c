#include "storage/ttt-json-text.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>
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

typedef struct
{
  const char *text;
  const char *p;
  GString *out;
  GError **error;

  int depth;
  int n_brackets;
  int n_commas;
  GHashTable *keys[MAX_DEPTH + 1]; /* of the object that is open at each depth */
  gsize string_start; /* in the output, of the last string: a key, if a colon follows */
  gsize string_end;
} Pass;

static gboolean
refuse (Pass *self, const char *cause)
{
  return ttt_file_error_at (self->error, self->text, self->p, cause);
}

static gboolean
copy (Pass *self, gsize length)
{
  while (length-- > 0)
    g_string_append_c (self->out, *self->p++);

  return TRUE;
}

/* Spaces and comments become one space, and their line ends. */
static gboolean
skip_gap (Pass *self)
{
  gboolean is_block = self->p[0] == '/' && self->p[1] == '*';
  const char *end = self->p + strspn (self->p, " \t\r\n");

  if (end == self->p)
    end = is_block ? strstr (end + 2, "*/") : end + strcspn (end, "\r\n");
  if (end == NULL)
    return refuse (self, _ ("a comment is never closed"));

  for (end += is_block ? 2 : 0; self->p < end; self->p++)
    if (ttt_file_is_line_end (self->p))
      g_string_append_c (self->out, '\n');

  g_string_append_c (self->out, ' ');
  return TRUE;
}

gboolean
ttt_json_text_is_number (const char *text)
{
  const char *digits = text + (*text == '-');
  char *end;

  if (!g_ascii_isdigit (digits[0]) || (digits[0] == '0' && strspn (digits, G_CSET_DIGITS "xX") > 1))
    return FALSE;

  g_ascii_strtod (text, &end);
  return *end == '\0';
}

static gboolean
pass_word (Pass *self)
{
  static const char *const literals[] = { "true", "false", "null", NULL };
  gsize length = strspn (self->p, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "+-._");
  g_autofree char *word = g_strndup (self->p, length);
  g_autofree char *quoted = NULL;
  g_autofree char *cause = NULL;

  if (ttt_json_text_is_number (word) || g_strv_contains (literals, word))
    {
      copy (self, length);
      if (length > SAFE_DIGITS && strpbrk (word, ".eE") == NULL)
        g_string_append (self->out, ".0");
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
  int unit = p[0] == '\\' && p[1] == 'u' ? 0 : -1;

  for (int i = 2; i < 6 && unit >= 0; i++)
    unit = g_ascii_isxdigit (p[i]) ? 16 * unit + g_ascii_xdigit_value (p[i]) : -1;

  return unit;
}

static gboolean
pass_escape (Pass *self)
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
  g_string_append (self->out, "\\u001a");
  self->p += 6;
  return TRUE;
}

static gboolean
pass_string (Pass *self)
{
  gboolean ok = copy (self, 1);

  self->string_start = self->out->len;
  while (ok && *self->p != '"')
    {
      if (*self->p == '\0')
        ok = refuse (self, CUT_SHORT);
      else if (*self->p == '\n' || *self->p == '\r')
        ok = refuse (self, _ ("a closing quotation mark is missing"));
      else if ((guchar) *self->p < ' ')
        ok = refuse (self, _ ("a name or other text holds a control character"));
      else
        ok = *self->p == '\\' ? pass_escape (self) : copy (self, 1);
    }

  self->string_end = self->out->len;
  return ok && copy (self, 1);
}

static gboolean
pass_colon (Pass *self)
{
  GHashTable **keys = &self->keys[self->depth];
  char *key =
      g_strndup (self->out->str + self->string_start, self->string_end - self->string_start);

  if (strchr (key, '\\') != NULL)
    {
      g_autofree char *escaped = key;
      g_autofree char *list = g_strconcat ("[\"", escaped, "\"]", NULL);
      g_autoptr (JsonNode) node = json_from_string (list, NULL);

      key = g_strdup (node != NULL ? json_array_get_string_element (json_node_get_array (node), 0)
                                   : escaped);
    }

  if (*keys == NULL)
    *keys = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  if (!g_hash_table_add (*keys, key) && self->string_end > 0)
    g_string_insert_c (self->out, (gssize) self->string_end, ' ');

  self->string_start = self->string_end = 0;
  return copy (self, 1);
}

static gboolean
pass_token (Pass *self)
{
  g_autofree char *cause = NULL;

  self->n_brackets += *self->p == '{' || *self->p == '[';
  self->n_commas += *self->p == ',';
  if (self->n_brackets > MAX_BRACKETS || self->n_commas > MAX_COMMAS)
    return refuse (self, _ ("the file holds too many values"));

  switch (*self->p)
    {
    case '{':
    case '[':
      if (self->depth < MAX_DEPTH)
        {
          self->depth++;
          return copy (self, 1);
        }
      /* Translators: %d is 16. */
      cause = g_strdup_printf (_ ("brackets are nested more than %d deep"), MAX_DEPTH);
      return refuse (self, cause);
    case '}':
    case ']':
      g_clear_pointer (&self->keys[self->depth], g_hash_table_unref);
      self->depth--;
      return copy (self, 1);
    case ',':
      return copy (self, 1);
    case ':':
      return pass_colon (self);
    case '"':
      return pass_string (self);
    default:
      return pass_word (self);
    }
}

static gboolean
pass_text (Pass *self)
{
  gboolean ok = TRUE;
  gboolean has_begun = FALSE;

  while (ok && *self->p != '\0')
    {
      if (strchr (" \t\r\n#", *self->p) != NULL ||
          (self->p[0] == '/' && (self->p[1] == '/' || self->p[1] == '*')))
        ok = skip_gap (self);
      else if (self->depth == 0 && has_begun)
        ok = refuse (self, _ ("the file should end here"));
      else if (self->depth == 0 && *self->p != '{' && *self->p != '[')
        ok = refuse (self, _ ("the file should begin with “{”"));
      else
        ok = has_begun = pass_token (self);
    }

  if (ok && !has_begun)
    return ttt_file_error_invalid (self->error, _ ("the file is empty"));

  return ok && (self->depth == 0 || refuse (self, CUT_SHORT));
}

char *
ttt_json_text_prepare (const char *bytes, gsize length, GError **error)
{
  g_autofree char *text = g_strndup (length > 0 ? bytes : "", length);
  Pass pass = { .text = text, .error = error };
  gboolean ok;

  if (!g_utf8_validate_len (text, length, &pass.p))
    {
      refuse (&pass, _ ("this file is not UTF-8 text; save it as UTF-8"));
      return NULL;
    }

  pass.p = text + (g_str_has_prefix (g_strchomp (text), BYTE_ORDER_MARK) ? 3 : 0);
  pass.out = g_string_sized_new (length);
  ok = pass_text (&pass);

  for (; pass.depth > 0; pass.depth--)
    g_clear_pointer (&pass.keys[pass.depth], g_hash_table_unref);

  return g_string_free (pass.out, !ok);
}
