#include "ui/play/ttt-play-sounds.h"

static void
on_moved (TttGame *game, TttSound *sound)
{
  TttMatch *match = ttt_game_get_match (game);
  TttSide mover = ttt_match_get_mover (match, ttt_match_get_n_moves (match));

  ttt_sound_play (sound, mover == TTT_SIDE_X ? TTT_CUE_MARK_X : TTT_CUE_MARK_O);
  if (ttt_match_just_won_block (match) && !ttt_match_is_over (match))
    ttt_sound_play (sound, TTT_CUE_SMALL_BOARD);
}

static void
on_ended (TttGame *game, TttSound *sound)
{
  TttMatch *match = ttt_game_get_match (game);

  if (ttt_match_get_winner (match) == TTT_SIDE_NONE)
    ttt_sound_play (sound, TTT_CUE_DRAW);
  else if (!ttt_match_is_won_by_person (match))
    ttt_sound_play (sound, TTT_CUE_LOSS);
  else if (ttt_game_is_triumph (game))
    ttt_sound_play (sound, TTT_CUE_FANFARE);
  else
    ttt_sound_play (sound, TTT_CUE_WIN);
}

static void
on_undone (TttGame *game, TttSound *sound)
{
  ttt_sound_play (sound, TTT_CUE_UNDO);
}

static void
on_refused (TttGame *game, int cell, const GError *error, TttSound *sound)
{
  ttt_sound_play (sound, TTT_CUE_REFUSAL);
}

static void
on_held (TttAdviser *adviser, TttSound *sound)
{
  ttt_sound_play (sound, TTT_CUE_LOOK_AGAIN);
}

void
ttt_play_sounds_connect (TttGame *game, TttSound *sound)
{
  g_signal_connect_object (game, "changed::moved", G_CALLBACK (on_moved), sound, 0);
  g_signal_connect_object (game, "changed::redone", G_CALLBACK (on_moved), sound, 0);
  g_signal_connect_object (game, "ended", G_CALLBACK (on_ended), sound, 0);
  g_signal_connect_object (game, "changed::undone", G_CALLBACK (on_undone), sound, 0);
  g_signal_connect_object (game, "refused", G_CALLBACK (on_refused), sound, 0);
  g_signal_connect_object (ttt_game_get_adviser (game), "held", G_CALLBACK (on_held), sound, 0);
}
