/* Find a Better Move: a course of one exercise, set just before a mistake, for whoever made it.
 * Its sequel is a match of its own with the move that was found in the mistake's place, unless that
 * leaves nothing to play for. */

#pragma once

#include "model/learn/ttt-course.h"
#include "model/ttt-match.h"

G_BEGIN_DECLS

#define TTT_TYPE_BETTER_MOVE (ttt_better_move_get_type ())
G_DECLARE_FINAL_TYPE (TttBetterMove, ttt_better_move, TTT, BETTER_MOVE, TttCourse)

/* Move number @step of @match, counted from 1, was a mistake, and @better is the coach's cell.
 * @match itself is never changed. */
TttCourse *ttt_better_move_new (TttMatch *match, int step, int better);

G_END_DECLS
