/* The path of lessons, with one player's stars, and the puzzles from that player's matches.
 *
 * Actions: win.own-puzzles.
 *
 * Signals:
 *   course (TttCourse *course)  the player has chosen something to do
 */

#pragma once

#include "engine/lessons/ttt-lesson.h"
#include "model/learn/ttt-mistakes.h"
#include "model/learn/ttt-next-lesson.h"
#include "model/learn/ttt-places.h"
#include "model/players/ttt-people.h"
#include "ui/frame/ttt-page.h"

G_BEGIN_DECLS

#define TTT_TYPE_LEARN_PAGE (ttt_learn_page_get_type ())
G_DECLARE_FINAL_TYPE (TttLearnPage, ttt_learn_page, TTT, LEARN_PAGE, TttPage)

/* Shows @player's stars first. Whoever is chosen here, or starts something, becomes TttPeople:solo.
 * It has @mistakes search while it can be seen. */
TttPage *ttt_learn_page_new (TttPeople *people,
                             TttPlayer *player,
                             TttMistakes *mistakes,
                             TttPlaces *places,
                             TttNextLesson *next_lesson);

/* As if @lesson were clicked. */
void ttt_learn_page_open_lesson (TttLearnPage *self, TttLesson lesson);

G_END_DECLS
