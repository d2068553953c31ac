/* "Move 2 of 7", with the face, the mark and the name of whoever made it. A screen reader is given
 * all that as one label. */

#pragma once

#include <gtk/gtk.h>

#include "model/players/ttt-people.h"

G_BEGIN_DECLS

#define TTT_TYPE_MOVE_HEADING (ttt_move_heading_get_type ())
G_DECLARE_FINAL_TYPE (TttMoveHeading, ttt_move_heading, TTT, MOVE_HEADING, GtkBox)

void ttt_move_heading_set_players (TttMoveHeading *self, TttPeople *people);
/* At step 0 it says who goes first. */
void ttt_move_heading_show (TttMoveHeading *self, TttMatch *match, int step);

G_END_DECLS
