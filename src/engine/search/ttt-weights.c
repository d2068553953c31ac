#include "engine/search/ttt-weights.h"

/* Constant data is read from the program's file only when it is first used, so the other boards
 * never pay for this. Each row starts on a cache line. */
_Alignas(64) const TttWeights ttt_weights_learned = {
#include "../../../data/ultimate-weights.inc"
};
