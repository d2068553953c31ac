/* The course of one lesson. Its stars are the player's as soon as the last puzzle is solved. */

#pragma once

#include "model/learn/ttt-course.h"
#include "model/players/ttt-people.h"

G_BEGIN_DECLS

#define TTT_TYPE_LESSON_RUN (ttt_lesson_run_get_type ())
G_DECLARE_FINAL_TYPE (TttLessonRun, ttt_lesson_run, TTT, LESSON_RUN, TttCourse)

/* Takes @rand. */
TttCourse *ttt_lesson_run_new (TttLesson lesson, TttPeople *people, TttPlayer *player, GRand *rand);

G_END_DECLS
