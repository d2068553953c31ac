/* The loops that matter treat each unit on its own, so the compiler can use vectors of any width
 * without changing the order of any sum. The same seed gives the same weights with all of them. */

#include "engine/training/ttt-learner.h"

#include <string.h>

#ifdef __x86_64__
#define VECTORISED __attribute__ ((target_clones ("avx512f", "avx2", "default")))
#else
#define VECTORISED
#endif

/* The rows of the inputs come first, and then those of the outputs. */
#define N_ROWS (TTT_N_INPUTS + TTT_N_STAGES)

/* Adam: each weight moves by its recent mean gradient, over the root of the mean square. */
#define MEAN_DECAY 0.9f
#define SQUARE_DECAY 0.999f
#define TINY 1e-12f

#define WEIGHT_DECAY 0.05f
#define FIRST_SPREAD 0.05

struct _TttLearner
{
  _Alignas(64) float weights[N_ROWS][TTT_N_UNITS];
  float gradients[N_ROWS][TTT_N_UNITS];
  float means[N_ROWS][TTT_N_UNITS];
  float squares[N_ROWS][TTT_N_UNITS];
  float square_weight; /* of all the steps so far, in a mean square; it tends to 1 */
};

TttLearner *
ttt_learner_new (GRand *rand)
{
  TttLearner *self = g_aligned_alloc0 (1, sizeof (TttLearner), _Alignof(TttLearner));

  for (int row = 0; row < N_ROWS; row++)
    for (int i = 0; i < TTT_N_UNITS; i++)
      self->weights[row][i] = (float) g_rand_double_range (rand, -FIRST_SPREAD, FIRST_SPREAD);

  return self;
}

void
ttt_learner_free (TttLearner *self)
{
  g_aligned_free (self);
}

static int
list_facts (const TttSample *sample, TttFact *facts)
{
  int count = ttt_part_get_facts (ttt_part_of_turn (&sample->board, sample->mover), facts);

  for (int block = 0; block < 9; block++)
    count += ttt_part_get_facts (ttt_part_of_block (&sample->board, sample->mover, block),
                                 facts + count);

  return count;
}

/* Adds the gradient of the squared error of @sample, and returns that error. */
VECTORISED static float
study (TttLearner *self, const TttSample *sample)
{
  TttFact facts[10 * TTT_MAX_FACTS];
  int n_facts = list_facts (sample, facts);
  int output_row = TTT_N_INPUTS + ttt_weights_get_stage (&sample->board);
  float units[TTT_N_VIEWS][TTT_N_UNITS];
  float squares[TTT_N_UNITS] = { 0 }; /* summed over the views */
  float output = 0.0f;
  float value;
  float slope;

  for (int view = 0; view < TTT_N_VIEWS; view++)
    {
      float sums[TTT_N_UNITS] = { 0 };

      for (int fact = 0; fact < n_facts; fact++)
        for (int i = 0; i < TTT_N_UNITS; i++)
          sums[i] += self->weights[facts[fact].inputs[view]][i];

      for (int i = 0; i < TTT_N_UNITS; i++)
        {
          units[view][i] = CLAMP (sums[i], 0.0f, 1.0f);
          squares[i] += units[view][i] * units[view][i];
        }
    }

  for (int i = 0; i < TTT_N_UNITS; i++)
    output += squares[i] * self->weights[output_row][i];

  value = ttt_weights_squash (output);
  slope = (value - sample->value) / (1.0f + output * output);

  for (int i = 0; i < TTT_N_UNITS; i++)
    self->gradients[output_row][i] += slope * squares[i];

  for (int view = 0; view < TTT_N_VIEWS; view++)
    {
      float slopes[TTT_N_UNITS];

      for (int i = 0; i < TTT_N_UNITS; i++)
        slopes[i] = 2.0f * slope * self->weights[output_row][i] *
                    (units[view][i] < 1.0f ? units[view][i] : 0.0f);

      for (int fact = 0; fact < n_facts; fact++)
        for (int i = 0; i < TTT_N_UNITS; i++)
          self->gradients[facts[fact].inputs[view]][i] += slopes[i];
    }

  return (value - sample->value) * (value - sample->value);
}

VECTORISED static void
descend (TttLearner *self, float rate)
{
  self->square_weight += (1.0f - SQUARE_DECAY) * (1.0f - self->square_weight);

  for (int row = 0; row < N_ROWS; row++)
    {
      float limit = row < TTT_N_INPUTS ? (float) TTT_MAX_INPUT_WEIGHT / TTT_INPUT_ONE
                                       : (float) TTT_MAX_OUTPUT_WEIGHT / TTT_OUTPUT_ONE;
      float step = rate * sqrtf (self->square_weight);

      for (int i = 0; i < TTT_N_UNITS; i++)
        {
          /* TINY also keeps unused weights from fading into subnormal numbers, which are slow. */
          float gradient = self->gradients[row][i] + TINY;
          float mean = MEAN_DECAY * self->means[row][i] + (1.0f - MEAN_DECAY) * gradient;
          float square =
              SQUARE_DECAY * self->squares[row][i] + (1.0f - SQUARE_DECAY) * gradient * gradient;
          float weight = self->weights[row][i] * (1.0f - rate * WEIGHT_DECAY) -
                         step * mean / sqrtf (square + TINY);

          self->means[row][i] = mean;
          self->squares[row][i] = square;
          self->weights[row][i] = CLAMP (weight, -limit, limit);
        }
    }
}

float
ttt_learner_step (TttLearner *self, const TttSample *samples, int n_samples, float rate)
{
  float error = 0.0f;

  memset (self->gradients, 0, sizeof self->gradients);
  for (int i = 0; i < n_samples; i++)
    error += study (self, &samples[i]);
  descend (self, rate);

  return error / (float) n_samples;
}

void
ttt_learner_get_weights (const TttLearner *self, TttWeights *weights)
{
  for (int i = 0; i < TTT_N_UNITS; i++)
    {
      for (int input = 0; input < TTT_N_INPUTS; input++)
        weights->inputs[input][i] = (gint16) lrintf (self->weights[input][i] * TTT_INPUT_ONE);

      for (int stage = 0; stage < TTT_N_STAGES; stage++)
        weights->outputs[stage][i] =
            (gint16) lrintf (self->weights[TTT_N_INPUTS + stage][i] * TTT_OUTPUT_ONE);
    }
}
