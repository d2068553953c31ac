#include "model/players/ttt-sticker-rules.h"

#include "engine/coach/ttt-feat.h"
#include "model/players/ttt-album.h"

static int
find_feat (TttMatch *match, TttSide side, gboolean (*is_feat) (const TttPosition *, int))
{
  for (int move = 1; move <= ttt_match_get_n_moves (match); move++)
    if (ttt_match_get_mover (match, move) == side &&
        is_feat (ttt_match_get_position_at (match, move - 1),
                 ttt_position_get_last_move (ttt_match_get_position_at (match, move))))
      return move;

  return 0;
}

static gboolean
is_level (TttPlayer *player, TttLevel level)
{
  return ttt_player_is_computer (player) && ttt_player_get_level (player) == level;
}

gboolean
ttt_sticker_is_possible (TttSticker sticker,
                         const TttSetup *setup,
                         TttSide winner,
                         TttSide side,
                         int losses)
{
  TttPlayer *opponent = side == TTT_SIDE_X ? setup->o : setup->x;
  gboolean won = winner == side;

  switch (sticker)
    {
    case TTT_STICKER_BLOCKER:
      return TRUE;
    case TTT_STICKER_FIRST_WIN:
    case TTT_STICKER_TWO_WAYS:
      return won;
    case TTT_STICKER_BEAT_EASY:
      return won && is_level (opponent, TTT_LEVEL_EASY);
    case TTT_STICKER_BEAT_MEDIUM:
      return won && is_level (opponent, TTT_LEVEL_MEDIUM);
    case TTT_STICKER_HELD_HARD:
      return winner != ttt_side_other (side) && is_level (opponent, TTT_LEVEL_HARD);
    case TTT_STICKER_GOOD_SPORT:
      return losses >= TTT_GOOD_SPORT_LOSSES;
    case TTT_STICKER_FIVE_WIN:
      return won && setup->variant == TTT_VARIANT_FIVE;
    case TTT_STICKER_ULTIMATE_WIN:
      return won && setup->variant == TTT_VARIANT_ULTIMATE;
    case TTT_STICKER_SERIES_WIN:
      return won && setup->goal > 0;
    case TTT_STICKER_SIX_STARS:
    case TTT_STICKER_TWELVE_STARS:
      /* A win leaves the player one star above the Buddy that they beat. */
      return won && ttt_player_get_step (opponent) + 1 >= ttt_sticker_get_stars (sticker);
    case TTT_STICKER_BETTER_MOVE:
    case TTT_STICKER_CLASSIC_LESSONS:
    case TTT_STICKER_FIVE_LESSONS:
    case TTT_STICKER_ULTIMATE_LESSONS:
      break;
    }

  return FALSE;
}

int
ttt_sticker_find_move (TttSticker sticker, TttMatch *match, TttSide side, int losses)
{
  if (!ttt_match_is_over (match) || ttt_player_is_computer (ttt_match_get_player (match, side)) ||
      !ttt_sticker_is_possible (sticker, ttt_match_get_setup (match), ttt_match_get_winner (match),
                                side, losses))
    return 0;

  if (sticker == TTT_STICKER_BLOCKER)
    return find_feat (match, side, ttt_feat_is_block);
  if (sticker == TTT_STICKER_TWO_WAYS)
    return find_feat (match, side, ttt_feat_is_two_ways);
  if (sticker == TTT_STICKER_SERIES_WIN && ttt_match_get_series_winner (match) != side)
    return 0;

  return ttt_match_get_n_moves (match);
}

int
ttt_sticker_count_losses (TttSide winner, TttSide side, int losses)
{
  return winner == ttt_side_other (side) ? MIN (losses + 1, TTT_GOOD_SPORT_LOSSES) : 0;
}
