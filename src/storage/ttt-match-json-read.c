#include "storage/ttt-match-json.h"

#include <glib/gi18n.h>

#include "model/ttt-keywords.h"
#include "storage/ttt-json.h"

/* Reads an optional number from @min to TTT_MAX_COUNT. */
static gboolean
read_count (TttSection section, const char *key, int min, int *count, GError **error)
{
  return ttt_json_read_int (section, key, TTT_OPTIONAL, min, TTT_MAX_COUNT, count, error);
}

static gboolean
read_started (TttSection top, GDateTime **started, GError **error)
{
  g_autofree char *text = NULL;
  JsonNode *node;

  if (!ttt_json_find (top, "started", TTT_OPTIONAL, &node, error))
    return FALSE;
  if (node == NULL)
    return TRUE;

  text = ttt_json_dup_trimmed (node);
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
         ttt_json_refuse (
             top, "started", error,
             _ ("this must be a date and time, written like 2026-12-25T10:30:00+01:00"));
}

static gboolean
read_computer (TttSection section, TttPlayer **player, GError **error)
{
  int level = 0;
  int step = 0;

  if (!ttt_json_read_keyword (section, "computer", TTT_REQUIRED, ttt_level_keywords, &level, error))
    return FALSE;
  if (level == TTT_LEVEL_BUDDY &&
      !ttt_json_read_int (section, "step", TTT_REQUIRED, TTT_BUDDY_FIRST_STEP, TTT_BUDDY_LAST_STEP,
                          &step, error))
    return FALSE;

  *player =
      level == TTT_LEVEL_BUDDY ? ttt_player_new_buddy (step) : ttt_player_new_computer (level);
  return TRUE;
}

static gboolean
read_player (TttSection players, const char *key, TttPlayer **player, GError **error)
{
  g_autofree char *path = g_strconcat (players.path, key, ".", NULL);
  TttSection section = { .path = path };
  JsonNode *name;
  JsonNode *computer;

  if (!ttt_json_read_object (players, key, TTT_REQUIRED, &section.object, error) ||
      !ttt_json_find (section, "name", TTT_OPTIONAL, &name, error) ||
      !ttt_json_find (section, "computer", TTT_OPTIONAL, &computer, error))
    return FALSE;

  if ((name == NULL) == (computer == NULL))
    /* Translators: "name" and "computer" are keys of the file. Leave them as they are. */
    return ttt_json_refuse (players, key, error,
                            _ ("a player has either a “name” or a “computer”"));

  return name != NULL ? ttt_json_read_name (section, "name", TTT_REQUIRED, player, error)
                      : read_computer (section, player, error);
}

static gboolean
read_score (TttSection top, TttScore *score, GError **error)
{
  TttSection section = { .path = "score." };

  if (!ttt_json_read_object (top, "score", TTT_OPTIONAL, &section.object, error))
    return FALSE;

  return section.object == NULL || (read_count (section, "x", 0, &score->x, error) &&
                                    read_count (section, "o", 0, &score->o, error) &&
                                    read_count (section, "draws", 0, &score->draws, error));
}

/* Returns the match before its first move. */
static TttMatch *
read_setup (TttSection top, GError **error)
{
  g_autoptr (TttPlayer) x = NULL;
  g_autoptr (TttPlayer) o = NULL;
  g_autoptr (GDateTime) started = NULL;
  TttSection players = { .path = "players." };
  int variant = TTT_VARIANT_CLASSIC;
  int starter = TTT_STARTER_COIN;
  int first = TTT_SIDE_NONE;
  TttSetup setup = { 0 };
  int version;

  /* The version comes first: a newer file may differ in anything else. */
  if (!ttt_json_read_version (top, TTT_FORMAT_VERSION, &version, error) ||
      !ttt_json_read_keyword (top, "board", TTT_OPTIONAL, ttt_variant_keywords, &variant, error) ||
      !read_started (top, &started, error) ||
      !ttt_json_read_object (top, "players", TTT_REQUIRED, &players.object, error) ||
      !read_player (players, "x", &x, error) || !read_player (players, "o", &o, error) ||
      !ttt_json_read_keyword (top, "starter", TTT_OPTIONAL, ttt_starter_keywords, &starter,
                              error) ||
      !ttt_json_read_int (top, "goal", TTT_OPTIONAL, 1, TTT_MAX_GOAL, &setup.goal, error) ||
      !ttt_json_read_keyword (top, "first", TTT_REQUIRED, ttt_side_keywords, &first, error) ||
      !read_score (top, &setup.score, error) ||
      !read_count (top, "streak", -TTT_MAX_COUNT, &setup.streak, error))
    return NULL;

  setup.variant = variant;
  setup.x = x;
  setup.o = o;
  setup.starter = starter;
  setup.first = first;
  setup.started = started;
  return ttt_match_new (&setup);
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
      !ttt_json_get_int (json_array_get_element (pair, 0), &row) ||
      !ttt_json_get_int (json_array_get_element (pair, 1), &column))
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
read_moves (TttSection top, TttMatch *match, GError **error)
{
  JsonNode *node;
  JsonArray *moves;

  if (!ttt_json_find (top, "moves", TTT_REQUIRED, &node, error))
    return FALSE;
  if (!JSON_NODE_HOLDS_ARRAY (node))
    return ttt_json_refuse (top, "moves", error, _ ("this must be a list, like [[2, 2], [1, 3]]"));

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
  g_autoptr (JsonObject) root = NULL;
  g_autoptr (TttMatch) match = NULL;
  TttSection top = { .path = "" };

  if (length > TTT_MAX_FILE_SIZE)
    {
      /* Translators: %d is 64. */
      ttt_file_error_invalid (error, _ ("the file is too large for a match: the limit is %d KiB"),
                              (int) (TTT_MAX_FILE_SIZE / 1024));
      return NULL;
    }

  root = ttt_json_parse (bytes, length, error);
  if (root == NULL)
    return NULL;

  top.object = root;
  match = read_setup (top, error);
  if (match == NULL || !read_moves (top, match, error))
    return NULL;

  return g_steal_pointer (&match);
}
