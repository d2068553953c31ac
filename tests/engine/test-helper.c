/* The Helper, against the reference rules. */

#include "engine/coach/ttt-helper.h"
#include "reference.h"

typedef struct
{
  int missed;
  int allowed;
  int hopeless; /* it allows a win, but so does every move */
} Seen;

static gboolean
wins_at (const Board *board, int cell)
{
  return board_is_legal (board, cell) &&
         board_mark (board, board->turn, cell).winner != TTT_SIDE_NONE;
}

static gboolean
can_win (const Board *board)
{
  for (int cell = 0; cell < board_count_cells (board); cell++)
    if (wins_at (board, cell))
      return TRUE;

  return FALSE;
}

static gboolean
has_safe_move (const Board *board)
{
  for (int cell = 0; cell < board_count_cells (board); cell++)
    if (board_is_legal (board, cell))
      {
        Board next = board_mark (board, board->turn, cell);

        if (!can_win (&next))
          return TRUE;
      }

  return FALSE;
}

static int
sign (int number)
{
  return (number > 0) - (number < 0);
}

/* Each line is a straight run of the mover's marks, but for one square that wins. */
static void
assert_shows_wins (const Board *board, const TttSlip *slip)
{
  int size = board->size;

  g_assert_cmpint (slip->side, ==, board->turn);
  g_assert_true (wins_at (board, slip->cell));
  g_assert_cmpint (slip->lines.count, >, 0);

  for (int i = 0; i < slip->lines.count; i++)
    {
      TttLine line = slip->lines.lines[i];
      int step = sign (line.to / size - line.from / size) * size +
                 sign (line.to % size - line.from % size);
      int n_marks = 0;
      int n_gaps = 0;

      for (int cell = line.from; cell <= line.to; cell += step)
        {
          g_assert_cmpint (board_block_of (board, cell), ==, board_block_of (board, line.from));
          g_assert_true (board->cells[cell] == board->turn || wins_at (board, cell));
          n_marks += board->cells[cell] == board->turn;
          n_gaps += board->cells[cell] != board->turn;
        }

      g_assert_cmpint (n_marks, >=, size == 5 ? 3 : 2);
      g_assert_cmpint (n_gaps, ==, 1);
    }
}

static void
check_every_move (const Pair *pair, gpointer data)
{
  const Board *board = &pair->board;
  gboolean could_win = can_win (board);
  Seen *seen = data;

  for (int cell = 0; cell < board_count_cells (board); cell++)
    if (board_is_legal (board, cell))
      {
        Board next = board_mark (board, board->turn, cell);
        TttSlip slip;
        gboolean speaks = ttt_helper_find_slip (pair->position, cell, &slip);

        if (could_win && next.winner == TTT_SIDE_NONE)
          {
            g_assert_true (speaks);
            assert_shows_wins (board, &slip);
            seen->missed++;
          }
        else if (can_win (&next) && has_safe_move (board))
          {
            g_assert_true (speaks);
            assert_shows_wins (&next, &slip);
            seen->allowed++;
          }
        else
          {
            g_assert_false (speaks);
            seen->hopeless += can_win (&next);
          }
      }
}

static void
assert_saw_each_kind (const Seen *seen)
{
  g_assert_cmpint (seen->missed, >, 0);
  g_assert_cmpint (seen->allowed, >, 0);
  g_assert_cmpint (seen->hopeless, >, 0);
}

static void
test_classic (void)
{
  Seen seen = { 0 };

  for_each_classic_position (TTT_SIDE_O, check_every_move, &seen);
  assert_saw_each_kind (&seen);
}

static void
test_random_matches (gconstpointer variant)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  Seen seen = { 0 };

  for (int i = 0; i < 40; i++)
    {
      g_auto (Pair) pair = pair_new_late (GPOINTER_TO_INT (variant), 25, rand);

      for (; pair.board.turn != TTT_SIDE_NONE; pair_advance (&pair, pair_pick_move (&pair, rand)))
        check_every_move (&pair, &seen);
    }

  assert_saw_each_kind (&seen);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/helper/classic", test_classic);
  g_test_add_data_func ("/helper/five", GINT_TO_POINTER (TTT_VARIANT_FIVE), test_random_matches);
  g_test_add_data_func ("/helper/ultimate", GINT_TO_POINTER (TTT_VARIANT_ULTIMATE),
                        test_random_matches);

  return g_test_run ();
}
