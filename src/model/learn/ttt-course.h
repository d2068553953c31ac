/* One player's way through some exercises, one after another. A subclass says where the puzzles
 * come from, and what is remembered of them.
 *
 * Read-only properties:
 *   exercise  the TttExercise in hand
 */

#pragma once

#include "model/learn/ttt-exercise.h"
#include "model/ttt-player.h"

G_BEGIN_DECLS

#define TTT_TYPE_COURSE (ttt_course_get_type ())
G_DECLARE_DERIVABLE_TYPE (TttCourse, ttt_course, TTT, COURSE, GObject)

struct _TttCourseClass
{
  GObjectClass parent_class;

  /* Called once for each @index, in order. The puzzle stays the subclass's. */
  const TttPuzzle *(*make_puzzle) (TttCourse *self, int index);

  /* These may be NULL, and run before anybody else hears of it. A slip is a miss or a hint. */
  void (*slipped) (TttCourse *self, int index);
  void (*solved) (TttCourse *self, int index, const TttStory *story);
};

/* For a subclass's constructor: makes the first exercise. */
void ttt_course_begin (TttCourse *self, TttPlayer *player, int n_puzzles);

TttPlayer *ttt_course_get_player (TttCourse *self);
TttExercise *ttt_course_get_exercise (TttCourse *self);
int ttt_course_get_n_puzzles (TttCourse *self);
/* Which of them is in hand, from 0. */
int ttt_course_get_index (TttCourse *self);
int ttt_course_get_n_solved (TttCourse *self);
gboolean ttt_course_is_finished (TttCourse *self);

/* Takes up the next exercise, if this one is solved and is not the last. */
void ttt_course_next (TttCourse *self);

G_END_DECLS
