/* Steps through a match, with the coach's commentary. It never changes the match.
 *
 * Signals:
 *   practise (TttMatch *match, int step)  the player wants to play on from that step
 *   find-better-move (TttMatch *match, const TttTeaching *, int count)  or to try that one move
 * again
 */

#pragma once

#include <gtk/gtk.h>

#include "model/play/ttt-review.h"
#include "model/players/ttt-people.h"
#include "ui/frame/ttt-page.h"

G_BEGIN_DECLS

#define TTT_TYPE_REPLAY_PAGE (ttt_replay_page_get_type ())
G_DECLARE_FINAL_TYPE (TttReplayPage, ttt_replay_page, TTT, REPLAY_PAGE, TttPage)

/* Shows a copy of @match, from the empty board, under the names that @people have today. If
 * @earlier is a review of the same moves, none is judged again. It may be NULL. */
TttPage *ttt_replay_page_new (TttMatch *match, TttPeople *people, TttReview *earlier);
/* Goes to the board after @step moves, or to the last one. */
void ttt_replay_page_seek (TttReplayPage *self, int step);
/* Goes to the deciding move, as soon as the coach has found it. With none, it goes to where the
 * match turned most. */
void ttt_replay_page_seek_deciding_move (TttReplayPage *self);
/* A person's better move stays hidden until this is called at its step: they have tried or asked.
 */
void ttt_replay_page_show_answer (TttReplayPage *self);
gboolean ttt_replay_page_shows_answer (TttReplayPage *self);

G_END_DECLS
