/* The people in New Game: one against the computer, or two. Each has a TttSeat.
 *
 * Signals:
 *   changed  somebody else may sit in one of them
 *   answered  the question that held up ttt_seats_commit() is answered, so it can be called again
 */

#pragma once

#include <gtk/gtk.h>

#include "model/play/ttt-options.h"

G_BEGIN_DECLS

#define TTT_TYPE_SEATS (ttt_seats_get_type ())
G_DECLARE_FINAL_TYPE (TttSeats, ttt_seats, TTT, SEATS, GtkBox)

/* Call once, before anything else. */
void ttt_seats_fill (TttSeats *self, TttPeople *people, const TttOptions *options);
/* @level is the opponent of one player. */
void ttt_seats_arrange (TttSeats *self, gboolean two_players, TttLevel level);
/* NULL while the name is no good. */
TttPlayer *ttt_seats_get_person (TttSeats *self, TttPlace place);
/* Whether the first seat is empty. */
gboolean ttt_seats_needs_name (TttSeats *self);

/* Stores what was chosen for the people, and puts them in @options. Where a name is no good, it
 * gives that the focus instead, and returns FALSE. */
gboolean ttt_seats_commit (TttSeats *self, TttOptions *options);

G_END_DECLS
