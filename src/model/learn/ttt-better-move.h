/* Find a Better Move: some moves of one match, each set again for whoever made them. Its sequel is
 * a match of its own with the move that was found in the mistake's place, unless that is lost or
 * leaves nothing to play for.
 *
 * Signals:
 *   found-unaided  an exercise was solved with no hint
 */

#pragma once

#include "model/learn/ttt-course.h"

G_BEGIN_DECLS

#define TTT_TYPE_BETTER_MOVE (ttt_better_move_get_type ())
G_DECLARE_FINAL_TYPE (TttBetterMove, ttt_better_move, TTT, BETTER_MOVE, TttCourse)

/* Sets from one to TTT_MAX_TEACHINGS moves of one side, in order. @match is never changed. */
TttCourse *ttt_better_move_new (TttMatch *match, const TttTeaching *teachings, int count);

G_END_DECLS
