/* Leads one visit to a course: what is to be shown now, and what the player may do.
 *
 * It keeps no time. A phase with a story lasts until ttt_tutor_move_on(), so whoever shows the
 * story sets the pace.
 *
 * Read-only properties:
 *   phase        a TttPhase
 *   frame        of the story, as last reached
 *   solving      whether a puzzle is set, and has yet to be seen solved
 *   can-skip     a demonstration or an explanation
 *   can-try      a move, or ask for a hint
 *   can-go-on    to the next exercise, or out of the course
 *   can-play-on  in the course's sequel
 *   can-study    the lesson that teaches the slip
 *
 * Signals:
 *   hinted                        as the exercise's
 *   refused (int cell, GError *)  as the exercise's
 *   done                          the player has gone on from the last exercise
 */

#pragma once

#include "model/learn/ttt-course.h"

G_BEGIN_DECLS

typedef enum
{
  TTT_PHASE_DEMONSTRATING, /* a story: the lesson's idea */
  TTT_PHASE_REWINDING,     /* a story: a match, back from its end to the move that is set */
  TTT_PHASE_EXPLAINING,    /* a story: what that move allowed, where it is no slip */
  TTT_PHASE_ASKING,
  TTT_PHASE_ASKING_AGAIN,
  TTT_PHASE_JUDGING,   /* a move was tried, and has no verdict yet */
  TTT_PHASE_REFUTING,  /* a story: what a wrong move leads to */
  TTT_PHASE_ANSWERING, /* a story: what a right move leads to */
  TTT_PHASE_SOLVED,
} TttPhase;

#define TTT_TYPE_TUTOR (ttt_tutor_get_type ())
G_DECLARE_FINAL_TYPE (TttTutor, ttt_tutor, TTT, TUTOR, GObject)

/* A lesson begins with its demonstration, and each move of a match with a rewind. A course that is
 * under way goes on from the first exercise that is not solved, and must have one. */
TttTutor *ttt_tutor_new (TttCourse *course);

TttCourse *ttt_tutor_get_course (TttTutor *self);
TttPhase ttt_tutor_get_phase (TttTutor *self);
/* Whether the story comes before the question, so that a press skips it. */
gboolean ttt_tutor_is_introducing (TttTutor *self);
gboolean ttt_tutor_can_try (TttTutor *self);
gboolean ttt_tutor_can_play_on (TttTutor *self);

/* NULL in a phase that has none. */
const TttStory *ttt_tutor_get_story (TttTutor *self);
/* Whether each move of the story has a word, and so needs more time. */
gboolean ttt_tutor_is_commenting (TttTutor *self);
int ttt_tutor_get_frame (TttTutor *self);
/* The move that is being judged, or TTT_NO_CELL. */
int ttt_tutor_get_tried_cell (TttTutor *self);

/* Each of these does nothing in a phase that has no use for it. */

/* The story's next move is on show. */
void ttt_tutor_next_frame (TttTutor *self);
/* The story has been seen, or is skipped. */
void ttt_tutor_move_on (TttTutor *self);
/* During an introduction, this only skips it. */
void ttt_tutor_try (TttTutor *self, int cell);
void ttt_tutor_request_hint (TttTutor *self);
void ttt_tutor_go_on (TttTutor *self);

G_END_DECLS
