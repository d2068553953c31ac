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

static char *
format_player (TttPlayer *player)
{
  g_autoptr (JsonNode) node = json_node_new (JSON_NODE_OBJECT);
  JsonObject *object = json_object_new ();

  if (ttt_player_is_computer (player))
    json_object_set_string_member (object, "computer",
                                   ttt_level_keywords[ttt_player_get_level (player)]);
  else
    json_object_set_string_member (object, "name", ttt_player_get_stored_name (player));

  if (ttt_player_is_buddy (player))
    json_object_set_int_member (object, "step", ttt_player_get_step (player));

  json_node_take_object (node, object);
  return json_to_string (node, FALSE);
}

static void
append_moves (GString *text, TttMatch *match)
{
  for (int step = 1; step <= ttt_match_get_n_moves (match); step++)
    {
      TttPosition *position = ttt_match_get_position_at (match, step);
      int size = ttt_position_get_size (position);
      int cell = ttt_position_get_last_move (position);

      g_string_append_printf (text, "%s[%d,%d]", step > 1 ? "," : "", cell / size + 1,
                              cell % size + 1);
    }
}

int
ttt_match_json_get_version (const TttSetup *setup)
{
  gboolean has_buddy = ttt_player_is_buddy (setup->x) || ttt_player_is_buddy (setup->o);

  return has_buddy || setup->starter > TTT_STARTER_TURNS ? 2 : 1;
}

/* A line for each key. json-glib's pretty form spends four lines on every move, so it writes only
 * the players, whose names are all that needs escaping. */
char *
ttt_match_json_write (TttMatch *match)
{
  const TttSetup *setup = ttt_match_get_setup (match);
  g_autofree char *started = setup->started != NULL ? format_time (setup->started) : NULL;
  g_autofree char *x = format_player (setup->x);
  g_autofree char *o = format_player (setup->o);
  GString *text = g_string_new ("{\n");

  g_string_append_printf (text, "  \"version\": %d,\n", ttt_match_json_get_version (setup));
  g_string_append_printf (text, "  \"board\": \"%s\",\n", ttt_variant_keywords[setup->variant]);
  if (started != NULL)
    g_string_append_printf (text, "  \"started\": \"%s\",\n", started);
  g_string_append_printf (text, "  \"players\": {\"x\":%s,\"o\":%s},\n", x, o);
  g_string_append_printf (text, "  \"starter\": \"%s\",\n", ttt_starter_keywords[setup->starter]);
  if (setup->goal != 0)
    g_string_append_printf (text, "  \"goal\": %d,\n", setup->goal);
  g_string_append_printf (text, "  \"first\": \"%s\",\n", ttt_side_keywords[setup->first]);
  g_string_append_printf (text, "  \"score\": {\"x\":%d,\"o\":%d,\"draws\":%d},\n", setup->score.x,
                          setup->score.o, setup->score.draws);
  if (setup->streak != 0)
    g_string_append_printf (text, "  \"streak\": %d,\n", setup->streak);

  g_string_append (text, "  \"moves\": [");
  append_moves (text, match);
  g_string_append (text, "]\n}\n");

  return g_string_free (text, FALSE);
}
