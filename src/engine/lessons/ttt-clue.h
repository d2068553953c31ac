/* The point of a move, and the lines that show it to a player who does not read. */

#pragma once

#include "engine/lessons/ttt-puzzle.h"

G_BEGIN_DECLS

/* What a move plainly does. It makes no claim about who wins in the end. */
typedef enum
{
  TTT_POINT_NONE,        /* nothing; a hint's lines only lead the eye */
  TTT_POINT_WINS,        /* fills the mover's lines, and wins the match */
  TTT_POINT_STOPS_LINE,  /* takes the square where the opponent's lines would win the match */
  TTT_POINT_TWO_WAYS,    /* grids: leaves the mover two or more squares to win on */
  TTT_POINT_THREATENS,   /* grids: leaves the mover's lines one mark short */
  TTT_POINT_STOPS_TRAP,  /* grids: spoils the opponent's lines, which were to be two ways to win */
  TTT_POINT_WINS_BOARD,  /* Ultimate: fills the mover's lines, and wins a small board */
  TTT_POINT_SAVES_BOARD, /* Ultimate: takes the square where the opponent's would win one */
  TTT_POINT_KEEPS_AWAY,  /* Ultimate: leaves the opponent no way to finish their lines next */
  TTT_POINT_SENDS,       /* Ultimate: sends the opponent to the target; it has no lines */
  TTT_POINT_FREES,       /* Ultimate: lets the opponent choose a small board; it has no lines */
} TttPoint;

typedef struct
{
  int cell;
  TttLines lines;
  TttSide side; /* whose lines they are */
  TttPoint point;
  int target; /* for TTT_POINT_SENDS: a block, to be linked to the cell */
} TttClue;

/* A right move, and the lines that lead the eye to it. A move that is to send somebody has its
 * target instead, and only a better move on Ultimate may have neither. */
TttClue ttt_clue_for_hint (const TttPuzzle *puzzle);
/* What the right move @cell achieves. There may be no line to show. */
TttClue ttt_clue_for_solution (const TttPuzzle *puzzle, int cell);
/* What the legal move @cell does, where no goal says what to look for. */
TttClue ttt_clue_for_move (const TttPosition *position, int cell);

G_END_DECLS
