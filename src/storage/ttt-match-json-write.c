#include "storage/ttt-match-json.h"

#include <json-glib/json-glib.h>

#include "model/ttt-keywords.h"

/* g_date_time_format_iso8601() can write what GLib does not read back: a year of under four
 * digits, or an offset with seconds in it. */
static char *
format_time (GDateTime *time)
{
  gboolean odd_offset = g_date_time_get_utc_offset (time) % G_TIME_SPAN_MINUTE != 0;
  g_autoptr (GDateTime) utc = odd_offset ? g_date_time_to_utc (time) : NULL;
  GDateTime *shown = utc != NULL ? utc : time;
  g_autofree char *rest = g_date_time_format (
      shown, g_date_time_get_microsecond (shown) != 0 ? "%m-%dT%T.%f%:z" : "%m-%dT%T%:z");

  return g_strdup_printf ("%04d-%s", g_date_time_get_year (shown), rest);
}

static JsonObject *
build_player (TttPlayer *player)
{
  JsonObject *object = json_object_new ();

  if (ttt_player_is_computer (player))
    json_object_set_string_member (object, "computer",
                                   ttt_level_keywords[ttt_player_get_level (player)]);
  else
    json_object_set_string_member (object, "name", ttt_player_get_stored_name (player));

  if (ttt_player_is_buddy (player))
    json_object_set_int_member (object, "step", ttt_player_get_step (player));

  return object;
}

static JsonObject *
build_players (const TttSetup *setup)
{
  JsonObject *object = json_object_new ();

  json_object_set_object_member (object, "x", build_player (setup->x));
  json_object_set_object_member (object, "o", build_player (setup->o));
  return object;
}

static JsonObject *
build_score (const TttScore *score)
{
  JsonObject *object = json_object_new ();

  json_object_set_int_member (object, "x", score->x);
  json_object_set_int_member (object, "o", score->o);
  json_object_set_int_member (object, "draws", score->draws);
  return object;
}

static JsonArray *
build_moves (TttMatch *match)
{
  JsonArray *moves = json_array_new ();

  for (int step = 1; step <= ttt_match_get_n_moves (match); step++)
    {
      TttPosition *position = ttt_match_get_position_at (match, step);
      int size = ttt_position_get_size (position);
      int cell = ttt_position_get_last_move (position);
      JsonArray *move = json_array_sized_new (2);

      json_array_add_int_element (move, cell / size + 1);
      json_array_add_int_element (move, cell % size + 1);
      json_array_add_array_element (moves, move);
    }

  return moves;
}

char *
ttt_match_json_write (TttMatch *match)
{
  const TttSetup *setup = ttt_match_get_setup (match);
  g_autofree char *started = setup->started != NULL ? format_time (setup->started) : NULL;
  g_autoptr (JsonObject) top = json_object_new ();
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), top);
  g_autofree char *text = NULL;

  json_object_set_int_member (top, "version", TTT_FORMAT_VERSION);
  json_object_set_string_member (top, "board", ttt_variant_keywords[setup->variant]);
  if (started != NULL)
    json_object_set_string_member (top, "started", started);
  json_object_set_object_member (top, "players", build_players (setup));
  json_object_set_string_member (top, "starter", ttt_starter_keywords[setup->starter]);
  if (setup->goal != 0)
    json_object_set_int_member (top, "goal", setup->goal);
  json_object_set_string_member (top, "first", ttt_side_keywords[setup->first]);
  json_object_set_object_member (top, "score", build_score (&setup->score));
  if (setup->streak != 0)
    json_object_set_int_member (top, "streak", setup->streak);
  json_object_set_array_member (top, "moves", build_moves (match));

  text = json_to_string (root, TRUE);
  return g_strconcat (text, "\n", NULL);
}
