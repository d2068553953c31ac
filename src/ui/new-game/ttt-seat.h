/* One person in New Game: their face, name and Helper. Typing a known name picks that player, and
 * any other makes a new one. Nothing is stored before ttt_seat_commit().
 *
 * Signals:
 *   changed                     somebody else sits here
 *   chosen (TttPlayer *player)  the chooser was used; it is for the owner to seat them
 *   answered                    the question of ttt_seat_ask() has an answer
 */

#pragma once

#include <gtk/gtk.h>

#include "model/play/ttt-options.h"

G_BEGIN_DECLS

typedef enum
{
  TTT_SEAT_FACE,
  TTT_SEAT_NAME,
  TTT_SEAT_HELPER,
} TttSeatPart;

#define TTT_SEAT_N_PARTS 3

#define TTT_TYPE_SEAT (ttt_seat_get_type ())
G_DECLARE_FINAL_TYPE (TttSeat, ttt_seat, TTT, SEAT, GtkBox)

TttSeat *ttt_seat_new (TttPeople *people, TttPlace place);
/* Whose face a newcomer here should not be given. @neighbour must last as long as @self. */
void ttt_seat_set_neighbour (TttSeat *self, TttSeat *neighbour);
GtkWidget *ttt_seat_get_part (TttSeat *self, TttSeatPart part);

/* NULL while the name is no good. */
TttPlayer *ttt_seat_get_person (TttSeat *self);
/* NULL leaves the name blank. */
void ttt_seat_set_person (TttSeat *self, TttPlayer *person);
gboolean ttt_seat_is_blank (TttSeat *self);
/* Blank, and nobody has played here without a name either. */
gboolean ttt_seat_is_empty (TttSeat *self);
/* Shows what is wrong with the name, if anything, and returns whether it is good. */
gboolean ttt_seat_check (TttSeat *self, gboolean clashes);

/* Asks a newcomer who has just played with no name whether that progress was theirs. Returns FALSE
 * where there is nothing to ask. The name must be good. */
gboolean ttt_seat_ask (TttSeat *self);
/* Makes a player of a newcomer, and stores the Helper. The name must be good. */
void ttt_seat_commit (TttSeat *self);

G_END_DECLS
