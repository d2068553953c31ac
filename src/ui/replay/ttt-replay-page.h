/* Steps through a match, with the coach's commentary. It never changes the match.
 *
 * Signals:
 *   practise (TttMatch *match, int step)  the player wants to play on from that step
 */

#pragma once

#include <gtk/gtk.h>

#include "model/ttt-match.h"

G_BEGIN_DECLS

#define TTT_TYPE_REPLAY_PAGE (ttt_replay_page_get_type ())
G_DECLARE_FINAL_TYPE (TttReplayPage, ttt_replay_page, TTT, REPLAY_PAGE, GtkBox)

GtkWidget *ttt_replay_page_new (void);
/* Shows a copy of @match, from the empty board. */
void ttt_replay_page_open (TttReplayPage *self, TttMatch *match);
/* The match shown, borrowed. */
TttMatch *ttt_replay_page_get_match (TttReplayPage *self);
/* Goes to the deciding move, as soon as the coach has found it. */
void ttt_replay_page_seek_deciding_move (TttReplayPage *self);

G_END_DECLS
