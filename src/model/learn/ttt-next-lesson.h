/* The one lesson to offer a player: that for the slip which they made most in their last twenty
 * matches, or else the next on their path. Only slips that need no search count.
 *
 * Signals:
 *   changed  an answer may have changed; so it may at any `changed` of the people
 */

#pragma once

#include "engine/lessons/ttt-lesson.h"
#include "model/history/ttt-history.h"

G_BEGIN_DECLS

#define TTT_TYPE_NEXT_LESSON (ttt_next_lesson_get_type ())
G_DECLARE_FINAL_TYPE (TttNextLesson, ttt_next_lesson, TTT, NEXT_LESSON, GObject)

/* It goes by the matches that are listed, and has none loaded. */
TttNextLesson *ttt_next_lesson_new (TttHistory *history, TttPeople *people);

/* Returns whether it is for a slip. Either way it fills @lesson. */
gboolean ttt_next_lesson_find (TttNextLesson *self, TttPlayer *player, TttLesson *lesson);
/* The lesson with the fewest stars, and of those the first from the one that was opened last. */
TttLesson ttt_next_lesson_find_on_path (TttNextLesson *self, TttPlayer *player);
void ttt_next_lesson_note_opened (TttNextLesson *self, TttPlayer *player, TttLesson lesson);

G_END_DECLS
