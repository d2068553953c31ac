/* The computer's reply: searched on a worker, and given after a pause that lets a child follow.
 *
 * Signals:
 *   replied (int cell)  never for a reply that was cancelled
 */

#pragma once

#include "model/ttt-match.h"

G_BEGIN_DECLS

#define TTT_TYPE_OPPONENT (ttt_opponent_get_type ())
G_DECLARE_FINAL_TYPE (TttOpponent, ttt_opponent, TTT, OPPONENT, GObject)

TttOpponent *ttt_opponent_new (void);

/* Sets the pause before a reply, and how long a timed search may take. */
void ttt_opponent_set_pace (TttOpponent *self, int pause_ms, int think_ms);

/* Finds the move of the computer that is to move in @match, in place of any reply on its way. */
void ttt_opponent_reply (TttOpponent *self, TttMatch *match, guint32 seed);
/* Replies with any legal move, for whoever is to move, and with hardly a pause. */
void ttt_opponent_hurry (TttOpponent *self, TttMatch *match);
void ttt_opponent_cancel (TttOpponent *self);
/* Whether a reply is on its way. */
gboolean ttt_opponent_is_thinking (TttOpponent *self);

G_END_DECLS
