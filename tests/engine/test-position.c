#include "engine/rules/ttt-state.h"
#include "reference.h"

static TttMoveCheck
expected_check (const Board *board, int cell)
{
  if (board->turn == TTT_SIDE_NONE)
    return TTT_MOVE_AFTER_END;
  if (cell < 0 || cell >= board_count_cells (board))
    return TTT_MOVE_OUTSIDE;
  if (board->cells[cell] != TTT_SIDE_NONE)
    return TTT_MOVE_TAKEN;

  return board_is_legal (board, cell) ? TTT_MOVE_LEGAL : TTT_MOVE_WRONG_BLOCK;
}

static void
assert_agrees (const Pair *pair)
{
  const TttPosition *position = pair->position;
  const Board *board = &pair->board;
  const int outside[] = { G_MININT, -1, board_count_cells (board), G_MAXINT };
  gboolean playable[9] = { FALSE };
  int moves[TTT_MAX_CELLS];
  int n_moves = ttt_position_get_legal_moves (position, moves);
  int n_legal = 0;

  g_assert_cmpint (ttt_position_get_size (position), ==, board->size);
  g_assert_cmpint (ttt_position_get_block_size (position), ==, board->size == 5 ? 5 : 3);
  g_assert_cmpint (ttt_position_get_turn (position), ==, board->turn);
  g_assert_cmpint (ttt_position_get_winner (position), ==, board->winner);
  g_assert_cmpint (ttt_position_is_over (position), ==, board->turn == TTT_SIDE_NONE);
  g_assert_cmpint (ttt_position_get_winning_lines (position).count > 0, ==,
                   board->winner != TTT_SIDE_NONE);

  for (int cell = 0; cell < board_count_cells (board); cell++)
    {
      g_assert_cmpint (ttt_position_get_cell (position, cell), ==, board->cells[cell]);
      g_assert_cmpint (ttt_position_get_block_of (position, cell), ==,
                       board_block_of (board, cell));
      g_assert_cmpint (ttt_position_check_move (position, cell), ==, expected_check (board, cell));

      if (board_is_legal (board, cell))
        {
          g_assert_cmpint (n_legal, <, n_moves);
          g_assert_cmpint (moves[n_legal++], ==, cell);
          playable[board_block_of (board, cell)] = TRUE;
        }
    }
  g_assert_cmpint (n_moves, ==, n_legal);

  for (gsize i = 0; i < G_N_ELEMENTS (outside); i++)
    g_assert_cmpint (ttt_position_check_move (position, outside[i]), ==,
                     expected_check (board, outside[i]));

  for (int block = 0; block < (board->size == 9 ? 9 : 1); block++)
    {
      g_assert_cmpint (ttt_position_get_block_winner (position, block), ==, board->blocks[block]);
      g_assert_cmpint (ttt_position_is_block_playable (position, block), ==, playable[block]);
    }
}

typedef struct
{
  int positions;
  int finished;
  int won_by_x;
} Census;

static void
count_position (const Pair *pair, gpointer data)
{
  Census *census = data;

  assert_agrees (pair);
  census->positions++;
  census->finished += ttt_position_is_over (pair->position);
  census->won_by_x += ttt_position_get_winner (pair->position) == TTT_SIDE_X;
}

static void
test_classic_positions (void)
{
  Census census = { 0 };

  for_each_classic_position (TTT_SIDE_X, count_position, &census);

  g_assert_cmpint (census.positions, ==, 5478);
  g_assert_cmpint (census.finished, ==, 958);
  g_assert_cmpint (census.won_by_x, ==, 626);
}

static void
count_games (const TttState *state, int wins[3])
{
  int moves[TTT_MAX_CELLS];
  int n_moves = ttt_state_get_legal_moves (state, moves);

  if (n_moves == 0)
    wins[state->winner]++;

  for (int i = 0; i < n_moves; i++)
    {
      TttState next = ttt_state_play (state, moves[i]);

      count_games (&next, wins);
    }
}

static void
test_classic_games (void)
{
  TttState empty = ttt_state_start (TTT_VARIANT_CLASSIC, TTT_SIDE_X);
  int wins[3] = { 0 };

  count_games (&empty, wins);

  g_assert_cmpint (wins[TTT_SIDE_X], ==, 131184);
  g_assert_cmpint (wins[TTT_SIDE_O], ==, 77904);
  g_assert_cmpint (wins[TTT_SIDE_NONE], ==, 46080);
}

static void
count_sequences (const TttState *state, int *counts, int depth)
{
  int moves[TTT_MAX_CELLS];
  int n_moves = ttt_state_get_legal_moves (state, moves);

  counts[0] += n_moves;

  for (int i = 0; i < n_moves && depth > 1; i++)
    {
      TttState next = ttt_state_play (state, moves[i]);

      count_sequences (&next, counts + 1, depth - 1);
    }
}

static void
test_ultimate_sequences (void)
{
  static const int published[] = { 81, 720, 6336, 55080, 473256, 4020960, 33782544 };
  TttState empty = ttt_state_start (TTT_VARIANT_ULTIMATE, TTT_SIDE_X);
  int counts[G_N_ELEMENTS (published)] = { 0 };

  count_sequences (&empty, counts, G_N_ELEMENTS (counts));

  for (gsize i = 0; i < G_N_ELEMENTS (counts); i++)
    g_assert_cmpint (counts[i], ==, published[i]);
}

static void
test_random_matches (gconstpointer variant)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int wins[3] = { 0 };

  for (int i = 0; i < 200; i++)
    {
      g_auto (Pair) pair = pair_new (GPOINTER_TO_INT (variant), i % 2 ? TTT_SIDE_X : TTT_SIDE_O);

      g_assert_cmpint (ttt_position_get_variant (pair.position), ==, GPOINTER_TO_INT (variant));
      g_assert_cmpint (ttt_position_get_last_move (pair.position), ==, TTT_NO_CELL);

      while (pair.board.turn != TTT_SIDE_NONE)
        {
          int cell = pair_pick_move (&pair, rand);

          pair_advance (&pair, cell);
          g_assert_cmpint (ttt_position_get_last_move (pair.position), ==, cell);
          assert_agrees (&pair);
        }

      wins[pair.board.winner]++;
    }

  for (int side = 0; side < 3; side++)
    g_assert_cmpint (wins[side], >, 0);
}

static void
assert_lines (TttVariant variant, const char *moves, const char *expected)
{
  g_auto (Pair) pair = pair_new_from_moves (variant, moves);
  g_autoptr (GString) text = g_string_new (NULL);
  TttLines lines = ttt_position_get_winning_lines (pair.position);
  int size = pair.board.size;

  for (const TttLine *line = lines.lines; line < lines.lines + lines.count; line++)
    g_string_append_printf (text, "%s%d%d-%d%d", text->len > 0 ? " " : "", line->from / size + 1,
                            line->from % size + 1, line->to / size + 1, line->to % size + 1);

  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_winning_lines (void)
{
  assert_lines (TTT_VARIANT_CLASSIC, "13 11 22 12 31", "13-31");
  assert_lines (TTT_VARIANT_CLASSIC, "12 22 13 23 21 32 31 33 11", "11-13 11-31");
  assert_lines (TTT_VARIANT_FIVE, "11 21 12 22 13", "");
  assert_lines (TTT_VARIANT_FIVE, "14 31 15 32 21 44 22", "");
  assert_lines (TTT_VARIANT_FIVE, "25 11 34 12 43 13 52", "25-52");
  assert_lines (TTT_VARIANT_FIVE, "11 21 12 22 14 24 15 25 13", "11-15");
  assert_lines (TTT_VARIANT_ULTIMATE, "13 17 21 41 23 47 22 44 24 42 25 45 26 48 27 43 28 46 29",
                "22-28");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/position/classic/positions", test_classic_positions);
  g_test_add_func ("/position/classic/games", test_classic_games);
  g_test_add_data_func ("/position/five/random-matches", GINT_TO_POINTER (TTT_VARIANT_FIVE),
                        test_random_matches);
  g_test_add_data_func ("/position/ultimate/random-matches", GINT_TO_POINTER (TTT_VARIANT_ULTIMATE),
                        test_random_matches);
  g_test_add_func ("/position/ultimate/sequences", test_ultimate_sequences);
  g_test_add_func ("/position/winning-lines", test_winning_lines);

  return g_test_run ();
}
