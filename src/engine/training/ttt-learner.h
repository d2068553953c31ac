/* The network in floating point, and gradient descent on it. */

#pragma once

#include "engine/training/ttt-self-play.h"

G_BEGIN_DECLS

typedef struct _TttLearner TttLearner;

/* Starts from random weights. */
TttLearner *ttt_learner_new (GRand *rand);
void ttt_learner_free (TttLearner *self);

/* Takes one step of size @rate towards the values of @samples. Returns the mean squared error that
 * they had before it. */
float ttt_learner_step (TttLearner *self, const TttSample *samples, int n_samples, float rate);

/* Rounds the weights to the integers that the engine uses. */
void ttt_learner_get_weights (const TttLearner *self, TttWeights *weights);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TttLearner, ttt_learner_free)

G_END_DECLS
