/* Changes to a player's name and face, which can be undone together. No match is touched: the
 * player keeps the earlier name, and matches under it stay theirs. */

#pragma once

#include "model/players/ttt-people.h"

G_BEGIN_DECLS

#define TTT_TYPE_PLAYERS_EDIT (ttt_players_edit_get_type ())
G_DECLARE_FINAL_TYPE (TttPlayersEdit, ttt_players_edit, TTT, PLAYERS_EDIT, GObject)

TttPlayersEdit *ttt_players_edit_new (TttPlayers *players);

/* Gives @person another @name. Where that is another player's, the two become that player, with
 * the better of each one's progress. */
void ttt_players_edit_rename (TttPlayersEdit *self, TttPlayer *person, TttPlayer *name);
/* Makes an earlier name a player of its own again, with what was played under it. */
void ttt_players_edit_separate (TttPlayersEdit *self, TttPlayer *earlier_name);
void ttt_players_edit_set_animal (TttPlayersEdit *self, TttPlayer *person, TttAnimal animal);
/* A hidden player is left out of the list until they play again. */
void ttt_players_edit_set_hidden (TttPlayersEdit *self, TttPlayer *person, gboolean hidden);

void ttt_players_edit_undo (TttPlayersEdit *self);

G_END_DECLS
