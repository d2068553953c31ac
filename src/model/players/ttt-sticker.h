/* The sixteen stickers, and what comes with them and with Buddy's stars. docs/stickers.md has the
 * rules in words. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* In the order in which they are shown. */
typedef enum
{
  TTT_STICKER_FIRST_WIN,
  TTT_STICKER_BLOCKER,
  TTT_STICKER_TWO_WAYS,
  TTT_STICKER_BETTER_MOVE,
  TTT_STICKER_BEAT_EASY,
  TTT_STICKER_BEAT_MEDIUM,
  TTT_STICKER_HELD_HARD,
  TTT_STICKER_GOOD_SPORT,
  TTT_STICKER_FIVE_WIN,
  TTT_STICKER_ULTIMATE_WIN,
  TTT_STICKER_SERIES_WIN,
  TTT_STICKER_SIX_STARS,
  TTT_STICKER_CLASSIC_LESSONS,
  TTT_STICKER_FIVE_LESSONS,
  TTT_STICKER_ULTIMATE_LESSONS,
  TTT_STICKER_TWELVE_STARS,
} TttSticker;

#define TTT_N_STICKERS (TTT_STICKER_TWELVE_STARS + 1)

/* How files name them. Ends with NULL. */
extern const char *const ttt_sticker_keywords[];

/* How many of Buddy's stars earn @sticker, or 0 if it is not one of theirs. */
int ttt_sticker_get_stars (TttSticker sticker);

/* Where a sticker was earned. */
typedef struct
{
  gint64 match; /* the stamp of that match's start, or TTT_STAMP_NEVER if it was in no match */
  int move;     /* counted from 1 */
} TttMoment;

#define TTT_NO_MOMENT ((TttMoment){ 0, 0 })

/* Of two moments for one sticker, the one to keep: the earlier, and any rather than none. */
gboolean ttt_moment_is_better (TttMoment moment, TttMoment other);

/* In the order in which they are earned. */
typedef enum
{
  TTT_HAT_NONE,
  TTT_HAT_PARTY,
  TTT_HAT_CAP,
  TTT_HAT_WIZARD,
  TTT_HAT_CROWN,
} TttHat;

#define TTT_N_HATS (TTT_HAT_CROWN + 1)

/* How many stickers bring @hat. */
int ttt_hat_get_price (TttHat hat);
/* The last hat that so many stickers bring. */
TttHat ttt_hat_for_stickers (int n_stickers);

/* What Buddy has gained. Each comes on top of those before it. */
typedef enum
{
  TTT_GROWTH_NONE,
  TTT_GROWTH_BOW,
  TTT_GROWTH_GLASSES,
  TTT_GROWTH_CAPE,
  TTT_GROWTH_CROWN,
} TttGrowth;

#define TTT_N_GROWTHS (TTT_GROWTH_CROWN + 1)

TttGrowth ttt_growth_for_stars (int stars);
/* Whether Buddy gains something with exactly that star. */
gboolean ttt_growth_comes_at (int stars);

G_END_DECLS
