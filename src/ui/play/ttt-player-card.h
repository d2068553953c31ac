/* A player's face, name, mark and wins, with pips in a series that has a goal. It lights up on
 * their turn, and when they have won. */

#pragma once

#include <gtk/gtk.h>

#include "model/play/ttt-game.h"

G_BEGIN_DECLS

#define TTT_TYPE_PLAYER_CARD (ttt_player_card_get_type ())
G_DECLARE_FINAL_TYPE (TttPlayerCard, ttt_player_card, TTT, PLAYER_CARD, GtkBox)

/* Where @score is NULL, the card has no wins and a dashed edge. */
void ttt_player_card_show (TttPlayerCard *self, TttGame *game, TttSide side, const TttScore *score);

G_END_DECLS
