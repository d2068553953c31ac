/* "Nobody can win", against trying every way to play on under the reference rules. */

#include "engine/coach/ttt-dead-match.h"
#include "reference.h"

static gboolean
can_be_won (const Board *board, GHashTable *tried)
{
  if (board->turn == TTT_SIDE_NONE)
    return board->winner != TTT_SIDE_NONE;
  if (!g_hash_table_add (tried, g_bytes_new (board, sizeof *board)))
    return FALSE;

  for (int cell = 0; cell < board_count_cells (board); cell++)
    if (board_is_legal (board, cell))
      {
        Board next = board_mark (board, board->turn, cell);

        if (can_be_won (&next, tried))
          return TRUE;
      }

  return FALSE;
}

static void
check (const Pair *pair, gpointer data)
{
  g_autoptr (GHashTable) tried =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  gboolean is_dead = pair->board.turn != TTT_SIDE_NONE && !can_be_won (&pair->board, tried);
  int *most_free = data;

  g_assert_cmpint (ttt_position_is_dead (pair->position), ==, is_dead);

  if (is_dead)
    *most_free = MAX (*most_free, board_count_free (&pair->board));
}

static void
test_classic (void)
{
  int most_free = 0;

  for_each_classic_position (TTT_SIDE_X, check, &most_free);
  g_assert_cmpint (most_free, >=, 2);
}

static void
test_random_endings (gconstpointer variant)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int most_free = 0;

  for (int i = 0; i < 400; i++)
    {
      g_auto (Pair) pair = pair_new_late (GPOINTER_TO_INT (variant), 10, rand);

      for (; pair.board.turn != TTT_SIDE_NONE; pair_advance (&pair, pair_pick_move (&pair, rand)))
        check (&pair, &most_free);
    }

  g_assert_cmpint (most_free, >=, 5);
}

static void
test_every_line_blocked (void)
{
  g_auto (Pair) pair =
      pair_new_from_moves (TTT_VARIANT_FIVE, "14 12 22 21 25 23 31 34 33 35 43 42 45 44 54 52");

  g_assert_cmpint (board_count_free (&pair.board), ==, 9);
  g_assert_true (ttt_position_is_dead (pair.position));
}

/* Whole matches, too long to try every ending of: once called dead, one stays so and is drawn. */
static void
test_ultimate_stays_dead (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  int most_free = 0;

  for (int i = 0; i < 60; i++)
    {
      g_auto (Pair) pair = pair_new (TTT_VARIANT_ULTIMATE, TTT_SIDE_X);
      gboolean was_dead = FALSE;

      for (; pair.board.turn != TTT_SIDE_NONE; pair_advance (&pair, pair_pick_move (&pair, rand)))
        {
          gboolean is_dead = ttt_position_is_dead (pair.position);

          g_assert_true (is_dead || !was_dead);
          was_dead = is_dead;
          if (is_dead)
            most_free = MAX (most_free, board_count_free (&pair.board));
        }

      g_assert_true (!was_dead || pair.board.winner == TTT_SIDE_NONE);
    }

  g_assert_cmpint (most_free, >=, 10);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/dead-match/classic", test_classic);
  g_test_add_data_func ("/dead-match/five", GINT_TO_POINTER (TTT_VARIANT_FIVE),
                        test_random_endings);
  g_test_add_data_func ("/dead-match/ultimate", GINT_TO_POINTER (TTT_VARIANT_ULTIMATE),
                        test_random_endings);
  g_test_add_func ("/dead-match/every-line-blocked", test_every_line_blocked);
  g_test_add_func ("/dead-match/ultimate-stays-dead", test_ultimate_stays_dead);

  return g_test_run ();
}
