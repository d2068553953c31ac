/* Whether Buddy and the Helper give a fair match, and whether a loss has a slip to learn from.
 * docs/buddy.md has the method and the figures. */

#include <math.h>
#include <stdlib.h>

#include "engine/coach/ttt-debrief.h"
#include "engine/search/ttt-buddy.h"
#include "engine/search/ttt-computer.h"
#include "scripts.h"

#define SEED 12

/* A script meets Buddy in runs, each from the first step. */
#define MATCHES_TO_SETTLE 10
#define MATCHES_TO_COUNT 40

/* Most of a second on one core, as work, so that a busy machine does not weaken the last step. */
#define HARD_EXPANSIONS 700000

typedef struct
{
  int n;
  double sum;
  double sum_of_squares;
} Sample;

/* A script, or else Buddy, or with neither Easy. */
typedef struct
{
  const Script *script;
  gboolean has_helper;
  int step;
  Sample *slips; /* if not NULL, gains for each loss whether Find a Better Move opens on a slip */
} Contestant;

typedef enum
{
  LOSS,
  DRAW,
  WIN,
} Result;

/* There are fewer matches where they are slow. */
static const struct
{
  const char *name;
  int n_runs; /* of a script against Buddy */
  int n_helper_matches;
  double most_helped_losses; /* in per cent */
  int n_slip_runs;
  double fewest_with_slip;                     /* of the losses, in per cent */
  int n_step_matches[TTT_BUDDY_LAST_STEP - 1]; /* from the second step */
} boards[] = {
  { "classic",
    200,
    10000,
    100,
    200,
    90,
    { 20000, 20000, 20000, 20000, 20000, 20000, 20000, 20000, 20000, 20000, 20000 } },
  { "five",
    40,
    10000,
    55,
    40,
    90,
    { 2000, 2000, 2000, 2000, 2000, 2000, 2000, 2000, 2000, 2000, 200 } },
  { "ultimate",
    20,
    100,
    100,
    6,
    0,
    { 2000, 2000, 2000, 2000, 2000, 2000, 1000, 1000, 400, 200, 24 } },
};
TTT_ASSERT_EACH_VARIANT (boards);

static char *only_board;
static char *only_part;
static int only_step;
static double scale = 1.0;
static gboolean missed;

static void
sample_add (Sample *self, double value)
{
  self->n++;
  self->sum += value;
  self->sum_of_squares += value * value;
}

/* Prints the mean as a percentage with its 95% interval, and notes if it lies outside the range. */
static void
report (const char *what, const Sample *sample, double low, double high)
{
  double mean = sample->sum / sample->n;
  double variance = MAX (sample->sum_of_squares - sample->sum * mean, 0.0) / (sample->n - 1);
  gboolean is_within = 100 * mean >= low && 100 * mean <= high;

  g_print ("  %s %5.1f%% +- %4.1f", what, 100 * mean, 196 * sqrt (variance / sample->n));
  if (!is_within)
    g_print (" MISSES %.0f to %.0f%%", low, high);

  missed |= !is_within;
}

static int
choose (Contestant who, const TttPosition *position, GRand *rand)
{
  const TttEffort effort = { .rand = rand, .n_expansions = HARD_EXPANSIONS };

  if (who.has_helper)
    return script_choose_with_helper (who.script, position, rand);
  if (who.script != NULL)
    return script_choose (who.script, position, rand);
  if (who.step != 0)
    return ttt_buddy_choose (position, who.step, &effort);

  return ttt_computer_choose (position, TTT_LEVEL_EASY, &effort);
}

static gboolean
opens_on_slip (const GPtrArray *positions)
{
  const TttEffort effort = { .n_expansions = TTT_COACH_WORK };
  TttDebrief debrief = { .n_moves = (int) positions->len - 1 };
  TttTeachings found;

  for (int step = 0; step <= debrief.n_moves; step++)
    debrief.positions[step] = positions->pdata[step];
  found = ttt_debrief_search_teachings (&debrief, &effort);

  return found.count > 0 && found.teachings[0].slip.kind != TTT_SLIP_NONE;
}

/* The result for @x, who opens the matches of even @number. */
static Result
play (TttVariant variant, Contestant x, Contestant o, int number, GRand *rand)
{
  g_autoptr (GPtrArray) positions =
      g_ptr_array_new_with_free_func ((GDestroyNotify) ttt_position_unref);
  TttPosition *position = ttt_position_new (variant, number % 2 ? TTT_SIDE_O : TTT_SIDE_X);

  g_ptr_array_add (positions, position);

  while (!ttt_position_is_over (position))
    {
      Contestant mover = ttt_position_get_turn (position) == TTT_SIDE_X ? x : o;

      position = ttt_position_play (position, choose (mover, position, rand));
      g_ptr_array_add (positions, position);
    }

  if (ttt_position_get_winner (position) == TTT_SIDE_NONE)
    return DRAW;
  if (ttt_position_get_winner (position) == TTT_SIDE_X)
    return WIN;

  if (x.slips != NULL)
    sample_add (x.slips, opens_on_slip (positions));

  return LOSS;
}

/* Scaled, and even so that both open equally often. */
static int
count_matches (int usual)
{
  return 2 * MAX (1, (int) (usual * scale / 2));
}

/* How often @x has the @wanted result. */
static Sample
measure_result (TttVariant variant, Contestant x, Contestant o, Result wanted, int n, GRand *rand)
{
  Sample sample = { 0 };

  for (int i = 0; i < count_matches (n); i++)
    sample_add (&sample, play (variant, x, o, i, rand) == wanted);

  return sample;
}

static void
measure_first_step (TttVariant variant, GRand *rand)
{
  const Contestant beginner = { .script = &script_beginner };
  Sample easy = measure_result (variant, beginner, (Contestant){ 0 }, WIN, 4000, rand);
  Sample buddy = measure_result (variant, beginner, (Contestant){ .step = 1 }, WIN, 4000, rand);

  g_print ("  beginner, %d matches:", easy.n);
  report ("beats Easy", &easy, 0, 100);
  report ("beats step 1", &buddy, 100 * easy.sum / easy.n - 5, 100);
  g_print ("\n");
}

static void
measure_steps (TttVariant variant, GRand *rand)
{
  for (int step = TTT_BUDDY_FIRST_STEP + 1; step <= TTT_BUDDY_LAST_STEP; step++)
    {
      const Contestant upper = { .step = step };
      const Contestant lower = { .step = step - 1 };
      Sample score = { 0 };

      if (only_step != 0 && step != only_step)
        continue;

      g_rand_set_seed (rand, SEED + step);
      for (int i = 0; i < count_matches (boards[variant].n_step_matches[step - 2]); i++)
        sample_add (&score, play (variant, upper, lower, i, rand) / 2.0);

      g_print ("  step %2d against %2d, %5d matches:", step, step - 1, score.n);
      report ("scores", &score, 50, 85);
      g_print ("\n");
    }
}

/* One run, in which Buddy follows the results as it does in the game. */
static void
meet_buddy (TttVariant variant, Contestant script, int tally[3], Sample *steps, GRand *rand)
{
  Contestant buddy = { .step = TTT_BUDDY_FIRST_STEP };
  int draws = 0;

  for (int i = 0; i < MATCHES_TO_SETTLE + MATCHES_TO_COUNT; i++)
    {
      Result result = play (variant, script, buddy, i, rand);

      if (i >= MATCHES_TO_SETTLE)
        {
          tally[result]++;
          sample_add (steps, buddy.step);
        }

      draws = result == DRAW ? draws + 1 : 0;
      if (result == WIN)
        buddy.step = MIN (buddy.step + 1, TTT_BUDDY_LAST_STEP);
      else if (draws % 2 == 0)
        buddy.step = MAX (buddy.step - 1, TTT_BUDDY_FIRST_STEP);
    }
}

static void
measure_scripts (TttVariant variant, GRand *rand)
{
  static const Script *const scripts[] = { &script_beginner, &script_learner, &script_careful };

  for (gsize i = 0; i < G_N_ELEMENTS (scripts); i++)
    {
      Sample wins = { 0 };
      Sample losses = { 0 };
      Sample steps = { 0 };

      /* The matches of a run depend on each other, so it is the runs that are sampled. */
      for (int run = 0; run < count_matches (boards[variant].n_runs); run++)
        {
          int tally[3] = { 0 };

          meet_buddy (variant, (Contestant){ .script = scripts[i] }, tally, &steps, rand);
          sample_add (&wins, (double) tally[WIN] / MATCHES_TO_COUNT);
          sample_add (&losses, (double) tally[LOSS] / MATCHES_TO_COUNT);
        }

      g_print ("  %-8s against Buddy, %d matches:", scripts[i]->name, steps.n);
      report ("wins", &wins, 25, 60);
      report ("loses", &losses, 0, 55);
      g_print ("  at step %.1f\n", steps.sum / steps.n);
    }
}

static void
measure_helper (TttVariant variant, GRand *rand)
{
  const Contestant careful = { .script = &script_careful };
  const Contestant alone = { .script = &script_beginner };
  const Contestant helped = { .script = &script_beginner, .has_helper = TRUE };
  int n = boards[variant].n_helper_matches;
  Sample without = measure_result (variant, alone, careful, LOSS, n, rand);
  Sample with = measure_result (variant, helped, careful, LOSS, n, rand);

  g_print ("  beginner against careful, %d matches:", with.n);
  report ("loses", &without, 0, 100);
  report ("with the Helper", &with, 0, boards[variant].most_helped_losses);
  g_print ("\n");
}

static void
measure_slips (TttVariant variant, GRand *rand)
{
  Sample slips = { 0 };
  Sample steps = { 0 };
  int tally[3] = { 0 };

  for (int run = 0; run < count_matches (boards[variant].n_slip_runs); run++)
    meet_buddy (variant, (Contestant){ .script = &script_beginner, .slips = &slips }, tally, &steps,
                rand);

  g_print ("  beginner against Buddy, %d losses:", slips.n);
  report ("open on a slip", &slips, boards[variant].fewest_with_slip, 100);
  g_print ("\n");
}

static const struct
{
  const char *name;
  void (*measure) (TttVariant variant, GRand *rand);
} parts[] = {
  { "first", measure_first_step }, { "scripts", measure_scripts }, { "helper", measure_helper },
  { "slips", measure_slips },      { "steps", measure_steps },
};

static gboolean
is_wanted (const char *only, const char *name)
{
  return only == NULL || g_str_equal (only, name);
}

int
main (int argc, char **argv)
{
  const GOptionEntry entries[] = {
    { "board", 0, 0, G_OPTION_ARG_STRING, &only_board, "Only classic, five or ultimate", "NAME" },
    { "part", 0, 0, G_OPTION_ARG_STRING, &only_part, "Only first, scripts, helper, slips or steps",
      "NAME" },
    { "step", 0, 0, G_OPTION_ARG_INT, &only_step, "Of the steps, only this one", "2..12" },
    { "scale", 0, 0, G_OPTION_ARG_DOUBLE, &scale, "Multiply the number of matches", "FACTOR" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GError) error = NULL;
  int n_measured = 0;

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error))
    {
      g_printerr ("%s\n", error->message);
      return EXIT_FAILURE;
    }
  if (only_step != 0 && (only_step <= TTT_BUDDY_FIRST_STEP || only_step > TTT_BUDDY_LAST_STEP))
    {
      g_printerr ("The step must be from 2 to %d\n", TTT_BUDDY_LAST_STEP);
      return EXIT_FAILURE;
    }

  for (TttVariant variant = 0; variant < TTT_N_VARIANTS; variant++)
    for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
      if (is_wanted (only_board, boards[variant].name) && is_wanted (only_part, parts[i].name))
        {
          g_autoptr (GRand) rand = g_rand_new_with_seed (SEED);

          g_print ("%s, %s\n", boards[variant].name, parts[i].name);
          parts[i].measure (variant, rand);
          n_measured++;
        }

  if (n_measured == 0)
    g_printerr ("There is no such board or part; see --help\n");

  return missed || n_measured == 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}
