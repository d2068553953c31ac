/* The match with which practice begins: part of a real one, to be played on against Hard. */

#pragma once

#include "model/ttt-match.h"

G_BEGIN_DECLS

/* Takes the first @step moves of @match, which must leave it unfinished. A person of that match
 * plays @side, or the side to move for TTT_SIDE_NONE. */
TttMatch *ttt_practice_new_match (TttMatch *match, int step, TttSide side);

G_END_DECLS
