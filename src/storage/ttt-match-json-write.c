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
build_score (TttScore score)
{
  JsonObject *object = json_object_new ();

  json_object_set_int_member (object, "x", score.x);
  json_object_set_int_member (object, "o", score.o);
  json_object_set_int_member (object, "draws", score.draws);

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
      JsonArray *pair = json_array_sized_new (2);

      json_array_add_int_element (pair, cell / size + 1);
      json_array_add_int_element (pair, cell % size + 1);
      json_array_add_array_element (moves, pair);
    }

  return moves;
}

int
ttt_match_json_get_version (const TttSetup *setup)
{
  gboolean has_buddy = ttt_player_is_buddy (setup->x) || ttt_player_is_buddy (setup->o);

  return has_buddy || setup->starter > TTT_STARTER_TURNS ? 2 : 1;
}

static JsonObject *
build_match (TttMatch *match)
{
  const TttSetup *setup = ttt_match_get_setup (match);
  JsonObject *object = json_object_new ();

  json_object_set_int_member (object, "version", ttt_match_json_get_version (setup));
  json_object_set_string_member (object, "board", ttt_variant_keywords[setup->variant]);
  if (setup->started != NULL)
    {
      g_autofree char *started = format_time (setup->started);

      json_object_set_string_member (object, "started", started);
    }
  json_object_set_object_member (object, "players", build_players (setup));
  json_object_set_string_member (object, "starter", ttt_starter_keywords[setup->starter]);
  if (setup->goal != 0)
    json_object_set_int_member (object, "goal", setup->goal);
  json_object_set_string_member (object, "first", ttt_side_keywords[setup->first]);
  json_object_set_object_member (object, "score", build_score (setup->score));
  if (setup->streak != 0)
    json_object_set_int_member (object, "streak", setup->streak);
  json_object_set_array_member (object, "moves", build_moves (match));

  return object;
}

char *
ttt_match_json_write (TttMatch *match)
{
  g_autoptr (JsonObject) object = build_match (match);
  g_autoptr (GList) keys = json_object_get_members (object);
  GString *text = g_string_new ("{\n");

  /* A line for each key. The generator's own pretty form spends four lines on every move. */
  for (GList *key = keys; key != NULL; key = key->next)
    {
      g_autofree char *value = json_to_string (json_object_get_member (object, key->data), FALSE);

      g_string_append_printf (text, "  \"%s\": %s%s\n", (const char *) key->data, value,
                              key->next != NULL ? "," : "");
    }

  g_string_append (text, "}\n");
  return g_string_free (text, FALSE);
}
