/* For the kinds of game alone. */

#pragma once

#include "model/play/ttt-game.h"

G_BEGIN_DECLS

/* Takes @rand. */
gpointer ttt_game_create (GType type, GRand *rand, TttPeople *people);
/* Takes @match and puts it on the board. Undo stops after its first @n_fixed moves. */
void ttt_game_take_match (TttGame *self, TttMatch *match, int n_fixed);
/* The same for a match that begins now, none of whose moves can be undone. */
void ttt_game_start_match (TttGame *self, TttMatch *match);
/* For when can_go_back() has another answer. */
void ttt_game_update_can_undo (TttGame *self);

G_END_DECLS
