/* The lines that show the point of a move, for a player who does not read. */

#pragma once

#include "engine/lessons/ttt-puzzle.h"

G_BEGIN_DECLS

typedef struct
{
  int cell;
  TttLines lines;
  TttSide side; /* whose lines they are */
} TttClue;

/* A right move, and the lines that lead the eye to it. Only a better move on Ultimate may have
 * none. */
TttClue ttt_clue_for_hint (const TttPuzzle *puzzle);
/* What the right move @cell achieves. There may be no line to show. */
TttClue ttt_clue_for_solution (const TttPuzzle *puzzle, int cell);
/* The lines that the legal move @cell fills, blocks or all but fills, if there are any. */
TttClue ttt_clue_for_move (const TttPosition *position, int cell);

G_END_DECLS
