/* The match with which practice begins: part of a real one, played on against the computer. */

#pragma once

#include "model/ttt-match.h"

G_BEGIN_DECLS

/* Takes the first @step moves of @match, which must leave it unfinished. A person of that match
 * plays @side against the computer that they faced, or against Hard if they faced a person. For
 * TTT_SIDE_NONE they play the side to move, always against Hard. */
TttMatch *ttt_practice_new_match (TttMatch *match, int step, TttSide side);

G_END_DECLS
