#include "helpers.h"

#include "model/ttt-keywords.h"

TttPlayer *
make_player (const char *name)
{
  int level = ttt_keywords_find (ttt_level_keywords, name);

  return level >= 0 ? ttt_player_new_computer (level) : ttt_player_new_person (name, NULL);
}

TttMatch *
make_match (TttVariant variant, const char *x, const char *o, const char *moves)
{
  g_autoptr (TttPlayer) x_player = make_player (x);
  g_autoptr (TttPlayer) o_player = make_player (o);
  g_auto (GStrv) words = g_strsplit (moves, " ", -1);
  TttMatch *match = ttt_match_new (
      &(TttSetup){ .variant = variant, .x = x_player, .o = o_player, .first = TTT_SIDE_X });
  int size = ttt_position_get_size (ttt_match_get_position (match));

  for (char **word = words; *word != NULL; word++)
    g_assert_true (ttt_match_play (match, ((*word)[0] - '1') * size + (*word)[1] - '1', NULL));

  return match;
}
