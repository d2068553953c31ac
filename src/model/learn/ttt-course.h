/* One player's way through some exercises, one after another. A subclass says where the puzzles
 * come from, and what is remembered of them.
 *
 * Read-only properties:
 *   exercise  the TttExercise in hand
 */

#pragma once

#include "model/learn/ttt-exercise.h"
#include "model/learn/ttt-retry.h"

G_BEGIN_DECLS

#define TTT_TYPE_COURSE (ttt_course_get_type ())
G_DECLARE_DERIVABLE_TYPE (TttCourse, ttt_course, TTT, COURSE, GObject)

struct _TttCourseClass
{
  GObjectClass parent_class;

  /* Untranslated. NULL for a course that has a lesson, whose title it takes. */
  const char *title;
  /* Whether its puzzles come from many matches, so that each has to say which. */
  gboolean names_matches;
  /* Whether a real match follows its last exercise, in place of the page that it came from. */
  gboolean leads_to_match;

  /* Called once for each @index, in order. The puzzle stays the subclass's. */
  const TttPuzzle *(*make_puzzle) (TttCourse *self, int index);

  /* These may be NULL, and run before anybody else hears of it. A slip is a miss or a hint. */
  void (*slipped) (TttCourse *self, int index);
  void (*solved) (TttCourse *self, int index, const TttStory *story);

  /* These may be NULL too, for a course that has no such thing. */
  const TttRetry *(*get_retry) (TttCourse *self, int index);
  TttLesson (*get_lesson) (TttCourse *self);
  int (*count_stars) (TttCourse *self, int n_slips);
  TttMatch *(*get_sequel) (TttCourse *self);
};

/* For a subclass's constructor: makes the first exercise. */
void ttt_course_begin (TttCourse *self, TttPlayer *player, int n_puzzles);

TttPlayer *ttt_course_get_player (TttCourse *self);
/* Whom the exercise in hand is against. In a lesson that is Buddy, unless it is about Hard. */
TttPlayer *ttt_course_get_opponent (TttCourse *self);
/* The move of a match that it sets again, or NULL. */
const TttRetry *ttt_course_get_retry (TttCourse *self);
TttExercise *ttt_course_get_exercise (TttCourse *self);
int ttt_course_get_n_puzzles (TttCourse *self);
/* Which of them is in hand, from 0. */
int ttt_course_get_index (TttCourse *self);
int ttt_course_get_n_solved (TttCourse *self);
gboolean ttt_course_is_finished (TttCourse *self);
/* Whether any move has been judged, or any hint given. */
gboolean ttt_course_is_under_way (TttCourse *self);

/* Whether it teaches a lesson, and if so which. */
gboolean ttt_course_get_lesson (TttCourse *self, TttLesson *lesson);
/* Whether the exercise in hand is a slip, and if so which lesson teaches it. */
gboolean ttt_course_get_remedy (TttCourse *self, TttLesson *lesson);
/* What it has earned: none until it is finished. */
int ttt_course_get_stars (TttCourse *self);
/* A match to play on in, once the exercise in hand is solved; or NULL. */
TttMatch *ttt_course_get_sequel (TttCourse *self);

/* Takes up the next exercise, if this one is solved and is not the last. */
void ttt_course_next (TttCourse *self);

G_END_DECLS
