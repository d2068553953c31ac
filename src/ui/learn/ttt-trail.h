/* A column of lessons, with a dotted line from each one's picture to the next. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TTT_TYPE_TRAIL (ttt_trail_get_type ())
G_DECLARE_FINAL_TYPE (TttTrail, ttt_trail, TTT, TRAIL, GtkBox)

/* Append a TttLessonButton for each lesson, after the @heading. */
GtkWidget *ttt_trail_new (const char *heading);

G_END_DECLS
