/* What holds for every move of Buddy's. How strong its steps are is for tests/bench/fairness.c. */

#include "engine/search/ttt-buddy.h"
#include "engine/search/ttt-computer.h"
#include "reference.h"

/* The steps above this take too long on Ultimate to be tried in many positions. */
#define LAST_QUICK_STEP 8

static int
choose (const Pair *pair, int step, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  const TttEffort effort = { .rand = rand, .think_ms = 1, .n_threads = 1 };
  int cell = ttt_buddy_choose (pair->position, step, &effort);

  g_assert_cmpint (cell, >=, 0);
  g_assert_true (board_is_legal (&pair->board, cell));

  return cell;
}

static gboolean
wins_at (const Board *board, TttSide side, int cell)
{
  return board_is_legal (board, cell) && board_mark (board, side, cell).winner == side;
}

static gboolean
can_win (const Board *board)
{
  for (int cell = 0; cell < board_count_cells (board); cell++)
    if (wins_at (board, board->turn, cell))
      return TRUE;

  return FALSE;
}

static gboolean
allows_win (const Board *board, int cell)
{
  Board next = board_mark (board, board->turn, cell);

  return can_win (&next);
}

static gboolean
has_safe_move (const Board *board)
{
  for (int cell = 0; cell < board_count_cells (board); cell++)
    if (board_is_legal (board, cell) && !allows_win (board, cell))
      return TRUE;

  return FALSE;
}

/* In how many of 200 tries it plays @cell. */
static int
count_choices (TttVariant variant, const char *moves, int step, int cell)
{
  g_auto (Pair) pair = pair_new_from_moves (variant, moves);
  int count = 0;

  for (guint32 seed = 0; seed < 200; seed++)
    count += choose (&pair, step, seed) == cell;

  return count;
}

static void
test_takes_wins_and_learns_to_block (void)
{
  static const int most_free[TTT_N_VARIANTS] = { 6, 14, 24 };
  static const int first_step_that_blocks[TTT_N_VARIANTS] = { 9, 8, 5 };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (TttVariant variant = 0; variant < TTT_N_VARIANTS; variant++)
    {
      int last = variant == TTT_VARIANT_ULTIMATE ? LAST_QUICK_STEP : TTT_BUDDY_LAST_STEP - 1;
      int n_wins = 0;
      int n_dangers = 0;

      for (int i = 0; i < 300; i++)
        {
          g_auto (Pair) pair = pair_new_late (variant, most_free[variant] - i % 4, rand);
          const Board *board = &pair.board;
          int step = 1 + i / 4 % last;
          int cell = choose (&pair, step, i);

          if (can_win (board))
            {
              g_assert_true (wins_at (board, board->turn, cell));
              n_wins++;
            }
          else if (step >= first_step_that_blocks[variant] && has_safe_move (board))
            {
              g_assert_false (allows_win (board, cell));
              n_dangers += allows_win (board, pair_pick_move (&pair, rand));
            }
        }

      g_assert_cmpint (n_wins, >, 10);
      g_assert_cmpint (n_dangers, >, 3);
    }
}

/* Not noticing a line is not the same as keeping away from it. */
static void
test_blocks_more_with_each_step (void)
{
  int first = count_choices (TTT_VARIANT_CLASSIC, "11 22 12", 1, 2);
  int middle = count_choices (TTT_VARIANT_CLASSIC, "11 22 12", 5, 2);

  g_assert_cmpint (count_choices (TTT_VARIANT_FIVE, "11 33 12 55 13", 1, 3), >, 0);
  g_assert_cmpint (first, <, 50);
  g_assert_cmpint (middle, >, 80);
  g_assert_cmpint (middle, <, 160);
  g_assert_cmpint (count_choices (TTT_VARIANT_CLASSIC, "11 22 12", 9, 2), ==, 200);
}

static void
test_blocks_one_of_two_lines (void)
{
  const char *fork = "11 12 22 33 21"; /* X would win at 2,3 or 3,1 */

  g_assert_cmpint (count_choices (TTT_VARIANT_CLASSIC, fork, 9, 5) +
                       count_choices (TTT_VARIANT_CLASSIC, fork, 9, 6),
                   ==, 200);
}

static void
test_sees_the_last_squares (void)
{
  g_assert_cmpint (count_choices (TTT_VARIANT_CLASSIC, "22 11 13 31 21 23 12", 1, 7), ==, 200);
}

/* Every line through the corner holds both marks. */
static void
test_wastes_no_mark (void)
{
  for (int step = 1; step < TTT_BUDDY_LAST_STEP; step++)
    g_assert_cmpint (count_choices (TTT_VARIANT_FIVE, "12 13 21 31 22 33", step, 0), ==, 0);
}

static void
assert_plays_as_hard (const Pair *pair, gpointer data)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);
  const TttEffort effort = { .rand = rand };

  if (pair->board.turn != TTT_SIDE_NONE)
    g_assert_cmpint (choose (pair, TTT_BUDDY_LAST_STEP, 7), ==,
                     ttt_computer_choose (pair->position, TTT_LEVEL_HARD, &effort));
}

static void
test_last_step_is_hard (void)
{
  g_auto (Pair) five = pair_new_from_moves (TTT_VARIANT_FIVE, "33 23 34 31 22 44");

  for_each_classic_position (TTT_SIDE_X, assert_plays_as_hard, NULL);
  assert_plays_as_hard (&five, NULL);
}

static void
test_ignores_the_clock (void)
{
  g_auto (Pair) pair = pair_new_from_moves (TTT_VARIANT_ULTIMATE, "55 44 11 22");

  for (int step = 1; step <= LAST_QUICK_STEP + 1; step++)
    for (guint32 seed = 0; seed < 3; seed++)
      {
        g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
        const TttEffort ample = { .rand = rand, .think_ms = 600000, .n_threads = 4 };

        g_assert_cmpint (ttt_buddy_choose (pair.position, step, &ample), ==,
                         choose (&pair, step, seed));
      }
}

/* Or one winning match could be played against it for ever. */
static void
test_varies_its_moves (void)
{
  g_auto (Pair) pair = pair_new_from_moves (TTT_VARIANT_ULTIMATE, "55");

  for (int step = 1; step <= LAST_QUICK_STEP; step++)
    {
      int first = choose (&pair, step, 0);
      guint32 seed = 1;

      while (seed < 30 && choose (&pair, step, seed) == first)
        seed++;

      g_assert_cmpuint (seed, <, 30);
    }
}

static gboolean
count_down (gpointer data)
{
  int *polls_left = data;

  return (*polls_left)-- <= 0;
}

static void
test_stops (void)
{
  g_auto (Pair) pair = pair_new (TTT_VARIANT_ULTIMATE, TTT_SIDE_X);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int polls_left = 0;
  const TttEffort effort = { .rand = rand, .should_stop = count_down, .stop_data = &polls_left };

  for (int step = TTT_BUDDY_FIRST_STEP; step <= TTT_BUDDY_LAST_STEP; step++)
    g_assert_cmpint (ttt_buddy_choose (pair.position, step, &effort), ==, TTT_NO_CELL);

  polls_left = 2;
  g_assert_cmpint (ttt_buddy_choose (pair.position, 11, &effort), ==, TTT_NO_CELL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/buddy/takes-wins-and-learns-to-block", test_takes_wins_and_learns_to_block);
  g_test_add_func ("/buddy/blocks-more-with-each-step", test_blocks_more_with_each_step);
  g_test_add_func ("/buddy/blocks-one-of-two-lines", test_blocks_one_of_two_lines);
  g_test_add_func ("/buddy/sees-the-last-squares", test_sees_the_last_squares);
  g_test_add_func ("/buddy/wastes-no-mark", test_wastes_no_mark);
  g_test_add_func ("/buddy/last-step-is-hard", test_last_step_is_hard);
  g_test_add_func ("/buddy/ignores-the-clock", test_ignores_the_clock);
  g_test_add_func ("/buddy/varies-its-moves", test_varies_its_moves);
  g_test_add_func ("/buddy/stops", test_stops);

  return g_test_run ();
}
