/* What follows a match: the score, the goal, who opens, Buddy's step and the opponent to offer.
 *
 * A match's set-up holds all that came before it, so a series survives a restart with its match.
 */

#pragma once

#include "model/players/ttt-people.h"

G_BEGIN_DECLS

#define TTT_TYPE_SERIES (ttt_series_get_type ())
G_DECLARE_FINAL_TYPE (TttSeries, ttt_series, TTT, SERIES, GObject)

/* @seed is for the coin. */
TttSeries *ttt_series_new (TttPeople *people, guint32 seed);

/* The first match for the board, players, starter and goal of @choices. Buddy is put at the step
 * that its opponent has reached. @previous, which may be NULL, is the match that this one is to
 * end: where that is foreseen to be lost, Buddy is already at the step that giving it up leads to.
 */
TttMatch *ttt_series_begin (TttSeries *self, const TttSetup *choices, TttMatch *previous);
/* Where Buddy is proved to win @match, that counts as a loss for the step, and for nothing else. */
void ttt_series_give_up (TttSeries *self, TttMatch *match);
/* The match that comes after @ended. Once a series is won, that starts level. */
TttMatch *ttt_series_follow (TttSeries *self, TttMatch *ended);
/* The empty match in which the series of @ended can wait. Changes nothing, and is for any thread.
 */
TttMatch *ttt_series_sketch_next (TttMatch *ended);
/* An @empty match that has waited, as it begins now and with Buddy at today's step. */
TttMatch *ttt_series_renew (TttSeries *self, TttMatch *empty);
/* Counts a finished @match for Buddy's step, if a kill or a file put there by hand kept that from
 * happening. */
void ttt_series_catch_up (TttSeries *self, TttMatch *match);

/* Finds out in the background whether @match is lost, in case it is about to be given up. Then the
 * very next match is at the easier step. Otherwise the proof comes too late for that one. */
void ttt_series_foresee (TttSeries *self, TttMatch *match);

/* Tells the players that @match has begun or ended, which does no harm twice. Returns whether it
 * has just earned a new star against Buddy. */
gboolean ttt_series_count (TttSeries *self, TttMatch *match);

/* Whether @match ends three wins or losses in a row at a fixed level, with another to move to. */
gboolean ttt_series_suggest_level (TttMatch *match, TttLevel *level);
/* Whether it ends three losses in a row to a fixed level. */
gboolean ttt_series_suggests_buddy (TttMatch *match);

G_END_DECLS
