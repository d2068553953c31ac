/* The words of Learn and of an exercise, translated. All are plain text, and a `char *` belongs to
 * the caller. */

#pragma once

#include "model/learn/ttt-tutor.h"

G_BEGIN_DECLS

const char *ttt_lesson_get_title (TttLesson lesson);
/* To go with its demonstration. */
const char *ttt_lesson_get_idea (TttLesson lesson);
/* "Lesson: Block" */
char *ttt_lesson_describe_offer (TttLesson lesson);
/* "Block, 2 of 3 stars" */
char *ttt_lesson_describe (TttLesson lesson, int stars);

const char *ttt_course_get_title (TttCourse *course);
/* "Against Leo · Today, 15:20", for the exercise in hand. */
char *ttt_course_describe_origin (TttCourse *course, const char *when);

/* "Your move", or "Try again". */
const char *ttt_phase_get_status (TttPhase phase);
/* What goes with the status: the lesson's idea, the goal, a word about a move, or the praise. */
char *ttt_tutor_describe (TttTutor *tutor);

/* Where the flag is, for somebody who cannot see it. NULL if there is none. */
char *ttt_exercise_describe_target (TttExercise *exercise);
/* The hint's lines or its square, for somebody who cannot see them. There must be a hint. */
char *ttt_exercise_describe_hint (TttExercise *exercise);

G_END_DECLS
