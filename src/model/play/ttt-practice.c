#include "model/play/ttt-practice.h"

static TttPlayer *
choose_person (TttMatch *match, TttSide side)
{
  TttPlayer *player = ttt_match_get_player (match, side);

  if (ttt_player_is_computer (player))
    player = ttt_match_get_player (match, ttt_side_other (side));

  return ttt_player_is_computer (player) ? ttt_player_new_unnamed (1) : g_object_ref (player);
}

static TttPlayer *
choose_computer (TttMatch *match, TttSide side)
{
  TttSide other = ttt_side_other (side);

  if (other != TTT_SIDE_NONE && other == ttt_match_get_computer_side (match))
    return g_object_ref (ttt_match_get_player (match, other));

  return ttt_player_new_computer (TTT_LEVEL_HARD);
}

TttMatch *
ttt_practice_new_match (TttMatch *match, int step, TttSide side)
{
  g_autoptr (TttPlayer) computer = choose_computer (match, side);
  g_autoptr (TttPlayer) person = NULL;
  TttSide turn = ttt_position_get_turn (ttt_match_get_position_at (match, step));
  TttSetup setup = *ttt_match_get_setup (match);

  g_return_val_if_fail (turn != TTT_SIDE_NONE, NULL);

  if (side == TTT_SIDE_NONE)
    side = turn;

  person = choose_person (match, side);
  setup.x = side == TTT_SIDE_X ? person : computer;
  setup.o = side == TTT_SIDE_O ? person : computer;
  setup.goal = 0;

  return ttt_match_branch (match, &setup, step);
}
