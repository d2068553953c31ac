#include "engine/training/ttt-self-play.h"

#include "engine/rules/ttt-state.h"
#include "engine/search/ttt-node.h"

/* Older samples were judged by a weaker network, so only the latest part of them is used. */
#define RECENT_SHARE 3
#define MAX_SAMPLES 3000000

#define MAX_RANDOM_OPENING 8

/* A search has the network judge bad moves too, so it must learn what follows from them. */
#define RANDOM_MOVE_CHANCE 0.08

/* How much of a position's value comes from the next one's, and not from its own search. */
#define HINDSIGHT 0.6f

struct _TttSelfPlay
{
  GRand *rand;
  TttSample *samples; /* a ring */
  gint64 n_samples;   /* ever made */
};

TttSelfPlay *
ttt_self_play_new (GRand *rand)
{
  TttSelfPlay *self = g_new0 (TttSelfPlay, 1);

  self->rand = rand;
  self->samples = g_new (TttSample, MAX_SAMPLES);

  return self;
}

void
ttt_self_play_free (TttSelfPlay *self)
{
  g_free (self->samples);
  g_free (self);
}

/* Any move that is not proved lost, or else @best. */
static const TttNode *
pick_random_move (TttSelfPlay *self, const TttNode *root, const TttNode *nodes, const TttNode *best)
{
  int choice = g_rand_int_range (self->rand, 0, root->n_children);
  const TttNode *move = &nodes[root->first_child + choice];

  return move->outlook == TTT_OUTLOOK_LOSS ? best : move;
}

static void
play_match (TttSelfPlay *self, TttGrower *grower, int n_expansions)
{
  TttUltimate board = TTT_ULTIMATE_INIT;
  TttSample match[TTT_MAX_CELLS];
  gboolean played_best[TTT_MAX_CELLS];
  int n_random = g_rand_int_range (self->rand, 1, MAX_RANDOM_OPENING + 1);
  int length = 0;

  for (int mover = 0; board.open != 0; mover = !mover)
    {
      TttNode root = { 0 };
      const TttNode *best;
      const TttNode *move;

      grower->next = 0;
      ttt_node_grow (&root, grower, &board, mover, n_expansions);
      move = best = ttt_node_get_best (&root, grower->nodes);

      /* The search never asks the network about a position with a win at once. */
      if (best->outlook == TTT_OUTLOOK_WIN && best->distance == 1)
        break;

      if (length < n_random || g_rand_double (self->rand) < RANDOM_MOVE_CHANCE)
        move = pick_random_move (self, &root, grower->nodes, best);

      played_best[length] = move == best && root.outlook == TTT_OUTLOOK_UNKNOWN;
      match[length++] = (TttSample){ board, mover, best->value };
      ttt_ultimate_play (&board, mover, move->block, move->square);
    }

  for (int i = length - 1; i >= 0; i--)
    {
      if (i + 1 < length && played_best[i])
        match[i].value += HINDSIGHT * (-match[i + 1].value - match[i].value);

      self->samples[self->n_samples++ % MAX_SAMPLES] = match[i];
    }
}

void
ttt_self_play_run (TttSelfPlay *self, const TttWeights *weights, int n_expansions, int n_samples)
{
  g_autoptr (TttNetwork) network = ttt_network_new (weights, ttt_kernel_get_best ());
  g_autofree TttNode *nodes = g_new (TttNode, n_expansions * TTT_MAX_CELLS);
  TttGrower grower = { .network = network, .nodes = nodes, .end = n_expansions * TTT_MAX_CELLS };
  gint64 goal = self->n_samples + n_samples;

  while (self->n_samples < goal)
    play_match (self, &grower, n_expansions);
}

const TttSample *
ttt_self_play_pick (TttSelfPlay *self)
{
  int n_recent = MIN (self->n_samples / RECENT_SHARE, MAX_SAMPLES);
  int age = g_rand_int_range (self->rand, 0, n_recent);

  return &self->samples[(self->n_samples - 1 - age) % MAX_SAMPLES];
}
