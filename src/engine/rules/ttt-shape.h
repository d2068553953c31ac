/* What a position is to the side to move, however the board is turned or mirrored. */

#pragma once

#include "engine/rules/ttt-position.h"

G_BEGIN_DECLS

#define TTT_N_SYMMETRIES 8

/* The key is a string with a character for each cell: 'm' for a mark of the side to move, 't' for
 * one of theirs, '.' for a legal move and '-' for any other. Of the eight ways to read the board,
 * it is the one that sorts first. Once the match is over, 'm' is X. */
typedef struct
{
  char key[TTT_MAX_CELLS + 1];
} TttShape;

TttShape ttt_position_get_shape (const TttPosition *position);
gboolean ttt_position_has_same_shape (const TttPosition *position, const TttPosition *other);

/* Where @cell lies after one of the rotations and mirrors. Symmetry 0 moves nothing. */
int ttt_position_map_cell (const TttPosition *position, int symmetry, int cell);

G_END_DECLS
