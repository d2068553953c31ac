/* The unfinished matches that are not on the board, and wait for their players. The series game
 * puts them here and takes them out; the store keeps them on disk.
 *
 * Signals:
 *   changed                    the matches have changed, or have been read
 *   added (TttMatch *match)    it was put here, and needs saving; `changed` follows
 *   removed (TttMatch *match)  it no longer waits, here or on disk; `changed` follows
 *   wanted                     somebody is about to look, so the stored ones are needed
 */

#pragma once

#include "model/ttt-match.h"

G_BEGIN_DECLS

#define TTT_TYPE_WAITING (ttt_waiting_get_type ())
G_DECLARE_FINAL_TYPE (TttWaiting, ttt_waiting, TTT, WAITING, GObject)

TttWaiting *ttt_waiting_new (void);

/* Has the stored matches read afresh, in the background. */
void ttt_waiting_want (TttWaiting *self);
/* Whether that is under way. `changed` tells of its end. */
gboolean ttt_waiting_is_loading (TttWaiting *self);
/* Every TttMatch, under the names that it was begun with. Borrowed until the next change. */
GPtrArray *ttt_waiting_get_matches (TttWaiting *self);

/* @match must not change afterwards. Of two versions of one match, the longer stays. */
void ttt_waiting_add (TttWaiting *self, TttMatch *match);
/* Removes whatever @match supersedes, which includes itself. */
void ttt_waiting_remove (TttWaiting *self, TttMatch *match);

/* For whoever answers `wanted`. @matches take the place of all that were here. */
void ttt_waiting_begin_loading (TttWaiting *self);
void ttt_waiting_end_loading (TttWaiting *self, GPtrArray *matches);

/* These are for any thread. */

/* Whether there is anything to wait for: a person's move, or the score of a series that goes on. */
gboolean ttt_match_is_under_way (TttMatch *match);
/* Whether both have the same players and start, and so are versions of one match. */
gboolean ttt_match_is_version_of (TttMatch *match, TttMatch *other);
/* Whether nothing of @other is lost while @match is kept: that is a version which is finished or no
 * shorter, or @other is an empty match of a series which @match has taken up since. */
gboolean ttt_match_supersedes (TttMatch *match, TttMatch *other);
/* Removes from @matches those that @match supersedes. */
void ttt_match_drop_superseded (TttMatch *match, GPtrArray *matches);

G_END_DECLS
