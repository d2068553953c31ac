/* A player's face as a button, which opens the chooser.
 *
 * Write-only properties:
 *   players  the TttPeople to choose from; set once
 *   text     its accessible name and tooltip, by default "Choose player"
 *
 * Signals:
 *   chosen (TttPlayer *player)
 */

#pragma once

#include <gtk/gtk.h>

#include "model/players/ttt-people.h"

G_BEGIN_DECLS

#define TTT_TYPE_PLAYER_BUTTON (ttt_player_button_get_type ())
G_DECLARE_FINAL_TYPE (TttPlayerButton, ttt_player_button, TTT, PLAYER_BUTTON, GtkButton)

/* Whose face it shows. The owner sets it, since choosing does not. */
void ttt_player_button_set_player (TttPlayerButton *self, TttPlayer *player);
/* While there is no player: shows the face that a newcomer is to have. */
void ttt_player_button_set_animal (TttPlayerButton *self, TttAnimal animal);

G_END_DECLS
