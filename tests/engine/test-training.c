#include "engine/search/ttt-network.h"
#include "engine/training/ttt-learner.h"

#define N_SAMPLES 64
#define N_STEPS 12

/* One small round of training, with its errors before and after. */
typedef struct
{
  TttLearner *learner;
  TttWeights *weights;
  TttSample samples[N_SAMPLES];
  float errors[N_STEPS];
} Round;

static void
round_clear (Round *round)
{
  ttt_learner_free (round->learner);
  g_free (round->weights);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Round, round_clear)

static Round
train (guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (TttSelfPlay) self_play = ttt_self_play_new (rand);
  Round round = { .learner = ttt_learner_new (rand), .weights = g_new (TttWeights, 1) };

  ttt_learner_get_weights (round.learner, round.weights);
  ttt_self_play_run (self_play, round.weights, 5, 4 * N_SAMPLES);

  for (int i = 0; i < N_SAMPLES; i++)
    round.samples[i] = *ttt_self_play_pick (self_play);
  for (int i = 0; i < N_STEPS; i++)
    round.errors[i] = ttt_learner_step (round.learner, round.samples, N_SAMPLES, 0.003f);

  ttt_learner_get_weights (round.learner, round.weights);

  return round;
}

static void
test_seed_decides (void)
{
  g_auto (Round) first = train (1);
  g_auto (Round) again = train (1);
  g_auto (Round) other = train (2);

  g_assert_cmpmem (first.weights, sizeof (TttWeights), again.weights, sizeof (TttWeights));
  g_assert_cmpint (memcmp (first.weights, other.weights, sizeof (TttWeights)), !=, 0);
}

static void
test_learns_what_the_engine_plays (void)
{
  g_auto (Round) round = train (1);
  g_autoptr (TttNetwork) network = ttt_network_new (round.weights, ttt_kernel_get_best ());

  g_assert_cmpfloat (round.errors[N_STEPS - 1], <, round.errors[0] / 2);

  /* Given the engine's values as its targets, the learner finds only the error of rounding. */
  for (TttSample *sample = round.samples; sample < round.samples + N_SAMPLES; sample++)
    sample->value = ttt_network_judge (network, &sample->board, sample->mover);

  g_assert_cmpfloat (sqrtf (ttt_learner_step (round.learner, round.samples, N_SAMPLES, 0)), <,
                     0.02f);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/training/seed-decides", test_seed_decides);
  g_test_add_func ("/training/learns-what-the-engine-plays", test_learns_what_the_engine_plays);

  return g_test_run ();
}
