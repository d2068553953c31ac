/* Makes a lesson's puzzles. */

#pragma once

#include "engine/lessons/ttt-lesson.h"

G_BEGIN_DECLS

/* Returns puzzle number @index, counted from 0, for the caller to clear. It is X's move. It has the
 * shape of none of the @earlier ones, and is no easier. This takes a few milliseconds. */
TttPuzzle
ttt_generator_make_puzzle (TttLesson lesson, GRand *rand, const TttPuzzle *earlier, int index);

G_END_DECLS
