/* One stop on the path: a lesson's picture, its title and its stars. */

#pragma once

#include <gtk/gtk.h>

#include "engine/lessons/ttt-lesson.h"

G_BEGIN_DECLS

#define TTT_TYPE_LESSON_BUTTON (ttt_lesson_button_get_type ())
G_DECLARE_FINAL_TYPE (TttLessonButton, ttt_lesson_button, TTT, LESSON_BUTTON, GtkButton)

TttLessonButton *ttt_lesson_button_new (TttLesson lesson);

/* The lesson that @is_next has a ring around it. */
void ttt_lesson_button_set_progress (TttLessonButton *self, int stars, gboolean is_next);
TttLesson ttt_lesson_button_get_lesson (TttLessonButton *self);
/* Where the trail passes. */
GtkWidget *ttt_lesson_button_get_picture (TttLessonButton *self);

G_END_DECLS
