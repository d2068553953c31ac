#include "engine/rules/ttt-shape.h"
#include "reference.h"

static void
add_shape (const Pair *pair, gpointer shapes)
{
  TttShape shape = ttt_position_get_shape (pair->position);

  g_hash_table_add (shapes, g_strdup (shape.key));
}

/* The published count of classic positions, but for symmetry. */
static void
test_classic (void)
{
  g_autoptr (GHashTable) shapes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for_each_classic_position (TTT_SIDE_X, add_shape, shapes);
  g_assert_cmpuint (g_hash_table_size (shapes), ==, 765);
}

/* The same match is played as it is, and turned a quarter at a time, mirrored, and by the other
 * side. */
static void
test_turned_matches (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (TttVariant variant = 0; variant < TTT_N_VARIANTS; variant++)
    for (int view = 0; view < TTT_N_SYMMETRIES; view++)
      {
        g_auto (Pair) pair = pair_new (variant, TTT_SIDE_X);
        g_auto (Pair) turned = pair_new (variant, view % 3 == 0 ? TTT_SIDE_X : TTT_SIDE_O);
        int size = pair.board.size;

        while (pair.board.turn != TTT_SIDE_NONE)
          {
            int cell = pair_pick_move (&pair, rand);

            g_assert_true (ttt_position_has_same_shape (pair.position, turned.position));
            pair_advance (&pair, cell);
            g_assert_false (ttt_position_has_same_shape (pair.position, turned.position));

            for (int i = 0; i < view % 4; i++)
              cell = cell % size * size + size - 1 - cell / size;
            pair_advance (&turned, view < 4 ? cell : cell % size * size + cell / size);
          }
      }
}

/* The same marks, with a different small board to play in. */
static void
test_where_to_play_counts (void)
{
  g_auto (Pair) here = pair_new_from_moves (TTT_VARIANT_ULTIMATE, "12 15 14 11");
  g_auto (Pair) there = pair_new_from_moves (TTT_VARIANT_ULTIMATE, "14 11 12 15");

  g_assert_cmpmem (here.board.cells, TTT_MAX_CELLS, there.board.cells, TTT_MAX_CELLS);
  g_assert_false (ttt_position_has_same_shape (here.position, there.position));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/shape/classic", test_classic);
  g_test_add_func ("/shape/turned-matches", test_turned_matches);
  g_test_add_func ("/shape/where-to-play-counts", test_where_to_play_counts);

  return g_test_run ();
}
