/* The words of Learn and of an exercise, translated. All are plain text, and a `char *` belongs to
 * the caller. */

#pragma once

#include "model/learn/ttt-tutor.h"

G_BEGIN_DECLS

const char *ttt_lesson_get_title (TttLesson lesson);
/* One sentence, to go with its demonstration. */
const char *ttt_lesson_get_idea (TttLesson lesson);
/* "Block, 2 of 3 stars" */
char *ttt_lesson_describe (TttLesson lesson, int stars);

const char *ttt_course_get_title (TttCourse *course);

/* "Your move", or "Try again". */
const char *ttt_phase_get_status (TttPhase phase);
/* What goes with the status: the lesson's idea, the goal, or the praise. */
char *ttt_tutor_describe (TttTutor *tutor);

/* What to do: "Make two ways to win." */
char *ttt_exercise_describe_goal (TttExercise *exercise);
/* What was done, once it is solved. */
const char *ttt_exercise_describe_success (TttExercise *exercise);
/* The hint's lines or its square, for somebody who cannot see them. There must be a hint. */
char *ttt_exercise_describe_hint (TttExercise *exercise);

G_END_DECLS
