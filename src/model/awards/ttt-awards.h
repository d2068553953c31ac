/* Hands out stickers: for a match or a course as it ends, and quietly for the history whenever that
 * has been loaded. What is new waits here as a prize until it is shown.
 *
 * It asks for the history only once for each player, at their first match to be counted, so that
 * nothing is celebrated which they did long ago.
 *
 * Signals:
 *   earned  there are new prizes
 */

#pragma once

#include "model/awards/ttt-prize.h"
#include "model/history/ttt-history.h"
#include "model/learn/ttt-course.h"
#include "model/play/ttt-game.h"

G_BEGIN_DECLS

#define TTT_TYPE_AWARDS (ttt_awards_get_type ())
G_DECLARE_FINAL_TYPE (TttAwards, ttt_awards, TTT, AWARDS, GObject)

/* Follows the records of @game, and its people. */
TttAwards *ttt_awards_new (TttGame *game, TttHistory *history);
/* Follows @course too, which is the one in hand from now on. */
void ttt_awards_follow_course (TttAwards *self, TttCourse *course);
/* Whether that has brought the star that completes a board's lessons, or the last lesson's. */
gboolean ttt_awards_has_graduated (TttAwards *self);

TttPeople *ttt_awards_get_people (TttAwards *self);
/* Whether it has matches to count, or some of the history to look through. */
gboolean ttt_awards_is_busy (TttAwards *self);

/* The first prize that waits for one of @players, which ends with NULL. Borrowed, or NULL. */
const TttPrize *ttt_awards_peek (TttAwards *self, TttPlayer *const *players);
/* The same, but it waits no longer, and the caller owns it. */
TttPrize *ttt_awards_take (TttAwards *self, TttPlayer *const *players);

G_END_DECLS
