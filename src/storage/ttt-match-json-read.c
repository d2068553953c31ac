#include "storage/ttt-match-json.h"

#include <glib/gi18n.h>

#include "model/ttt-keywords.h"
#include "model/ttt-trim.h"
#include "storage/ttt-json.h"
#include "storage/ttt-number.h"
#include "storage/ttt-text.h"

#define MAX_QUOTED 40

/* An object of the file, with the keys that lead to it, as in "players.x.". */
typedef struct
{
  JsonObject *object;
  const char *path;
} Section;

typedef enum
{
  OPTIONAL,
  REQUIRED,
} Presence;

static gboolean refuse (Section section, const char *key, GError **error, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

static gboolean
refuse (Section section, const char *key, GError **error, const char *format, ...)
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

/* Leaves @node NULL where an optional key is absent. */
static gboolean
find (Section section, const char *key, Presence presence, JsonNode **node, GError **error)
{
  *node = json_object_get_member (section.object, key);

  if (*node == NULL && presence == REQUIRED)
    return refuse (section, key, error, _ ("this is missing"));
  if (ttt_json_is_repeated (section.object, key))
    return refuse (section, key, error, _ ("this is given more than once"));

  return TRUE;
}

/* Leaves @object NULL where an optional key is absent. */
static gboolean
find_object (Section section,
             const char *key,
             Presence presence,
             JsonObject **object,
             GError **error)
{
  JsonNode *node;

  *object = NULL;
  if (!find (section, key, presence, &node, error))
    return FALSE;
  if (node == NULL)
    return TRUE;
  if (!JSON_NODE_HOLDS_OBJECT (node))
    return refuse (section, key, error, _ ("this must be a group of keys between “{” and “}”"));

  *object = json_node_get_object (node);
  return TRUE;
}

static gboolean
holds (JsonNode *node, GType type)
{
  return JSON_NODE_HOLDS_VALUE (node) && json_node_get_value_type (node) == type;
}

/* Returns NULL unless @node is a string. */
static char *
dup_trimmed (JsonNode *node)
{
  return holds (node, G_TYPE_STRING) ? ttt_trim (json_node_get_string (node)) : NULL;
}

static gboolean
get_whole_number (JsonNode *node, int *value)
{
  g_autofree char *text = dup_trimmed (node);

  if (!holds (node, G_TYPE_INT64))
    return text != NULL && ttt_number_parse (text, value) == TTT_NUMBER_WHOLE;

  *value = (int) json_node_get_int (node);
  return TRUE;
}

/* Reads an optional number from @min to TTT_MAX_COUNT. */
static gboolean
read_count (Section section, const char *key, int min, int *count, GError **error)
{
  JsonNode *node;

  if (!find (section, key, OPTIONAL, &node, error))
    return FALSE;

  if (node != NULL && (!get_whole_number (node, count) || *count < min || *count > TTT_MAX_COUNT))
    /* Translators: the lowest and the highest number allowed. */
    return refuse (section, key, error, _ ("this must be a whole number from %d to %d"), min,
                   TTT_MAX_COUNT);

  return TRUE;
}

/* Leaves @index as it is where an optional key is absent. */
static gboolean
read_keyword (Section section,
              const char *key,
              Presence presence,
              const char *const *keywords,
              int *index,
              GError **error)
{
  g_autofree char *word = NULL;
  g_autofree char *choices = NULL;
  g_autofree char *quoted = NULL;
  JsonNode *node;

  if (!find (section, key, presence, &node, error))
    return FALSE;
  if (node == NULL)
    return TRUE;

  word = dup_trimmed (node);
  *index = word != NULL ? ttt_keywords_find (keywords, word) : -1;
  if (*index >= 0)
    return TRUE;

  choices = g_strjoinv (", ", (char **) (*keywords[0] == '\0' ? keywords + 1 : keywords));
  if (word == NULL)
    /* Translators: %s is a list of keywords, such as "easy, medium, hard". */
    return refuse (section, key, error, _ ("this must be one of: %s"), choices);

  quoted = ttt_file_error_quote (word, MAX_QUOTED);
  /* Translators: a word from a file, then a list of keywords, such as "easy, medium, hard". */
  return refuse (section, key, error, _ ("“%s” is not one of: %s"), quoted, choices);
}

static gboolean
read_version (Section top, GError **error)
{
  JsonNode *node;
  int version;

  if (!find (top, "version", REQUIRED, &node, error))
    return FALSE;
  if (!get_whole_number (node, &version) || version < 1)
    /* Translators: %d is the version of the file format. */
    return refuse (top, "version", error, _ ("this must be the number %d"), TTT_FORMAT_VERSION);

  if (version > TTT_FORMAT_VERSION)
    {
      g_set_error_literal (error, TTT_FILE_ERROR, TTT_FILE_ERROR_NEWER,
                           _ ("this file was made by a newer version of the game"));
      return FALSE;
    }

  return TRUE;
}

static gboolean
read_started (Section top, GDateTime **started, GError **error)
{
  g_autofree char *text = NULL;
  JsonNode *node;

  if (!find (top, "started", OPTIONAL, &node, error))
    return FALSE;
  if (node == NULL)
    return TRUE;

  text = dup_trimmed (node);
  if (text != NULL)
    {
      g_autofree char *capitals = g_ascii_strup (text, -1);

      /* Looking up the local zone reads a file, so do it only for a time that names no zone. */
      *started = g_date_time_new_from_iso8601 (capitals, NULL);
      if (*started == NULL)
        {
          g_autoptr (GTimeZone) local = g_time_zone_new_local ();

          *started = g_date_time_new_from_iso8601 (capitals, local);
        }
    }

  return *started != NULL ||
         refuse (top, "started", error,
                 _ ("this must be a date and time, written like 2026-12-25T10:30:00+01:00"));
}

static gboolean
read_person (Section section, TttPlayer **player, GError **error)
{
  g_autoptr (GError) name_error = NULL;
  JsonNode *node;

  if (!find (section, "name", REQUIRED, &node, error))
    return FALSE;
  if (!holds (node, G_TYPE_STRING))
    return refuse (section, "name", error, _ ("this must be text in quotation marks"));

  *player = ttt_player_new_person (json_node_get_string (node), &name_error);
  return *player != NULL || refuse (section, "name", error, "%s", name_error->message);
}

static gboolean
read_player (Section players, const char *key, TttPlayer **player, GError **error)
{
  g_autofree char *path = g_strconcat (players.path, key, ".", NULL);
  Section section = { .path = path };
  gboolean is_person;
  int level = 0;

  if (!find_object (players, key, REQUIRED, &section.object, error))
    return FALSE;

  is_person = json_object_has_member (section.object, "name");
  if (is_person == json_object_has_member (section.object, "computer"))
    /* Translators: "name" and "computer" are keys of the file. Leave them as they are. */
    return refuse (players, key, error, _ ("a player has either a “name” or a “computer”"));
  if (is_person)
    return read_person (section, player, error);
  if (!read_keyword (section, "computer", REQUIRED, ttt_level_keywords, &level, error))
    return FALSE;

  *player = ttt_player_new_computer (level);
  return TRUE;
}

static gboolean
read_score (Section top, TttScore *score, GError **error)
{
  Section section = { .path = "score." };

  if (!find_object (top, "score", OPTIONAL, &section.object, error))
    return FALSE;

  return section.object == NULL || (read_count (section, "x", 0, &score->x, error) &&
                                    read_count (section, "o", 0, &score->o, error) &&
                                    read_count (section, "draws", 0, &score->draws, error));
}

/* Returns the match before its first move. */
static TttMatch *
read_setup (Section top, GError **error)
{
  g_autoptr (TttPlayer) x = NULL;
  g_autoptr (TttPlayer) o = NULL;
  g_autoptr (GDateTime) started = NULL;
  Section players = { .path = "players." };
  int variant = TTT_VARIANT_CLASSIC;
  int starter = TTT_STARTER_COIN;
  int first = TTT_SIDE_NONE;
  TttScore score = { 0 };
  int streak = 0;

  /* The version comes first: a newer file may differ in anything else. */
  if (!read_version (top, error) ||
      !read_keyword (top, "board", OPTIONAL, ttt_variant_keywords, &variant, error) ||
      !read_started (top, &started, error) ||
      !find_object (top, "players", REQUIRED, &players.object, error) ||
      !read_player (players, "x", &x, error) || !read_player (players, "o", &o, error) ||
      !read_keyword (top, "starter", OPTIONAL, ttt_starter_keywords, &starter, error) ||
      !read_keyword (top, "first", REQUIRED, ttt_side_keywords, &first, error) ||
      !read_score (top, &score, error) ||
      !read_count (top, "streak", -TTT_MAX_COUNT, &streak, error))
    return NULL;

  return ttt_match_new (&(TttSetup){
      .variant = variant,
      .x = x,
      .o = o,
      .starter = starter,
      .first = first,
      .score = score,
      .streak = streak,
      .started = started,
  });
}

/* Plays the move in @node. Returns NULL, or why it cannot be played. */
static char *
play_move (TttMatch *match, JsonNode *node)
{
  TttPosition *position = ttt_match_get_position (match);
  JsonArray *pair = JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;
  int size = ttt_position_get_size (position);
  int cell = TTT_NO_CELL;
  int row;
  int column;

  if (pair == NULL || json_array_get_length (pair) != 2 ||
      !get_whole_number (json_array_get_element (pair, 0), &row) ||
      !get_whole_number (json_array_get_element (pair, 1), &column))
    return g_strdup (_ ("a move is two whole numbers, a row and a column, like [2, 3]"));

  if (row >= 1 && row <= size && column >= 1 && column <= size)
    cell = (row - 1) * size + column - 1;
  if (ttt_match_play (match, cell, NULL))
    return NULL;

  switch (ttt_position_check_move (position, cell))
    {
    case TTT_MOVE_AFTER_END:
      return g_strdup (_ ("it comes after the match ended"));
    case TTT_MOVE_TAKEN:
      /* Translators: the numbers of a row and a column. */
      return g_strdup_printf (_ ("row %d, column %d is already taken"), row, column);
    case TTT_MOVE_WRONG_BLOCK:
      /* Translators: the numbers of a row and a column. */
      return g_strdup_printf (_ ("row %d, column %d is in the wrong small board"), row, column);
    default:
      /* Translators: %d is 3, 5 or 9. */
      return g_strdup_printf (_ ("it is outside the board, whose rows and columns go from 1 to %d"),
                              size);
    }
}

static gboolean
read_moves (Section top, TttMatch *match, GError **error)
{
  JsonNode *node;
  JsonArray *moves;

  if (!find (top, "moves", REQUIRED, &node, error))
    return FALSE;
  if (!JSON_NODE_HOLDS_ARRAY (node))
    return refuse (top, "moves", error, _ ("this must be a list, like [[2, 2], [1, 3]]"));

  moves = json_node_get_array (node);
  for (guint i = 0; i < json_array_get_length (moves); i++)
    {
      g_autofree char *cause = play_move (match, json_array_get_element (moves, i));

      if (cause != NULL)
        /* Translators: the number of a move in a file, and what is wrong with it. */
        return ttt_file_error_invalid (error, _ ("move %u: %s"), i + 1, cause);
    }

  return TRUE;
}

TttMatch *
ttt_match_json_read (const char *bytes, gsize length, GError **error)
{
  g_autofree char *text = NULL;
  g_autoptr (JsonNode) root = NULL;
  g_autoptr (TttMatch) match = NULL;
  Section top = { .path = "" };

  if (length > TTT_MAX_FILE_SIZE)
    {
      /* Translators: %d is 64. */
      ttt_file_error_invalid (error, _ ("the file is too large for a match: the limit is %d KiB"),
                              (int) (TTT_MAX_FILE_SIZE / 1024));
      return NULL;
    }

  text = ttt_text_decode (bytes, length, error);
  root = text != NULL ? ttt_json_parse (text, error) : NULL;
  if (root == NULL)
    return NULL;

  if (!JSON_NODE_HOLDS_OBJECT (root))
    {
      ttt_file_error_invalid (error, _ ("the file holds a list; a match file begins with “{”"));
      return NULL;
    }

  top.object = json_node_get_object (root);
  match = read_setup (top, error);
  if (match == NULL || !read_moves (top, match, error))
    return NULL;

  return g_steal_pointer (&match);
}
