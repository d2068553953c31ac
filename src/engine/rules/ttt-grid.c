#include "engine/rules/ttt-grid.h"

#define RUN_OF_3(from, step) ((1u | 1u << (step) | 1u << 2 * (step)) << (from))
#define RUN_OF_4(from, step) (RUN_OF_3 (from, step) | 1u << ((from) + 3 * (step)))

static const TttCells classic_lines[] = {
  RUN_OF_3 (0, 1), RUN_OF_3 (3, 1), RUN_OF_3 (6, 1), /* rows */
  RUN_OF_3 (0, 3), RUN_OF_3 (1, 3), RUN_OF_3 (2, 3), /* columns */
  RUN_OF_3 (0, 4), RUN_OF_3 (2, 2),                  /* diagonals */
};

/* The two runs that make up five in a row. */
#define RUNS_OF_5(from, step) RUN_OF_4 (from, step), RUN_OF_4 ((from) + (step), step)

static const TttCells five_lines[TTT_GRID_MAX_LINES] = {
  RUNS_OF_5 (0, 1),  RUNS_OF_5 (5, 1), RUNS_OF_5 (10, 1), RUNS_OF_5 (15, 1),
  RUNS_OF_5 (20, 1), RUNS_OF_5 (0, 5), RUNS_OF_5 (1, 5),  RUNS_OF_5 (2, 5),
  RUNS_OF_5 (3, 5),  RUNS_OF_5 (4, 5), RUNS_OF_5 (0, 6),  RUNS_OF_5 (4, 4),
  RUN_OF_4 (1, 6),   RUN_OF_4 (5, 6),  RUN_OF_4 (3, 4),   RUN_OF_4 (9, 4),
};

const TttGrid ttt_grid_classic = {
  .size = 3,
  .run = 3,
  .all = (1u << 9) - 1,
  .n_lines = G_N_ELEMENTS (classic_lines),
  .lines = classic_lines,
};

const TttGrid ttt_grid_five = {
  .size = 5,
  .run = 4,
  .all = (1u << 25) - 1,
  .n_lines = G_N_ELEMENTS (five_lines),
  .lines = five_lines,
};

static TttLine
line_of (TttCells cells)
{
  return (TttLine){ ttt_cells_first (cells), g_bit_nth_msf (cells, -1) };
}

gboolean
ttt_grid_has_line (const TttGrid *self, TttCells marks)
{
  for (int i = 0; i < self->n_lines; i++)
    if ((self->lines[i] & ~marks) == 0)
      return TRUE;

  return FALSE;
}

TttLines
ttt_grid_get_filled_lines (const TttGrid *self, TttCells marks)
{
  TttLines filled = { 0 };

  for (int i = 0; i < self->n_lines; i++)
    {
      TttCells cells = self->lines[i];

      if (cells & ~marks)
        continue;

      /* Lines that cross share one cell, so two that share more lie along each other. */
      for (int j = 0; j < self->n_lines; j++)
        if ((self->lines[j] & ~marks) == 0 && __builtin_popcount (self->lines[j] & cells) > 1)
          cells |= self->lines[j];

      ttt_lines_add (&filled, line_of (cells));
    }

  return filled;
}

TttLines
ttt_grid_get_lines_through (const TttGrid *self, int cell, TttCells obstacles)
{
  TttLines through = { 0 };

  for (int i = 0; i < self->n_lines; i++)
    if ((self->lines[i] & ttt_cells_of (cell)) && !(self->lines[i] & obstacles))
      ttt_lines_add (&through, line_of (self->lines[i]));

  return through;
}

int
ttt_grid_weigh_cell (const TttGrid *self, int cell, TttCells marks, TttCells obstacles)
{
  int weight = 0;

  for (int i = 0; i < self->n_lines; i++)
    if ((self->lines[i] & ttt_cells_of (cell)) && !(self->lines[i] & obstacles))
      weight += 1 << __builtin_popcount (self->lines[i] & marks);

  return weight;
}

void
ttt_lines_add (TttLines *lines, TttLine line)
{
  for (int i = 0; i < lines->count; i++)
    if (lines->lines[i].from == line.from && lines->lines[i].to == line.to)
      return;

  if (lines->count < TTT_MAX_LINES)
    lines->lines[lines->count++] = line;
}
