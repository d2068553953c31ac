#include "storage/ttt-json.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "model/ttt-keywords.h"
#include "model/ttt-trim.h"
#include "storage/ttt-json-text.h"

#define MAX_QUOTED 40

/* The parser knows its line only while it runs. */
static void
on_error (JsonParser *parser, const GError *error, guint *line)
{
  *line = json_parser_get_current_line (parser);
}

/* json-glib's own messages are for programmers. */
static const char *
describe_syntax_error (const GError *error)
{
  switch (error->code)
    {
    case JSON_PARSER_ERROR_TRAILING_COMMA:
      return _ ("there is a comma too many before the closing bracket");
    case JSON_PARSER_ERROR_MISSING_COMMA:
      return _ ("a comma or a closing bracket is missing");
    case JSON_PARSER_ERROR_MISSING_COLON:
      return _ ("a colon is expected");
    default:
      return _ ("a key, a value or a bracket is missing or out of place");
    }
}

JsonObject *
ttt_json_parse (const char *bytes, gsize length, GError **error)
{
  g_autofree char *text = ttt_json_text_prepare (bytes, length, error);
  g_autoptr (JsonParser) parser = NULL;
  g_autoptr (GError) cause = NULL;
  guint line = 1;

  if (text == NULL)
    return NULL;

  parser = json_parser_new ();
  g_signal_connect (parser, "error", G_CALLBACK (on_error), &line);

  if (!json_parser_load_from_data (parser, text, -1, &cause))
    ttt_file_error_at_line (error, (int) line, describe_syntax_error (cause));
  else if (!JSON_NODE_HOLDS_OBJECT (json_parser_get_root (parser)))
    ttt_file_error_invalid (error, _ ("the file holds a list; it should begin with “{”"));
  else
    return json_node_dup_object (json_parser_get_root (parser));

  return NULL;
}

gboolean
ttt_json_refuse (TttSection section, const char *key, GError **error, const char *format, ...)
{
  g_autofree char *place = g_strconcat (section.path, key, NULL);
  g_autofree char *cause = NULL;
  va_list arguments;

  va_start (arguments, format);
  cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  /* Translators: a key of a match file, such as "players.x.name", and what is wrong with it. */
  return ttt_file_error_invalid (error, _ ("“%s”: %s"), place, cause);
}

static gboolean
is_spelling_of (const char *written, const char *key)
{
  static const char spaces[] = " \t\n\f\r";
  gsize start = strspn (written, spaces);
  gsize end = start + strlen (key);

  return g_ascii_strncasecmp (written + start, key, end - start) == 0 &&
         end + strspn (written + end, spaces) == ttt_json_text_measure_key (written);
}

gboolean
ttt_json_find (TttSection section,
               const char *key,
               TttPresence presence,
               JsonNode **node,
               GError **error)
{
  JsonObjectIter iter;
  const char *written;
  JsonNode *member;

  *node = NULL;
  json_object_iter_init (&iter, section.object);
  while (json_object_iter_next (&iter, &written, &member))
    {
      if (!is_spelling_of (written, key))
        continue;
      if (*node != NULL)
        return ttt_json_refuse (section, key, error, _ ("this is given more than once"));

      *node = member;
    }

  return *node != NULL || presence == TTT_OPTIONAL ||
         ttt_json_refuse (section, key, error, _ ("this is missing"));
}

gboolean
ttt_json_holds (JsonNode *node, GType type)
{
  return JSON_NODE_HOLDS_VALUE (node) && json_node_get_value_type (node) == type;
}

char *
ttt_json_dup_trimmed (JsonNode *node)
{
  return ttt_json_holds (node, G_TYPE_STRING) ? ttt_trim (json_node_get_string (node)) : NULL;
}

gboolean
ttt_json_get_whole (JsonNode *node, double *number)
{
  g_autofree char *text = ttt_json_dup_trimmed (node);

  if (ttt_json_holds (node, G_TYPE_INT64) || ttt_json_holds (node, G_TYPE_DOUBLE))
    *number = json_node_get_double (node);
  else if (text != NULL && ttt_json_text_is_number (text))
    *number = g_ascii_strtod (text, NULL);
  else
    return FALSE;

  return *number == floor (*number);
}

gboolean
ttt_json_get_int (JsonNode *node, int *value)
{
  double number;

  if (!ttt_json_get_whole (node, &number))
    return FALSE;

  *value = (int) CLAMP (number, G_MININT, G_MAXINT);
  return TRUE;
}

gboolean
ttt_json_read_object (TttSection section,
                      const char *key,
                      TttPresence presence,
                      JsonObject **object,
                      GError **error)
{
  JsonNode *node;

  if (!ttt_json_find (section, key, presence, &node, error))
    return FALSE;

  *object = node != NULL && JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;
  return node == NULL || *object != NULL ||
         ttt_json_refuse (section, key, error,
                          _ ("this must be a group of keys between “{” and “}”"));
}

gboolean
ttt_json_read_name (TttSection section,
                    const char *key,
                    TttPresence presence,
                    TttPlayer **person,
                    GError **error)
{
  g_autoptr (GError) refusal = NULL;
  JsonNode *node;

  if (!ttt_json_find (section, key, presence, &node, error))
    return FALSE;
  if (node == NULL)
    return TRUE;
  if (!ttt_json_holds (node, G_TYPE_STRING))
    return ttt_json_refuse (section, key, error, _ ("this must be text in quotation marks"));

  *person = ttt_player_new_person (json_node_get_string (node), &refusal);
  return *person != NULL || ttt_json_refuse (section, key, error, "%s", refusal->message);
}

gboolean
ttt_json_read_int (TttSection section,
                   const char *key,
                   TttPresence presence,
                   int min,
                   int max,
                   int *value,
                   GError **error)
{
  JsonNode *node;

  if (!ttt_json_find (section, key, presence, &node, error))
    return FALSE;
  if (node == NULL || (ttt_json_get_int (node, value) && *value >= min && *value <= max))
    return TRUE;

  /* Translators: the lowest and the highest number allowed. */
  return ttt_json_refuse (section, key, error, _ ("this must be a whole number from %d to %d"), min,
                          max);
}

gboolean
ttt_json_read_keyword (TttSection section,
                       const char *key,
                       TttPresence presence,
                       const char *const *keywords,
                       int *index,
                       GError **error)
{
  g_autofree char *word = NULL;
  g_autofree char *choices = NULL;
  g_autofree char *quoted = NULL;
  JsonNode *node;

  if (!ttt_json_find (section, key, presence, &node, error))
    return FALSE;
  if (node == NULL)
    return TRUE;

  word = ttt_json_dup_trimmed (node);
  *index = word != NULL ? ttt_keywords_find (keywords, word) : -1;
  if (*index >= 0)
    return TRUE;

  choices = g_strjoinv (", ", (char **) (*keywords[0] == '\0' ? keywords + 1 : keywords));
  if (word == NULL)
    /* Translators: %s is a list of keywords, such as "easy, medium, hard". */
    return ttt_json_refuse (section, key, error, _ ("this must be one of: %s"), choices);

  quoted = ttt_file_error_quote (word, MAX_QUOTED);
  /* Translators: a word from a file, then a list of keywords, such as "easy, medium, hard". */
  return ttt_json_refuse (section, key, error, _ ("“%s” is not one of: %s"), quoted, choices);
}

gboolean
ttt_json_read_version (TttSection top, int newest, int *version, GError **error)
{
  JsonNode *node;

  if (!ttt_json_find (top, "version", TTT_REQUIRED, &node, error))
    return FALSE;
  if (!ttt_json_get_int (node, version) || *version <= newest)
    return ttt_json_read_int (top, "version", TTT_REQUIRED, 1, newest, version, error);

  g_set_error_literal (error, TTT_FILE_ERROR, TTT_FILE_ERROR_NEWER,
                       _ ("this file was made by a newer version of the game"));
  return FALSE;
}
