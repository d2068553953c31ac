/* Plays matches of Ultimate against itself, and keeps the latest positions to learn from. */

#pragma once

#include "engine/search/ttt-weights.h"

G_BEGIN_DECLS

typedef struct
{
  TttUltimate board;
  int mover;
  float value; /* what the network should say of it */
} TttSample;

typedef struct _TttSelfPlay TttSelfPlay;

/* Borrows @rand. */
TttSelfPlay *ttt_self_play_new (GRand *rand);
void ttt_self_play_free (TttSelfPlay *self);

/* Plays whole matches, at @n_expansions a move, until they have given @n_samples. */
void
ttt_self_play_run (TttSelfPlay *self, const TttWeights *weights, int n_expansions, int n_samples);

/* One of the samples that it still has, at random. */
const TttSample *ttt_self_play_pick (TttSelfPlay *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TttSelfPlay, ttt_self_play_free)

G_END_DECLS
