/* One button of the board. Its mark is not its child, since a band can lie between the two. */

#pragma once

#include <gtk/gtk.h>

#include "ui/board/ttt-mark.h"

G_BEGIN_DECLS

/* All that a square shows besides what its position says. */
typedef struct
{
  gboolean playable;
  gboolean pointed;     /* under the pointer, a finger or the keyboard's focus */
  gboolean highlighted; /* the move to look at */
  gboolean winning;     /* part of a winning line */
  gboolean gold;        /* whether such a line is gold */
  TttSide suggested;    /* whose dashed mark it shows, if anybody's */
  TttSide held;         /* whose faint mark waits on it, if anybody's */
  TttSide taken_back;   /* the same, for a move that was made here and taken back */
  gboolean example;     /* on a line that shows how to win */
  gboolean in_danger;
} TttSquareState;

#define TTT_TYPE_SQUARE (ttt_square_get_type ())
G_DECLARE_FINAL_TYPE (TttSquare, ttt_square, TTT, SQUARE, GtkButton)

GtkWidget *ttt_square_new (int cell, TttMark *mark);
int ttt_square_get_cell (TttSquare *self);
/* Where it can be hit, in its own coordinates: the gaps around it included. */
void ttt_square_set_reach (TttSquare *self, GdkRectangle reach);
/* Cheap where nothing has changed. */
void ttt_square_show (TttSquare *self, const TttPosition *position, const TttSquareState *state);

G_END_DECLS
