/* The shape of the network for Ultimate, and what it has learned. Private to the engine.
 *
 * In each view, the weights of the inputs add up to a sum for each unit. A sum is clamped to the
 * range from 0 to 1 and squared. The output weights then add up all the units of all the views.
 */

#pragma once

#include <math.h>

#include "engine/search/ttt-features.h"

G_BEGIN_DECLS

#define TTT_N_UNITS 64
#define TTT_N_STAGES 9

/* The integers that stand for 1. */
#define TTT_INPUT_ONE 255
#define TTT_OUTPUT_ONE 1024

/* Within these, no sum overflows: a position has at most 100 facts. */
#define TTT_MAX_INPUT_WEIGHT 327
#define TTT_MAX_OUTPUT_WEIGHT (4 * TTT_OUTPUT_ONE)

typedef struct
{
  gint16 inputs[TTT_N_INPUTS][TTT_N_UNITS];
  gint16 outputs[TTT_N_STAGES][TTT_N_UNITS];
} TttWeights;

/* What `./dev train` made. */
extern const TttWeights ttt_weights_learned;

/* Each stage of an unfinished match has its own output weights. */
static inline int
ttt_weights_get_stage (const TttUltimate *board)
{
  return 9 - __builtin_popcount (board->open);
}

/* Turns the network's output into a value, between -1 for a loss and 1 for a win. A square root,
 * unlike tanh (), is the same to the last bit in every C library. */
static inline float
ttt_weights_squash (float output)
{
  return output / sqrtf (1.0f + output * output);
}

G_END_DECLS
