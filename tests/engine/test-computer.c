#include "engine/search/ttt-computer.h"
#include "reference.h"

/* A late search ends as soon as it has a proof, so it never takes this long. */
#define UNTIL_SOLVED_MS 600000

static TttEffort effort = { .think_ms = UNTIL_SOLVED_MS, .n_threads = 1 };

static gboolean
would_win (const Board *board, TttSide side, int cell)
{
  return board_is_legal (board, cell) && board_mark (board, side, cell).winner == side;
}

static gboolean
could_win (const Board *board, TttSide side)
{
  for (int cell = 0; cell < board_count_cells (board); cell++)
    if (would_win (board, side, cell))
      return TRUE;

  return FALSE;
}

static gboolean
keeps_result (const Board *board, int cell)
{
  Board next = board_mark (board, board->turn, cell);

  return board_minimax (&next, board->turn) == board_minimax (board, board->turn);
}

static void
assert_uniform (TttLevel level, const char *moves)
{
  g_auto (Pair) pair = pair_new_from_moves (TTT_VARIANT_CLASSIC, moves);
  int counts[9] = { 0 };

  g_rand_set_seed (effort.rand, 1);
  for (int i = 0; i < 1000 * board_count_free (&pair.board); i++)
    counts[ttt_computer_choose (pair.position, level, &effort)]++;

  /* 120 is four standard deviations. */
  for (int cell = 0; cell < 9; cell++)
    if (board_is_free (&pair.board, cell))
      g_assert_cmpint (ABS (counts[cell] - 1000), <, 120);
    else
      g_assert_cmpint (counts[cell], ==, 0);
}

static void
test_random_choices (void)
{
  assert_uniform (TTT_LEVEL_EASY, "");
  assert_uniform (TTT_LEVEL_EASY, "11 21 12 22"); /* even with a win to take */
  assert_uniform (TTT_LEVEL_MEDIUM, "");
  assert_uniform (TTT_LEVEL_MEDIUM, "11 22");
}

static void
assert_wins_or_blocks (const Pair *pair, gpointer level)
{
  const Board *board = &pair->board;
  TttSide opponent = ttt_side_other (board->turn);
  int cell;

  if (board->turn == TTT_SIDE_NONE)
    return;

  cell = ttt_computer_choose (pair->position, GPOINTER_TO_INT (level), &effort);
  g_assert_true (board_is_legal (board, cell));

  if (could_win (board, board->turn))
    g_assert_true (would_win (board, board->turn, cell));
  else if (board->size != 9 && could_win (board, opponent))
    g_assert_true (would_win (board, opponent, cell));
}

static void
test_medium_wins_or_blocks (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for_each_classic_position (TTT_SIDE_O, assert_wins_or_blocks, GINT_TO_POINTER (TTT_LEVEL_MEDIUM));

  for (int i = 0; i < 200; i++)
    {
      g_auto (Pair) pair = pair_new (i % 4 ? TTT_VARIANT_FIVE : TTT_VARIANT_ULTIMATE, TTT_SIDE_X);

      for (; pair.board.turn != TTT_SIDE_NONE; pair_advance (&pair, pair_pick_move (&pair, rand)))
        assert_wins_or_blocks (&pair, GINT_TO_POINTER (TTT_LEVEL_MEDIUM));
    }
}

static void
assert_hard_follows_its_order (const Pair *pair, gpointer data)
{
  static const int by_place[] = { 4, 0, 2, 6, 8, 1, 3, 5, 7 };
  const Board *board = &pair->board;
  int order[3 * 9];
  int count = 0;
  int first = 0;

  if (board->turn == TTT_SIDE_NONE)
    return;

  for (int cell = 0; cell < 9; cell++)
    if (would_win (board, board->turn, cell))
      order[count++] = cell;
  for (int cell = 0; cell < 9; cell++)
    if (would_win (board, ttt_side_other (board->turn), cell))
      order[count++] = cell;
  for (int i = 0; i < 9; i++)
    if (board_is_legal (board, by_place[i]))
      order[count++] = by_place[i];

  while (first < count && !keeps_result (board, order[first]))
    first++;

  g_assert_cmpint (ttt_computer_choose (pair->position, TTT_LEVEL_HARD, &effort), ==,
                   first < count ? order[first] : TTT_NO_CELL);
}

static void
test_classic_hard_order (void)
{
  for_each_classic_position (TTT_SIDE_X, assert_hard_follows_its_order, NULL);
}

/* Hard is O. */
static void
play_every_opponent (const Pair *pair, int wins[3])
{
  int choice = TTT_NO_CELL;

  if (pair->board.turn == TTT_SIDE_NONE)
    wins[pair->board.winner]++;
  else if (pair->board.turn == TTT_SIDE_O)
    choice = ttt_computer_choose (pair->position, TTT_LEVEL_HARD, &effort);

  for (int cell = 0; cell < 9; cell++)
    if (cell == choice || (pair->board.turn == TTT_SIDE_X && board_is_legal (&pair->board, cell)))
      {
        g_auto (Pair) next = pair_play (pair, cell);

        play_every_opponent (&next, wins);
      }
}

static void
assert_hard_record (TttSide first, int won, int drawn)
{
  g_auto (Pair) empty = pair_new (TTT_VARIANT_CLASSIC, first);
  int wins[3] = { 0 };

  play_every_opponent (&empty, wins);

  g_assert_cmpint (wins[TTT_SIDE_O], ==, won);
  g_assert_cmpint (wins[TTT_SIDE_NONE], ==, drawn);
  g_assert_cmpint (wins[TTT_SIDE_X], ==, 0);
}

static void
test_classic_hard_never_loses (void)
{
  assert_hard_record (TTT_SIDE_O, 82, 10);
  assert_hard_record (TTT_SIDE_X, 368, 153);
}

static void
test_hard_keeps_late_results (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (int i = 0; i < 60; i++)
    {
      g_auto (Pair) pair = pair_new_late (i % 2 ? TTT_VARIANT_FIVE : TTT_VARIANT_ULTIMATE, 9, rand);
      int cell = ttt_computer_choose (pair.position, TTT_LEVEL_HARD, &effort);

      g_assert_true (board_is_legal (&pair.board, cell));
      g_assert_true (keeps_result (&pair.board, cell));
      assert_wins_or_blocks (&pair, GINT_TO_POINTER (TTT_LEVEL_HARD));
    }
}

/* Returns the winner. */
static TttSide
play_match (TttVariant variant, const char *opening, TttLevel x, TttLevel o)
{
  g_auto (Pair) pair = pair_new_from_moves (variant, opening);

  while (pair.board.turn != TTT_SIDE_NONE)
    pair_advance (
        &pair, ttt_computer_choose (pair.position, pair.board.turn == TTT_SIDE_X ? x : o, &effort));

  return pair.board.winner;
}

static void
test_five_levels (void)
{
  int trapped = 0;

  g_rand_set_seed (effort.rand, 4);

  g_assert_cmpint (play_match (TTT_VARIANT_FIVE, "33", TTT_LEVEL_HARD, TTT_LEVEL_HARD), ==,
                   TTT_SIDE_NONE);
  g_assert_cmpint (play_match (TTT_VARIANT_FIVE, "33 23", TTT_LEVEL_HARD, TTT_LEVEL_HARD), ==,
                   TTT_SIDE_X);

  for (int i = 0; i < 4; i++)
    {
      TttSide winner = play_match (TTT_VARIANT_FIVE, "33 22", TTT_LEVEL_HARD, TTT_LEVEL_MEDIUM);

      g_assert_cmpint (winner, !=, TTT_SIDE_O);
      trapped += winner == TTT_SIDE_X;
    }

  g_assert_cmpint (trapped, >, 0);
}

static void
test_medium_beats_easy (void)
{
  g_rand_set_seed (effort.rand, 5);

  for (TttVariant variant = TTT_VARIANT_FIVE; variant <= TTT_VARIANT_ULTIMATE; variant++)
    {
      int wins[3] = { 0 };

      for (int i = 0; i < 200; i++)
        wins[play_match (variant, "", TTT_LEVEL_EASY, TTT_LEVEL_MEDIUM)]++;

      g_assert_cmpint (wins[TTT_SIDE_O] + wins[TTT_SIDE_NONE] / 2, >=, 170);
    }
}

int
main (int argc, char **argv)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  g_test_init (&argc, &argv, NULL);
  effort.rand = rand;

  g_test_add_func ("/computer/random-choices", test_random_choices);
  g_test_add_func ("/computer/medium/wins-or-blocks", test_medium_wins_or_blocks);
  g_test_add_func ("/computer/medium/beats-easy", test_medium_beats_easy);
  g_test_add_func ("/computer/hard/classic-order", test_classic_hard_order);
  g_test_add_func ("/computer/hard/classic-never-loses", test_classic_hard_never_loses);
  g_test_add_func ("/computer/hard/keeps-late-results", test_hard_keeps_late_results);
  g_test_add_func ("/computer/hard/five", test_five_levels);

  return g_test_run ();
}
