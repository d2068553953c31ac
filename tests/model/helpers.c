#include "helpers.h"

#include "model/ttt-keywords.h"

TttPlayer *
make_player (const char *name)
{
  int level = ttt_keywords_find (ttt_level_keywords, name);

  return level >= 0 ? ttt_player_new_computer (level) : ttt_player_new_person (name, NULL);
}

void
play_moves (TttMatch *match, const char *moves)
{
  g_auto (GStrv) words = g_strsplit (moves, " ", -1);
  int size = ttt_position_get_size (ttt_match_get_position (match));

  for (char **word = words; *word != NULL; word++)
    g_assert_true (ttt_match_play (match, ((*word)[0] - '1') * size + (*word)[1] - '1', NULL));
}

TttMatch *
make_match (TttVariant variant, const char *x, const char *o, const char *moves)
{
  g_autoptr (TttPlayer) x_player = make_player (x);
  g_autoptr (TttPlayer) o_player = make_player (o);
  TttMatch *match = ttt_match_new (
      &(TttSetup){ .variant = variant, .x = x_player, .o = o_player, .first = TTT_SIDE_X });

  play_moves (match, moves);
  return match;
}

TttGame *
make_game (void)
{
  g_autoptr (TttPeople) people = ttt_people_new ();
  TttGame *game = ttt_series_game_new (g_rand_new_with_seed (1), people);

  ttt_game_set_pace (game, 0, 1);
  return game;
}

void
settle (TttGame *game)
{
  while (ttt_game_get_thinking (game))
    g_main_context_iteration (NULL, TRUE);
}
