/* The hats. One that is still to come is pale, over the number of stickers that brings it.
 *
 * Signals:
 *   chosen (TttHat hat)  it is to be worn; TTT_HAT_NONE for a click on the one that is worn
 *   wanted (TttHat hat)  one that is still to come was clicked
 */

#pragma once

#include <gtk/gtk.h>

#include "model/players/ttt-people-stickers.h"

G_BEGIN_DECLS

#define TTT_TYPE_HAT_ROW (ttt_hat_row_get_type ())
G_DECLARE_FINAL_TYPE (TttHatRow, ttt_hat_row, TTT, HAT_ROW, GtkBox)

/* The owner says what is @worn, since choosing does not. */
void ttt_hat_row_show (TttHatRow *self, TttPeople *people, TttPlayer *person, TttHat worn);

G_END_DECLS
