/* One player's climb against Buddy on one board.
 *
 * A ladder can have several versions: in two copies of the game, or under two names. Neither the
 * higher nor the later is always right, so each remembers when it fell. Joined, the step is the
 * best that any version has left after one step down for each fall that it has not seen. So a win
 * never lowers a step, and no match lowers it by more than one.
 */

#pragma once

#include "engine/search/ttt-buddy.h"
#include "model/players/ttt-stamp.h"

G_BEGIN_DECLS

/* This many lead from any step to the first, so older ones no longer matter. */
#define TTT_MAX_FALLS (TTT_BUDDY_LAST_STEP - TTT_BUDDY_FIRST_STEP)

typedef enum
{
  TTT_RESULT_LOST,
  TTT_RESULT_DRAWN,
  TTT_RESULT_WON,
} TttResult;

typedef struct
{
  int step;
  int highest;
  int draws;                   /* 1 if the last match to be counted was a first draw */
  gint64 match;                /* when that match started */
  gint64 stamp;                /* when it was counted */
  gint64 falls[TTT_MAX_FALLS]; /* stamps, the latest first, and then TTT_STAMP_NEVER */
} TttLadder;

#define TTT_LADDER_INIT                                                                            \
  ((TttLadder){ .step = TTT_BUDDY_FIRST_STEP, .highest = TTT_BUDDY_FIRST_STEP })

/* Counts the match that started at @match, against Buddy at @step. Twice in a row is as once. */
void ttt_ladder_count (TttLadder *self, gint64 match, int step, TttResult result);
/* Remembers a fall, and leaves the step alone. */
void ttt_ladder_note_fall (TttLadder *self, gint64 stamp);

/* Where versions tie, the first has its way. */
TttLadder ttt_ladder_join (const TttLadder *versions, guint n_versions);
gboolean ttt_ladder_equal (const TttLadder *self, const TttLadder *other);

G_END_DECLS
