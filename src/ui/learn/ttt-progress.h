/* How far a course has come: a dot for each puzzle, and at the end of a lesson its stars. */

#pragma once

#include <gtk/gtk.h>

#include "model/learn/ttt-course.h"

G_BEGIN_DECLS

#define TTT_TYPE_PROGRESS (ttt_progress_get_type ())
G_DECLARE_FINAL_TYPE (TttProgress, ttt_progress, TTT, PROGRESS, GtkBox)

void ttt_progress_show (TttProgress *self, TttCourse *course);

G_END_DECLS
