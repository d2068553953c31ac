#include "storage/ttt-match-id.h"

#include <string.h>

#include "model/players/ttt-stamp.h"
#include "model/ttt-keywords.h"

/* 0 stands for a digit, and f for a hexadecimal one. */
#define NO_TIME "00000000T000000.000000Z"
#define SHAPE NO_TIME "-ffffffffffffffff.json"

static char *
format_start (GDateTime *started)
{
  g_autoptr (GDateTime) utc = started != NULL ? g_date_time_to_utc (started) : NULL;
  g_autofree char *rest = NULL;

  if (utc == NULL)
    return g_strdup (NO_TIME);

  rest = g_date_time_format (utc, "%m%dT%H%M%S.%fZ");
  return g_strdup_printf ("%04d%s", g_date_time_get_year (utc), rest);
}

static void
describe_player (GString *text, TttPlayer *player)
{
  if (ttt_player_is_buddy (player))
    g_string_append_printf (text, "buddy %d\n", ttt_player_get_step (player));
  else if (ttt_player_is_computer (player))
    g_string_append_printf (text, "computer %s\n",
                            ttt_level_keywords[ttt_player_get_level (player)]);
  else
    g_string_append_printf (text, "name %s\n", ttt_player_get_stored_name (player));
}

char *
ttt_match_id_new (TttMatch *match)
{
  const TttSetup *setup = ttt_match_get_setup (match);
  g_autofree char *start = format_start (setup->started);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *digest = NULL;

  /* Ids are stored, so this text must never change: not even to add the goal. The JSON, whose
   * layout is free to change, would not do. */
  describe_player (text, setup->x);
  describe_player (text, setup->o);
  g_string_append_printf (text, "%s %s %s %d %d %d %d\n", ttt_variant_keywords[setup->variant],
                          ttt_starter_keywords[setup->starter], ttt_side_keywords[setup->first],
                          setup->score.x, setup->score.o, setup->score.draws, setup->streak);
  for (int step = 1; step <= ttt_match_get_n_moves (match); step++)
    g_string_append_printf (text, "%d ",
                            ttt_position_get_last_move (ttt_match_get_position_at (match, step)));

  digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text->str, -1);
  return g_strdup_printf ("%s-%.16s.json", start, digest);
}

gboolean
ttt_match_id_matches (TttMatch *match, const char *id)
{
  g_autofree char *own = match != NULL && id != NULL ? ttt_match_id_new (match) : NULL;

  return own != NULL && g_str_equal (own, id);
}

gboolean
ttt_match_id_has_same_start (const char *id, const char *other)
{
  return strncmp (id, other, strlen (NO_TIME)) == 0;
}

gboolean
ttt_match_id_is_ahead (const char *id)
{
  g_autofree char *start = g_strndup (id, strlen (NO_TIME));
  g_autoptr (GDateTime) started = g_date_time_new_from_iso8601 (start, NULL);

  return ttt_stamp_is_ahead (ttt_stamp_from_time (started));
}

gboolean
ttt_match_id_is_valid (const char *name)
{
  for (const char *shape = SHAPE; *shape != '\0'; shape++, name++)
    {
      gboolean fits = *shape == '0'   ? g_ascii_isdigit (*name)
                      : *shape == 'f' ? g_ascii_isxdigit (*name)
                                      : *name == *shape;

      if (!fits)
        return FALSE;
    }

  return *name == '\0';
}
