#include "engine/search/ttt-computer.h"
#include "engine/search/ttt-quickest.h"
#include "engine/search/ttt-search.h"
#include "engine/search/ttt-tree.h"
#include "reference.h"

/* A late search ends as soon as it has a proof, so it never spends this much. */
#define UNTIL_SOLVED 10000000

static const TttState *
state_of (const Pair *pair)
{
  return ttt_position_get_state (pair->position);
}

static int
cell_at (int row, int column, int size)
{
  return (row - 1) * size + column - 1;
}

static TttSearchResult
search (const Pair *pair, int n_expansions, TttMemory *memory)
{
  TttEffort effort = { .n_expansions = n_expansions, .memory = memory };
  TttSearchResult result;

  g_assert_true (ttt_search_run (state_of (pair), &effort, &result));
  g_assert_true (board_is_legal (&pair->board, result.best));

  return result;
}

static TttOutlook
outlook_after (const Board *board, int cell)
{
  Board next = board_mark (board, board->turn, cell);

  return board_minimax (&next, board->turn);
}

/* By the reference rules: whether @side wins within @limit more moves of its own. */
static gboolean
wins_within (const Board *board, TttSide side, int limit)
{
  gboolean attacking = board->turn == side;

  if (board->turn == TTT_SIDE_NONE || limit == 0)
    return board->winner == side;

  for (int cell = 0; cell < board_count_cells (board); cell++)
    if (board_is_legal (board, cell))
      {
        Board next = board_mark (board, board->turn, cell);

        if (wins_within (&next, side, limit - attacking) == attacking)
          return attacking;
      }

  return !attacking;
}

/* The length of the shortest win that begins with @cell, or 0. */
static int
count_moves_to_win (const Board *board, int cell, int limit)
{
  Board next = board_mark (board, board->turn, cell);

  for (int length = 1; length <= limit; length++)
    if (wins_within (&next, board->turn, length - 1))
      return length;

  return 0;
}

/* Returns the length of the shortest win. */
static int
assert_quickest_is_exact (const Pair *pair)
{
  const TttState *state = state_of (pair);
  int limit = ttt_quickest_get_limit (state);
  int moves[TTT_MAX_CELLS];
  int n_moves = ttt_state_get_legal_moves (state, moves);
  int lengths[TTT_MAX_CELLS];
  int shortest = 0;
  int n_shortest = 0;

  for (int i = 0; i < n_moves; i++)
    {
      int length = lengths[moves[i]] = count_moves_to_win (&pair->board, moves[i], limit);

      g_assert_cmpint (ttt_quickest_find_after (state, moves[i], limit), ==, length);
      if (length > 0 && (shortest == 0 || length < shortest))
        shortest = length;
    }

  for (int i = 0; i < n_moves; i++)
    n_shortest += lengths[moves[i]] == shortest;

  g_assert_cmpint (ttt_quickest_find (state, limit), ==, shortest);
  g_assert_cmpint (ttt_quickest_filter (state, moves, &n_moves), ==, shortest);
  g_assert_cmpint (n_moves, ==, n_shortest);
  for (int i = 0; i < n_moves; i++)
    g_assert_cmpint (lengths[moves[i]], ==, shortest);

  return shortest;
}

static void
test_quickest_win (gconstpointer data)
{
  TttVariant variant = GPOINTER_TO_INT (data);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  TttEffort effort = { .rand = rand, .think_ms = 1, .n_threads = 1 };
  int counts[5] = { 0 }; /* by length */

  for (int i = 0; i < (variant == TTT_VARIANT_FIVE ? 40 : 120); i++)
    {
      g_auto (Pair) pair =
          pair_new_late (variant, variant == TTT_VARIANT_FIVE ? 7 + i % 6 : 18, rand);
      int shortest = assert_quickest_is_exact (&pair);
      int cell = ttt_computer_choose (pair.position, TTT_LEVEL_HARD, &effort);

      if (shortest > 0)
        g_assert_cmpint (count_moves_to_win (&pair.board, cell, shortest), ==, shortest);
      counts[shortest]++;
    }

  for (int length = 0; length <= 3; length++)
    g_assert_cmpint (counts[length], >, 0);
}

static void
test_hard_does_not_dawdle (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  TttEffort effort = { .rand = rand, .think_ms = 1, .n_threads = 1 };
  g_auto (Pair) five = pair_new_from_moves (TTT_VARIANT_FIVE, "33 23 34 31");
  g_auto (Pair) ultimate = pair_new_from_moves (
      TTT_VARIANT_ULTIMATE,
      "65 86 67 73 29 59 47 33 87 61 72 25 45 34 92 84 63 88 55 85 57 41 13 37 82 16");

  g_assert_cmpint (ttt_computer_choose (ultimate.position, TTT_LEVEL_HARD, &effort), ==,
                   cell_at (2, 7, 9));
  g_assert_cmpint (search (&ultimate, UNTIL_SOLVED, NULL).distance, ==, 2);

  g_assert_cmpint (ttt_quickest_find (state_of (&five), 4), ==, 3);
  g_assert_cmpint (ttt_quickest_find_after (state_of (&five), cell_at (2, 4, 5), 4), ==, 3);
  g_assert_cmpint (ttt_quickest_find_after (state_of (&five), cell_at (2, 2, 5), 3), ==, 0);

  for (int i = 0; i < 3; i++)
    {
      int cell = ttt_computer_choose (five.position, TTT_LEVEL_HARD, &effort);

      g_assert_cmpint (count_moves_to_win (&five.board, cell, 3), ==, 3);
    }
}

static void
assert_value_is_true (const Board *board, int cell, TttMoveValue value)
{
  Board next = board_mark (board, board->turn, cell);

  g_assert_cmpint (value.outlook, ==, outlook_after (board, cell));
  g_assert_cmpfloat (value.score, ==, (value.outlook - TTT_OUTLOOK_LOSS) / 2.0);

  if (value.outlook == TTT_OUTLOOK_WIN)
    g_assert_true (wins_within (&next, board->turn, value.distance - 1));
  else if (value.outlook == TTT_OUTLOOK_LOSS)
    g_assert_true (wins_within (&next, ttt_side_other (board->turn), value.distance));
  else
    g_assert_cmpint (value.distance, ==, 0);
}

static void
assert_proofs_are_true (const Board *board, const TttSearchResult *result)
{
  TttOutlook at_least = TTT_OUTLOOK_UNKNOWN;

  for (int cell = 0; cell < TTT_MAX_CELLS; cell++)
    if (result->outlook_after[cell] != TTT_OUTLOOK_UNKNOWN)
      {
        g_assert_true (board_is_legal (board, cell));
        assert_value_is_true (board, cell,
                              (TttMoveValue){ result->score_after[cell],
                                              result->outlook_after[cell],
                                              result->distance_after[cell] });
        at_least = MAX (at_least, result->outlook_after[cell]);
      }

  g_assert_cmpint (result->at_least, ==, at_least);
  if (result->outlook != TTT_OUTLOOK_UNKNOWN)
    {
      g_assert_cmpint (result->outlook, ==, board_minimax (board, board->turn));
      assert_value_is_true (board, result->best,
                            (TttMoveValue){ result->score, result->outlook, result->distance });
    }
}

static void
test_proofs (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  int n_draws_at_hand = 0;

  for (int i = 0; i < 60; i++)
    {
      g_auto (Pair) pair = pair_new_late (TTT_VARIANT_ULTIMATE, 9, rand);
      int cell = pair_pick_move (&pair, rand);
      TttSearchResult result = { 0 };
      TttMoveValue value;

      for (int work = 1; result.outlook == TTT_OUTLOOK_UNKNOWN; work *= 3)
        {
          result = search (&pair, work, NULL);
          assert_proofs_are_true (&pair.board, &result);

          if (result.outlook == TTT_OUTLOOK_UNKNOWN && result.at_least == TTT_OUTLOOK_DRAW)
            {
              g_assert_cmpfloat (result.score, >=, 0.5);
              n_draws_at_hand++;
            }
        }

      g_assert_true (ttt_search_run_move (state_of (&pair), cell,
                                          &(TttEffort){ .n_expansions = UNTIL_SOLVED }, &value));
      assert_value_is_true (&pair.board, cell, value);
    }

  g_assert_cmpint (n_draws_at_hand, >, 0);
}

static void
test_bounded_by_work (void)
{
  static const int amounts[] = { 1, 2, 100, 2500 };
  g_auto (Pair) pair = pair_new_from_moves (TTT_VARIANT_ULTIMATE, "55 44");

  for (gsize i = 0; i < G_N_ELEMENTS (amounts); i++)
    {
      TttSearchResult first = search (&pair, amounts[i], NULL);
      TttSearchResult again = search (&pair, amounts[i], NULL);

      g_assert_cmpint (first.n_expansions, ==, amounts[i]);
      g_assert_cmpint (first.best, ==, again.best);
      for (int cell = 0; cell < TTT_MAX_CELLS; cell++)
        g_assert_cmpfloat (first.score_after[cell], ==, again.score_after[cell]);
    }
}

static void
test_one_expansion_is_the_network (void)
{
  g_auto (Pair) pair = pair_new_from_moves (TTT_VARIANT_ULTIMATE, "55 44");
  TttSearchResult result = search (&pair, 1, NULL);
  g_auto (Pair) next = pair_play (&pair, result.best);

  g_assert_cmpint (result.n_positions, ==, 9);
  g_assert_cmpfloat_with_epsilon (result.score, 1 - ttt_search_guess (state_of (&next)), 1e-9);
}

static void
test_network_beats_medium (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  int won = 0;

  for (int i = 0; i < 10; i++)
    {
      g_auto (Pair) pair = pair_new (TTT_VARIANT_ULTIMATE, i % 2 ? TTT_SIDE_X : TTT_SIDE_O);

      while (pair.board.turn != TTT_SIDE_NONE)
        pair_advance (&pair, pair.board.turn == TTT_SIDE_X
                                 ? search (&pair, 1, NULL).best
                                 : ttt_computer_choose (pair.position, TTT_LEVEL_MEDIUM,
                                                        &(TttEffort){ .rand = rand }));
      won += pair.board.winner == TTT_SIDE_X;
    }

  g_assert_cmpint (won, >=, 9);
}

static void
test_memory (void)
{
  g_autoptr (TttMemory) memory = ttt_memory_new ();
  g_auto (Pair) pair = pair_new_from_moves (TTT_VARIANT_ULTIMATE, "55 44");
  g_auto (Pair) elsewhere = pair_new_from_moves (TTT_VARIANT_ULTIMATE, "11 22");

  pair_advance (&pair, search (&pair, 1000, memory).best);
  pair_advance (&pair, search (&pair, 1000, NULL).best);

  /* A first expansion is the network's alone, so any other score was remembered. */
  g_assert_cmpfloat (search (&pair, 1, memory).score, !=, search (&pair, 1, NULL).score);
  g_assert_cmpfloat (search (&elsewhere, 50, memory).score, ==,
                     search (&elsewhere, 50, NULL).score);
}

static void
test_memory_keeps_proofs_true (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  g_autoptr (TttMemory) memory = ttt_memory_new ();

  for (int i = 0; i < 12; i++)
    {
      g_auto (Pair) pair = pair_new_late (TTT_VARIANT_ULTIMATE, 10, rand);

      while (pair.board.turn != TTT_SIDE_NONE)
        {
          TttSearchResult result = search (&pair, i % 2 ? 10 : UNTIL_SOLVED, memory);

          assert_proofs_are_true (&pair.board, &result);
          pair_advance (&pair, result.best);
          if (pair.board.turn != TTT_SIDE_NONE)
            pair_advance (&pair, pair_pick_move (&pair, rand));
        }
    }
}

/* Returns how many expansions there was room for. */
static int
fill_tree (TttTree *tree, TttNetwork *network)
{
  TttGrower grower = { .network = network };
  int total = 0;
  int made;

  while ((made = ttt_tree_grow (tree, &grower, G_MAXINT)) > 0)
    total += made;

  g_assert_cmpint (grower.next, <=, 3 * TTT_TREE_MIN_NODES);

  return total;
}

static void
test_full_tree_is_pruned (void)
{
  g_autoptr (TttNetwork) network = ttt_network_new (&ttt_weights_learned, ttt_kernel_get_best ());
  g_autoptr (TttTree) tree = ttt_tree_new (&TTT_ULTIMATE_INIT, 0, 3 * TTT_TREE_MIN_NODES);
  g_autoptr (TttTree) kept = ttt_tree_new (&TTT_ULTIMATE_INIT, 0, TTT_TREE_MIN_NODES);
  const TttNode *root = ttt_tree_get_root (tree);
  int total = 0;

  for (int i = 0; i < 4; i++)
    {
      int made = fill_tree (tree, network);
      float value = root->value;

      ttt_tree_learn_from (kept, tree);
      ttt_tree_learn_from (tree, kept);
      total += made;

      g_assert_cmpint (made, >, 0);
      g_assert_cmpint (root->visits, ==, total);
      g_assert_cmpint (root->n_children, ==, TTT_MAX_CELLS);
      g_assert_cmpfloat (root->value, ==, value);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/search/quickest/five", GINT_TO_POINTER (TTT_VARIANT_FIVE),
                        test_quickest_win);
  g_test_add_data_func ("/search/quickest/ultimate", GINT_TO_POINTER (TTT_VARIANT_ULTIMATE),
                        test_quickest_win);
  g_test_add_func ("/search/quickest/hard-does-not-dawdle", test_hard_does_not_dawdle);
  g_test_add_func ("/search/proofs", test_proofs);
  g_test_add_func ("/search/bounded-by-work", test_bounded_by_work);
  g_test_add_func ("/search/one-expansion-is-the-network", test_one_expansion_is_the_network);
  g_test_add_func ("/search/network-beats-medium", test_network_beats_medium);
  g_test_add_func ("/search/memory/is-used", test_memory);
  g_test_add_func ("/search/memory/keeps-proofs-true", test_memory_keeps_proofs_true);
  g_test_add_func ("/search/full-tree-is-pruned", test_full_tree_is_pruned);

  return g_test_run ();
}
