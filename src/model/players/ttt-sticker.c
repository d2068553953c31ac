#include "model/players/ttt-sticker.h"

#include "model/players/ttt-stamp.h"

#define STICKERS_PER_HAT 3

const char *const ttt_sticker_keywords[] = {
  [TTT_STICKER_FIRST_WIN] = "first-win",
  [TTT_STICKER_BLOCKER] = "blocker",
  [TTT_STICKER_TWO_WAYS] = "two-ways",
  [TTT_STICKER_BETTER_MOVE] = "better-move",
  [TTT_STICKER_BEAT_EASY] = "beat-easy",
  [TTT_STICKER_BEAT_MEDIUM] = "beat-medium",
  [TTT_STICKER_HELD_HARD] = "held-hard",
  [TTT_STICKER_GOOD_SPORT] = "good-sport",
  [TTT_STICKER_FIVE_WIN] = "five-win",
  [TTT_STICKER_ULTIMATE_WIN] = "ultimate-win",
  [TTT_STICKER_SERIES_WIN] = "series-win",
  [TTT_STICKER_SIX_STARS] = "six-stars",
  [TTT_STICKER_CLASSIC_LESSONS] = "classic-lessons",
  [TTT_STICKER_FIVE_LESSONS] = "five-lessons",
  [TTT_STICKER_ULTIMATE_LESSONS] = "ultimate-lessons",
  [TTT_STICKER_TWELVE_STARS] = "twelve-stars",
  [TTT_N_STICKERS] = NULL,
};

int
ttt_sticker_get_stars (TttSticker sticker)
{
  static const int stars[TTT_N_STICKERS] = {
    [TTT_STICKER_SIX_STARS] = 6,
    [TTT_STICKER_TWELVE_STARS] = 12,
  };

  return stars[sticker];
}

gboolean
ttt_moment_is_better (TttMoment moment, TttMoment other)
{
  if (moment.match == other.match)
    return moment.move < other.move;
  if (moment.match == TTT_STAMP_NEVER || other.match == TTT_STAMP_NEVER)
    return other.match == TTT_STAMP_NEVER;

  return moment.match < other.match;
}

int
ttt_hat_get_price (TttHat hat)
{
  return (int) hat * STICKERS_PER_HAT;
}

TttHat
ttt_hat_for_stickers (int n_stickers)
{
  return MIN (n_stickers / STICKERS_PER_HAT, TTT_HAT_CROWN);
}

TttGrowth
ttt_growth_for_stars (int stars)
{
  static const int needed[TTT_N_GROWTHS] = { 0, 4, 7, 10, 12 };
  TttGrowth growth = TTT_GROWTH_CROWN;

  while (growth > TTT_GROWTH_NONE && stars < needed[growth])
    growth--;

  return growth;
}

gboolean
ttt_growth_comes_at (int stars)
{
  return ttt_growth_for_stars (stars) != ttt_growth_for_stars (stars - 1);
}
