#include "engine/rules/ttt-state.h"
#include "engine/search/ttt-network.h"

typedef void (*CheckFunc) (const TttState *state, gpointer data);

static void
for_each_random_state (int n_matches, CheckFunc check, gpointer data)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < n_matches; i++)
    for (TttState state = ttt_state_start (TTT_VARIANT_ULTIMATE, i % 2 ? TTT_SIDE_X : TTT_SIDE_O);
         state.turn != TTT_SIDE_NONE;)
      {
        int moves[TTT_MAX_CELLS];
        int n_moves = ttt_state_get_legal_moves (&state, moves);

        check (&state, data);
        state = ttt_state_play (&state, moves[g_rand_int_range (rand, 0, n_moves)]);
      }
}

static float
judge (TttNetwork *network, const TttState *state)
{
  return ttt_network_judge (network, &state->ultimate, ttt_side_index (state->turn));
}

static TttNetwork *
new_network (void)
{
  return ttt_network_new (&ttt_weights_learned, ttt_kernel_get_best ());
}

static void
assert_networks_agree (const TttState *state, gpointer data)
{
  TttNetwork **networks = data;

  g_assert_cmpfloat (judge (networks[0], state), ==, judge (networks[1], state));
}

static gboolean
skip_without_vectors (void)
{
  if (ttt_kernel_get_best () == &ttt_kernel_portable)
    g_test_skip ("This processor has only the portable kernel");

  return ttt_kernel_get_best () == &ttt_kernel_portable;
}

static void
test_kernels_agree_on_positions (void)
{
  g_autoptr (TttNetwork) best = new_network ();
  g_autoptr (TttNetwork) portable = ttt_network_new (&ttt_weights_learned, &ttt_kernel_portable);

  if (!skip_without_vectors ())
    for_each_random_state (20, assert_networks_agree, (TttNetwork *[]){ best, portable });
}

static void
fill (gint16 *values, int length, int low, int high, GRand *rand)
{
  for (int i = 0; i < length; i++)
    values[i] = (gint16) g_rand_int_range (rand, low, high + 1);
}

/* Training could give any weights within the limits, and none may overflow. */
static void
test_kernels_at_the_limits (void)
{
  const TttKernel *kernels[] = { &ttt_kernel_portable, ttt_kernel_get_best () };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  gint16 sums[TTT_N_SUMS];
  gint16 weights[TTT_N_UNITS];

  fill (sums, TTT_N_SUMS, G_MAXINT16 / 3, G_MAXINT16 / 3, rand);

  for (int weight = -TTT_MAX_OUTPUT_WEIGHT; weight <= TTT_MAX_OUTPUT_WEIGHT;
       weight += TTT_MAX_OUTPUT_WEIGHT)
    for (gsize i = 0; i < G_N_ELEMENTS (kernels); i++)
      {
        gint64 square = TTT_INPUT_ONE * TTT_INPUT_ONE >> TTT_SQUARE_SHIFT;

        fill (weights, TTT_N_UNITS, weight, weight, rand);
        g_assert_cmpint (kernels[i]->output (sums, sums, sums, weights), ==,
                         TTT_N_SUMS * square * weight);
      }
}

static void
assert_moves_update (const TttState *state, gpointer data)
{
  TttNetwork **networks = data;
  int moves[TTT_MAX_CELLS];
  int n_moves = ttt_state_get_legal_moves (state, moves);

  for (int i = 0; i < n_moves; i++)
    {
      TttState next = ttt_state_play (state, moves[i]);

      if (next.turn == TTT_SIDE_NONE)
        continue;

      ttt_network_prepare (networks[0], &state->ultimate, ttt_side_index (next.turn),
                           ttt_ultimate_block_of (moves[i]));
      g_assert_cmpfloat (ttt_network_judge_prepared (networks[0], &next.ultimate), ==,
                         judge (networks[1], &next));
    }
}

static void
test_moves_update (void)
{
  g_autoptr (TttNetwork) updated = new_network ();
  g_autoptr (TttNetwork) whole = new_network ();

  for_each_random_state (6, assert_moves_update, (TttNetwork *[]){ updated, whole });
}

static void
assert_same_as_new_network (const TttState *state, gpointer used)
{
  g_autoptr (TttNetwork) fresh = new_network ();

  g_assert_cmpfloat (judge (used, state), ==, judge (fresh, state));
}

static void
judge_only (const TttState *state, gpointer network)
{
  judge (network, state);
}

static void
test_remembered_sums (void)
{
  g_autoptr (TttNetwork) used = new_network ();

  /* Enough to displace most of what it remembers. */
  for_each_random_state (150, judge_only, used);
  for_each_random_state (2, assert_same_as_new_network, used);
}

/* Bit 0 of @view mirrors the rows, bit 1 the columns, and bit 2 swaps the two. */
static int
reflect (int cell, int view)
{
  int row = view & 1 ? 8 - cell / 9 : cell / 9;
  int column = view & 2 ? 8 - cell % 9 : cell % 9;

  return view & 4 ? column * 9 + row : row * 9 + column;
}

static void
test_symmetry (void)
{
  g_autoptr (TttNetwork) network = new_network ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int view = 0; view < TTT_N_VIEWS; view++)
    {
      TttState state = ttt_state_start (TTT_VARIANT_ULTIMATE, TTT_SIDE_X);
      TttState image = ttt_state_start (TTT_VARIANT_ULTIMATE, TTT_SIDE_O);

      while (state.turn != TTT_SIDE_NONE)
        {
          int moves[TTT_MAX_CELLS];
          int n_moves = ttt_state_get_legal_moves (&state, moves);
          int move = moves[g_rand_int_range (rand, 0, n_moves)];

          g_assert_cmpfloat (judge (network, &state), ==, judge (network, &image));
          state = ttt_state_play (&state, move);
          image = ttt_state_play (&image, reflect (move, view));
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/network/kernels/agree-on-positions", test_kernels_agree_on_positions);
  g_test_add_func ("/network/kernels/at-the-limits", test_kernels_at_the_limits);
  g_test_add_func ("/network/moves-update", test_moves_update);
  g_test_add_func ("/network/remembered-sums", test_remembered_sums);
  g_test_add_func ("/network/symmetry", test_symmetry);

  return g_test_run ();
}
