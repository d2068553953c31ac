/* What a game's players are told and offered beside the board, during a match and after it. It
 * reviews a person's loss for that, and keeps in the settings what they have learnt or chosen.
 *
 * Read-only properties, which notify only on a change. Whether to offer:
 *   rules          the rules of a board that is new to them
 *   lesson         its first lesson
 *   finish         to play a dead match out
 *   replay         to see the ended match again
 *   better-move    another try at the loser's last slips, or at the mistake that lost it
 *   turning-point  the replay from where it turned, when there is nothing to set
 *   other-level    the computer at another level
 *   buddy          Buddy, in place of a level that keeps winning
 *   helper         the Helper, after two losses running to a person; once until the next New Game
 *   stars          the stars earned against Buddy, when there is nothing else
 *
 * Signals:
 *   changed  any of that may be new, or the note, or the match that it is about
 */

#pragma once

#include <gio/gio.h>

#include "model/play/ttt-game.h"
#include "model/play/ttt-review.h"

G_BEGIN_DECLS

#define TTT_TYPE_OFFERS (ttt_offers_get_type ())
G_DECLARE_FINAL_TYPE (TttOffers, ttt_offers, TTT, OFFERS, GObject)

/* @game must have a match. */
TttOffers *ttt_offers_new (TttGame *game, GSettings *settings);

/* That board's rules are then offered no more, in any game. */
void ttt_offers_note_rules_read (GSettings *settings, TttVariant variant);

TttGame *ttt_offers_get_game (TttOffers *self);
/* What is most worth saying now. */
TttNote ttt_offers_get_note (TttOffers *self);
/* Whether to show a winning line: it is shorter than a row here, and no person has moved yet. */
gboolean ttt_offers_wants_example (TttOffers *self);
/* Why the last move was refused, until anything else happens; or NULL. */
const GError *ttt_offers_get_refusal (TttOffers *self);
/* How many offers stand beside the note. A review's counts from the start, so that nothing jumps
 * when it is settled. */
int ttt_offers_count (TttOffers *self);
/* The stars that the person has against Buddy, or 0 where the match can earn none. */
int ttt_offers_get_n_stars (TttOffers *self);
/* Of the latest match that a person lost, or NULL. It rests once it is settled. */
TttReview *ttt_offers_get_review (TttOffers *self);
/* Which level "other-level" offers. Returns FALSE while it offers none. */
gboolean ttt_offers_get_level (TttOffers *self, TttLevel *level);

/* These take an offer up, and do nothing while it is not made. New Game remembers the choice. */
void ttt_offers_accept_level (TttOffers *self);
void ttt_offers_accept_buddy (TttOffers *self);
void ttt_offers_accept_helper (TttOffers *self);

G_END_DECLS
