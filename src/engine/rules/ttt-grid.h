/* The rules of the classic and 5×5 boards, on bitboards. Private to the engine. */

#pragma once

#include "engine/rules/ttt-types.h"

G_BEGIN_DECLS

#define TTT_GRID_MAX_CELLS 25
#define TTT_GRID_MAX_LINES 28

/* A set of cells: bit n stands for cell n. */
typedef guint32 TttCells;

typedef struct _TttGrid
{
  int size;
  int run; /* how many marks in a row win */
  TttCells all;
  int n_lines;
  const TttCells *lines; /* every run that wins */
} TttGrid;

extern const TttGrid ttt_grid_classic;
extern const TttGrid ttt_grid_five;

static inline TttCells
ttt_cells_of (int cell)
{
  return (TttCells) 1 << cell;
}

/* @cells must not be empty. */
static inline int
ttt_cells_first (TttCells cells)
{
  return __builtin_ctz (cells);
}

gboolean ttt_grid_has_line (const TttGrid *self, TttCells marks);
/* The lines that @marks fill. Five in a row is one line, not two runs of four. */
TttLines ttt_grid_get_filled_lines (const TttGrid *self, TttCells marks);
/* The lines through @cell that hold none of @obstacles. */
TttLines ttt_grid_get_lines_through (const TttGrid *self, int cell, TttCells obstacles);
/* How much @cell would do for @marks: each open line counts, and double for each mark in it. */
int ttt_grid_weigh_cell (const TttGrid *self, int cell, TttCells marks, TttCells obstacles);

/* Does nothing if @lines is full, or has @line already. */
void ttt_lines_add (TttLines *lines, TttLine line);

G_END_DECLS
