/* Part of a real match, played on against the computer. It counts for nothing and keeps no record.
 * Undo stops where it began.
 *
 * Signals:
 *   done  it is over and they want to play again, which is for a real match to do
 */

#pragma once

#include "model/play/ttt-game.h"

G_BEGIN_DECLS

#define TTT_TYPE_PRACTICE (ttt_practice_get_type ())
G_DECLARE_FINAL_TYPE (TttPractice, ttt_practice, TTT, PRACTICE, TttGame)

/* Takes @rand. Begins after the first @step moves of @match, which must leave it unfinished. A
 * person of that match plays @side against the computer that they faced, or against Hard if they
 * faced a person. For TTT_SIDE_NONE they play the side to move, always against Hard. */
TttGame *ttt_practice_new (GRand *rand, TttPeople *people, TttMatch *match, int step, TttSide side);

G_END_DECLS
