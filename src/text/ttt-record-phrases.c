#include "text/ttt-record-phrases.h"

#include <glib/gi18n.h>

#include "text/ttt-phrases.h"

/* With no face to go by, only its full name tells Buddy from a person who is called so. */
static const char *
name_beside (TttPlayer *player, TttPlayer *other)
{
  gboolean are_namesakes = g_str_equal (ttt_player_get_name (player), ttt_player_get_name (other));

  return are_namesakes ? ttt_player_get_full_name (player) : ttt_player_get_name (player);
}

char *
ttt_record_phrases_whole (TttRecord *record)
{
  TttPlayer *player = ttt_record_get_player (record);
  TttPlayer *opponent = ttt_record_get_opponent (record);

  /* Translators: read out by a screen reader: each player's name and wins, the draws, the board. */
  return g_strdup_printf (_ ("Record: %s %u, %s %u, draws %u, %s"), name_beside (player, opponent),
                          ttt_record_get_won (record), name_beside (opponent, player),
                          ttt_record_get_lost (record), ttt_record_get_drawn (record),
                          ttt_phrases_variant (ttt_record_get_variant (record)));
}

char *
ttt_record_phrases_details (TttRecord *record)
{
  const char *board = ttt_phrases_variant (ttt_record_get_variant (record));
  guint drawn = ttt_record_get_drawn (record);

  if (drawn == 0)
    return g_strdup (board);

  /* Translators: a board, such as "Classic", and how many matches on it nobody won. */
  return g_strdup_printf (ngettext ("%s · %u draw", "%s · %u draws", drawn), board, drawn);
}
