/* A button for each player, the hidden ones too, of whom one is chosen. Where there are more than
 * fit, a search finds the others.
 *
 * Signals:
 *   changed  another player is chosen, or the chosen one goes by another name
 */

#pragma once

#include <gtk/gtk.h>

#include "model/players/ttt-people.h"

G_BEGIN_DECLS

#define TTT_TYPE_PLAYER_LIST (ttt_player_list_get_type ())
G_DECLARE_FINAL_TYPE (TttPlayerList, ttt_player_list, TTT, PLAYER_LIST, GtkBox)

/* Call once. Whoever is playing alone is chosen at first. */
void ttt_player_list_set_people (TttPlayerList *self, TttPeople *people);

/* Under their name of today; NULL while there are no players. */
TttPlayer *ttt_player_list_get_chosen (TttPlayerList *self);
void ttt_player_list_choose (TttPlayerList *self, TttPlayer *player);

G_END_DECLS
