/* Trains the network for Ultimate from nothing, and writes its weights as a C initialiser.
 *
 * Each round plays matches with the weights so far, and then learns from the latest positions.
 */

#include <locale.h>
#include <stdlib.h>
#include <time.h>

#include "engine/training/ttt-learner.h"

#define DEFAULT_SEED 1
#define DEFAULT_ROUNDS 2400
#define N_REPORTS 50

#define SAMPLES_IN_A_ROUND 20000
#define STEPS_IN_A_ROUND 80
#define SAMPLES_IN_A_STEP 1024

/* From the first round to the last, the search deepens and the steps shrink to nothing. */
#define FIRST_EXPANSIONS 10
#define LAST_EXPANSIONS 70
#define FIRST_RATE 0.0015f

/* Returns the mean squared error. */
static double
learn (TttLearner *learner, TttSelfPlay *self_play, float rate)
{
  double error = 0.0;

  for (int step = 0; step < STEPS_IN_A_ROUND; step++)
    {
      TttSample samples[SAMPLES_IN_A_STEP];

      for (int i = 0; i < SAMPLES_IN_A_STEP; i++)
        samples[i] = *ttt_self_play_pick (self_play);

      error += (double) ttt_learner_step (learner, samples, SAMPLES_IN_A_STEP, rate);
    }

  return error / STEPS_IN_A_ROUND;
}

static void
train (TttWeights *weights, int seed, int n_rounds)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (TttLearner) learner = ttt_learner_new (rand);
  g_autoptr (TttSelfPlay) self_play = ttt_self_play_new (rand);

  g_print ("     round  expansions    error  CPU seconds\n");
  ttt_learner_get_weights (learner, weights);

  for (int round = 1; round <= n_rounds; round++)
    {
      float progress = (float) (round - 1) / (float) n_rounds;
      int n_expansions = FIRST_EXPANSIONS + (int) (progress * (LAST_EXPANSIONS - FIRST_EXPANSIONS));
      double error;

      ttt_self_play_run (self_play, weights, n_expansions, SAMPLES_IN_A_ROUND);
      error = learn (learner, self_play, FIRST_RATE * (1.0f - progress));
      ttt_learner_get_weights (learner, weights);

      if (round % MAX (n_rounds / N_REPORTS, 1) == 0)
        g_print ("%5d/%-5d %10d %8.5f %12.0f\n", round, n_rounds, n_expansions, error,
                 (double) clock () / CLOCKS_PER_SEC);
    }
}

static void
append_rows (GString *text, const char *name, const gint16 (*rows)[TTT_N_UNITS], int n_rows)
{
  g_string_append_printf (text, ".%s = {\n", name);

  for (int row = 0; row < n_rows; row++)
    {
      for (int i = 0; i < TTT_N_UNITS; i++)
        g_string_append_printf (text, "%c%d", i == 0 ? '{' : ',', rows[row][i]);
      g_string_append (text, "},\n");
    }

  g_string_append (text, "},\n");
}

static gboolean
save (const TttWeights *weights, const char *path, int seed, int n_rounds, GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, "/* A TttWeights, made by `./dev train --seed %d --rounds %d`. */\n", seed,
                   n_rounds);
  append_rows (text, "inputs", weights->inputs, TTT_N_INPUTS);
  append_rows (text, "outputs", weights->outputs, TTT_N_STAGES);

  return g_file_set_contents (path, text->str, text->len, error);
}

static int
fail (const char *message)
{
  g_printerr ("train: %s\n", message);

  return EXIT_FAILURE;
}

int
main (int argc, char **argv)
{
  int seed = DEFAULT_SEED;
  int n_rounds = DEFAULT_ROUNDS;
  const GOptionEntry options[] = {
    { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "Start from this seed", "N" },
    { "rounds", 0, 0, G_OPTION_ARG_INT, &n_rounds, "Play and learn this many times", "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("FILE");
  g_autofree TttWeights *weights = g_new (TttWeights, 1);
  g_autoptr (GError) error = NULL;

  setlocale (LC_CTYPE, "");
  g_option_context_add_main_entries (context, options, NULL);

  if (!g_option_context_parse (context, &argc, &argv, &error))
    return fail (error->message);
  if (argc != 2)
    return fail ("name one file to write the weights to");
  if (n_rounds < 1)
    return fail ("--rounds must be at least 1");

  train (weights, seed, n_rounds);

  return save (weights, argv[1], seed, n_rounds, &error) ? EXIT_SUCCESS : fail (error->message);
}
