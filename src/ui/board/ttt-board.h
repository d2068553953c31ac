/* The grid of buttons: shows a position, and reports a click. It is never mirrored.
 *
 * Signals:
 *   cell-activated (int cell)  by pointer or keyboard, whether or not the move is legal
 */

#pragma once

#include <gtk/gtk.h>

#include "engine/rules/ttt-position.h"

G_BEGIN_DECLS

typedef struct
{
  TttPosition *position;
  gboolean playable;       /* whether the side to move is invited to click */
  gboolean show_last_move; /* highlights it */
  TttSide suggested_side;  /* with a side here, its dashed mark is shown on the cell below */
  int suggested_cell;
  TttLines guides;
} TttScene;

#define TTT_TYPE_BOARD (ttt_board_get_type ())
G_DECLARE_FINAL_TYPE (TttBoard, ttt_board, TTT, BOARD, GtkWidget)

void ttt_board_show (TttBoard *self, const TttScene *scene);
/* Activates the square that lies where @digit does on a number pad, if the board is 3×3. */
gboolean ttt_board_activate_digit (TttBoard *self, int digit);

G_END_DECLS
