/* From Your Matches: a course of a player's own mistakes. One that is found at once is never set
 * again, and one that takes a miss or a hint comes back another day. */

#pragma once

#include "model/learn/ttt-course.h"
#include "model/learn/ttt-mistakes.h"

G_BEGIN_DECLS

#define TTT_TYPE_MISTAKE_RUN (ttt_mistake_run_get_type ())
G_DECLARE_FINAL_TYPE (TttMistakeRun, ttt_mistake_run, TTT, MISTAKE_RUN, TttCourse)

/* Copies the puzzles that @mistakes has now, which must be at least one. */
TttCourse *ttt_mistake_run_new (TttMistakes *mistakes, TttPeople *people, TttPlayer *player);

G_END_DECLS
