/* The Helper: whether a move deserves a second look before it is played. */

#pragma once

#include "engine/rules/ttt-position.h"

G_BEGIN_DECLS

/* A win in one that a move overlooks. */
typedef struct
{
  TttSide side;   /* whose it is: the mover's if it is missed, the opponent's if it is allowed */
  int cell;       /* a square where it is won */
  TttLines lines; /* all that could be completed; on Ultimate, those within the small boards */
} TttSlip;

/* Whether the legal move @cell misses a win in one, or allows one that another move would not. If
 * so it fills @slip; a move that does both has missed a win. It is quick enough for any thread. */
gboolean ttt_helper_find_slip (const TttPosition *position, int cell, TttSlip *slip);

G_END_DECLS
