/* Shows a player's way through a course: a lesson, Find a Better Move, or From Your Matches.
 *
 * Actions: win.hint, win.skip, win.next, win.play-on, win.lesson.
 *
 * Signals:
 *   done                                        Next was pressed after the last exercise
 *   practise (TttMatch *, int step, int side)   to play on from a better move, as that TttSide
 *   lesson (TttPlayer *, int lesson)            to take the TttLesson that teaches a slip
 */

#pragma once

#include "model/awards/ttt-awards.h"
#include "model/learn/ttt-course.h"
#include "ui/frame/ttt-page.h"
#include "ui/sound/ttt-sound.h"

G_BEGIN_DECLS

#define TTT_TYPE_EXERCISE_PAGE (ttt_exercise_page_get_type ())
G_DECLARE_FINAL_TYPE (TttExercisePage, ttt_exercise_page, TTT, EXERCISE_PAGE, TttPage)

TttPage *ttt_exercise_page_new (TttCourse *course, TttAwards *awards, TttSound *sound);

G_END_DECLS
