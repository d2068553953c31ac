/* The page of whoever is playing alone: their match, their next lesson, their stickers and hats.
 *
 * Signals, for what they want:
 *   play                                their own match
 *   lesson (TttLesson lesson)           the lesson that is offered
 *   matches                             their History
 *   moment (TttMatch *match, int step)  to see where they earned a sticker
 */

#pragma once

#include <gtk/gtk.h>

#include "model/learn/ttt-next-lesson.h"
#include "model/play/ttt-game.h"
#include "ui/frame/ttt-page.h"

G_BEGIN_DECLS

#define TTT_TYPE_HOME_PAGE (ttt_home_page_get_type ())
G_DECLARE_FINAL_TYPE (TttHomePage, ttt_home_page, TTT, HOME_PAGE, TttPage)

/* @game is the TttSeriesGame. It has @history and the waiting matches loaded. */
TttPage *ttt_home_page_new (GSettings *settings,
                            TttGame *game,
                            TttHistory *history,
                            TttNextLesson *next_lesson);

G_END_DECLS
