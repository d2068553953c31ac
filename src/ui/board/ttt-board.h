/* The grid of buttons in its tray: shows a scene, and reports a click. It is never mirrored.
 *
 * Signals:
 *   cell-activated (int cell)  by pointer, finger or keyboard, whether or not the move is legal
 */

#pragma once

#include <gtk/gtk.h>

#include "ui/board/ttt-scene.h"

G_BEGIN_DECLS

#define TTT_TYPE_BOARD (ttt_board_get_type ())
G_DECLARE_FINAL_TYPE (TttBoard, ttt_board, TTT, BOARD, GtkWidget)

/* Shows @scene at once. The board never guesses what has happened: the next three tell it. */
void ttt_board_show (TttBoard *self, const TttScene *scene);
/* The last move on show has just been made: its mark draws itself in, and then whatever it won. */
void ttt_board_animate_move (TttBoard *self);
/* The position on show is a new turn. On Ultimate, a focus that the lit boards have left goes to a
 * square that can be played. */
void ttt_board_begin_turn (TttBoard *self);
/* Says no to a move on @cell: the square shakes its head, and the lit boards glow. */
void ttt_board_refuse (TttBoard *self, int cell);
/* Activates the square that lies where @digit does on a number pad, if the board is 3×3. */
gboolean ttt_board_activate_digit (TttBoard *self, int digit);
/* For pointing at it. It lasts until a scene of another variant is shown. */
GtkWidget *ttt_board_get_square (TttBoard *self, int cell);
/* For a board that is mostly watched, and gives way to the controls in a small window. */
void ttt_board_allow_small_squares (TttBoard *self);

G_END_DECLS
