/* What follows a match: the score that is carried on, who opens, and the level to offer.
 *
 * A match's set-up holds all that came before it, so a series survives a restart with its match.
 */

#pragma once

#include "model/ttt-match.h"

G_BEGIN_DECLS

#define TTT_TYPE_SERIES (ttt_series_get_type ())
G_DECLARE_FINAL_TYPE (TttSeries, ttt_series, TTT, SERIES, GObject)

/* @seed is for the coin. */
TttSeries *ttt_series_new (guint32 seed);

/* The first match for the board, players and starter of @choices. @previous may be NULL. */
TttMatch *ttt_series_begin (TttSeries *self, const TttSetup *choices, TttMatch *previous);
/* The match that comes after @ended. */
TttMatch *ttt_series_follow (TttSeries *self, TttMatch *ended);

/* Whether @match ends three wins or losses in a row, with a level to move to. */
gboolean ttt_series_suggest_level (TttMatch *match, TttLevel *level);

G_END_DECLS
