/* Joins a board to a game, for as long as it lives: the board shows the game, its squares play, and
 * the focus goes to where the next key press is wanted. */

#pragma once

#include "model/play/ttt-offers.h"
#include "ui/board/ttt-board.h"

G_BEGIN_DECLS

#define TTT_TYPE_PLAY_BOARD (ttt_play_board_get_type ())
G_DECLARE_FINAL_TYPE (TttPlayBoard, ttt_play_board, TTT, PLAY_BOARD, GObject)

/* @play_again takes the focus from @board shortly after a match ends. All three must outlive it. */
TttPlayBoard *ttt_play_board_new (TttOffers *offers, TttBoard *board, GtkWidget *play_again);

/* Gives the focus to whichever of the two should have it now. */
gboolean ttt_play_board_grab_focus (TttPlayBoard *self);

G_END_DECLS
