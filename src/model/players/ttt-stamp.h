/* A stamp says when something changed, in milliseconds since 1970, so that the later of two changes
 * can win. Clocks go wrong, so stamps are made and compared only here. Safe on any thread. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define TTT_STAMP_NEVER 0
/* It happened, but nobody knows when. */
#define TTT_STAMP_LONG_AGO 1
#define TTT_STAMP_DAY (G_TIME_SPAN_DAY / G_TIME_SPAN_MILLISECOND)

/* Now, or just after @previous where the clock has been set back a little. */
gint64 ttt_stamp_after (gint64 previous);
/* TTT_STAMP_LONG_AGO for NULL. */
gint64 ttt_stamp_from_time (GDateTime *time);

/* Whether it is more than a day ahead of the clock. Such a stamp counts as earlier than any that
 * can be believed. */
gboolean ttt_stamp_is_ahead (gint64 stamp);
gboolean ttt_stamp_is_later (gint64 stamp, gint64 other);
gint64 ttt_stamp_latest (gint64 stamp, gint64 other);

G_END_DECLS
