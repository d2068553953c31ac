#include "advice-checks.h"

/* A late search ends as soon as it has a proof, so it never takes this long. */
#define UNTIL_SOLVED_MS 600000

static TttEffort effort = { .think_ms = UNTIL_SOLVED_MS, .n_threads = 1 };

/* What a test has come across, so that it can show that it met every case. */
typedef struct
{
  int positions;
  int reasons[TTT_REASON_STRONG + 1];
  int verdicts[TTT_VERDICT_LOSES + 1];
} Seen;

static void
assert_advice_is_exact (const Board *board, const TttAdvice *advice)
{
  TttReason reason = expected_reason (board, advice->cell);

  assert_advice_is_true (board, advice);
  g_assert_cmpint (advice->outlook, ==, expected_outlook (board, advice->cell));

  /* A search of Ultimate ends at the first win, and may not have proved that some move loses. */
  if (board->size != 9 || reason != TTT_REASON_STOP_FORK)
    g_assert_cmpint (advice->reason, ==, reason);
}

static void
assert_is_hint (const Board *board, const TttAdvice *hint)
{
  assert_advice_is_exact (board, hint);
  g_assert_cmpint (hint->outlook, ==, board_minimax (board, board->turn));

  if (board_can_win (board))
    g_assert_cmpint (hint->reason, ==, TTT_REASON_WIN);

  for (int cell = 0; cell < board_count_cells (board); cell++)
    if (board_is_legal (board, cell) && expected_outlook (board, cell) == hint->outlook)
      {
        Board next = board_mark (board, board->turn, cell);

        g_assert_true (!hint->allows_win || board_can_win (&next));
        if (board->size != 9)
          g_assert_cmpint (hint->reason, <=, expected_reason (board, cell));
      }
}

static TttVerdict
expected_verdict (const Board *board, int cell)
{
  TttOutlook before = board_minimax (board, board->turn);
  TttOutlook after = expected_outlook (board, cell);

  if (after != before)
    return after == TTT_OUTLOOK_LOSS ? TTT_VERDICT_LOSES : TTT_VERDICT_MISSES_WIN;
  if (board_can_win (board) && board_mark (board, board->turn, cell).winner == TTT_SIDE_NONE)
    return TTT_VERDICT_DELAYS_WIN;

  return TTT_VERDICT_OK;
}

static void
check_position (const Pair *pair, gpointer data)
{
  const Board *board = &pair->board;
  Seen *seen = data;
  TttAdvice hint;

  if (board->turn == TTT_SIDE_NONE)
    return;

  g_assert_true (ttt_coach_hint (pair->position, &effort, &hint));
  assert_is_hint (board, &hint);
  seen->positions++;

  for (int cell = 0; cell < board_count_cells (board); cell++)
    if (board_is_legal (board, cell))
      {
        TttJudgement judgement;

        g_assert_true (ttt_coach_judge (pair->position, cell, &effort, &judgement));
        g_assert_cmpint (judgement.verdict, ==, expected_verdict (board, cell));
        g_assert_cmpint (judgement.before, ==, board_minimax (board, board->turn));
        g_assert_cmpint (judgement.played.cell, ==, cell);
        assert_advice_is_exact (board, &judgement.played);

        if (judgement.verdict == TTT_VERDICT_OK)
          g_assert_cmpint (judgement.better.cell, ==, TTT_NO_CELL);
        else if (board->size == 9)
          assert_is_hint (board, &judgement.better);
        else
          g_assert_cmpmem (&judgement.better, sizeof hint, &hint, sizeof hint);

        seen->reasons[judgement.played.reason]++;
        seen->verdicts[judgement.verdict]++;
      }
}

static void
assert_met_every_case (const Seen *seen)
{
  for (int reason = TTT_REASON_WIN; reason <= TTT_REASON_STOP_FORK; reason++)
    g_assert_cmpint (seen->reasons[reason], >, 0);
  for (int verdict = TTT_VERDICT_OK; verdict <= TTT_VERDICT_LOSES; verdict++)
    g_assert_cmpint (seen->verdicts[verdict], >, 0);
}

static void
test_every_classic_position (void)
{
  Seen seen = { 0 };

  for_each_classic_position (TTT_SIDE_X, check_position, &seen);

  g_assert_cmpint (seen.positions, ==, 4520);
  assert_met_every_case (&seen);
}

static void
test_late_positions (gconstpointer variant)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  Seen seen = { 0 };

  g_rand_set_seed (effort.rand, 1);

  for (int i = 0; i < 50; i++)
    {
      g_auto (Pair) pair = pair_new_late (GPOINTER_TO_INT (variant), 10, rand);

      for (int j = 0; j < 2 && pair.board.turn != TTT_SIDE_NONE; j++)
        {
          check_position (&pair, &seen);
          pair_advance (&pair, pair_pick_move (&pair, rand));
        }
    }

  assert_met_every_case (&seen);
}

/* X follows the hints, and O tries everything. Returns the number of matches. */
static int
follow_hints (const Pair *pair)
{
  TttAdvice hint = { .cell = TTT_NO_CELL };
  int n_matches = pair->board.turn == TTT_SIDE_NONE;

  g_assert_cmpint (pair->board.winner, !=, TTT_SIDE_O);

  if (pair->board.turn == TTT_SIDE_X)
    g_assert_true (ttt_coach_hint (pair->position, &effort, &hint));

  for (int cell = 0; cell < 9; cell++)
    if (cell == hint.cell ||
        (pair->board.turn == TTT_SIDE_O && board_is_legal (&pair->board, cell)))
      {
        g_auto (Pair) next = pair_play (pair, cell);

        n_matches += follow_hints (&next);
      }

  return n_matches;
}

static void
test_follower_never_loses (void)
{
  for (TttSide first = TTT_SIDE_X; first <= TTT_SIDE_O; first++)
    {
      g_auto (Pair) empty = pair_new (TTT_VARIANT_CLASSIC, first);

      g_assert_cmpint (follow_hints (&empty), >, 50);
    }
}

/* After a centre opening, only the diagonal neighbours hold the draw. The five replies tried here
 * stand for all the others, by symmetry. */
static void
test_five_centre_opening (void)
{
  static const int losing_replies[] = { 0, 1, 2, 7 };
  g_auto (Pair) pair = pair_new_from_moves (TTT_VARIANT_FIVE, "33");
  TttJudgement judgement;

  g_assert_true (ttt_coach_judge (pair.position, 6, &effort, &judgement));
  g_assert_cmpint (judgement.verdict, ==, TTT_VERDICT_OK);
  g_assert_cmpint (judgement.played.outlook, ==, TTT_OUTLOOK_DRAW);
  g_assert_cmpint (judgement.better.cell, ==, TTT_NO_CELL);

  for (gsize i = 0; i < G_N_ELEMENTS (losing_replies); i++)
    {
      int better;

      g_assert_true (ttt_coach_judge (pair.position, losing_replies[i], &effort, &judgement));
      g_assert_cmpint (judgement.before, ==, TTT_OUTLOOK_DRAW);
      g_assert_cmpint (judgement.verdict, ==, TTT_VERDICT_LOSES);

      better = judgement.better.cell;
      g_assert_true (better == 6 || better == 8 || better == 16 || better == 18);
    }
}

/* With no time to think little is proved, and nothing may be claimed that is not. */
static void
test_ultimate_in_a_hurry (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  TttEffort hurried = { .rand = rand, .think_ms = 0, .n_threads = 1 };
  int n_unknown = 0;

  for (int i = 0; i < 3; i++)
    {
      g_auto (Pair) pair = pair_new (TTT_VARIANT_ULTIMATE, TTT_SIDE_X);

      while (pair.board.turn != TTT_SIDE_NONE)
        {
          int cell = pair_pick_move (&pair, rand);
          TttJudgement judgement;
          TttAdvice hint;

          g_assert_true (ttt_coach_hint (pair.position, &hurried, &hint));
          assert_advice_is_true (&pair.board, &hint);
          g_assert_cmpint (hint.reason == TTT_REASON_WIN, ==, board_can_win (&pair.board));

          g_assert_true (ttt_coach_judge (pair.position, cell, &hurried, &judgement));
          assert_advice_is_true (&pair.board, &judgement.played);

          if (judgement.before == TTT_OUTLOOK_UNKNOWN ||
              judgement.played.outlook == TTT_OUTLOOK_UNKNOWN)
            {
              g_assert_cmpint (judgement.verdict, ==, TTT_VERDICT_OK);
              n_unknown++;
            }

          pair_advance (&pair, cell);
        }
    }

  g_assert_cmpint (n_unknown, >, 60);

  for (int i = 0; i < 60; i++)
    {
      g_auto (Pair) pair = pair_new_late (TTT_VARIANT_ULTIMATE, 10, rand);
      int cell = pair_pick_move (&pair, rand);
      TttJudgement judgement;

      g_assert_true (ttt_coach_judge (pair.position, cell, &hurried, &judgement));

      if (judgement.before != TTT_OUTLOOK_UNKNOWN)
        g_assert_cmpint (judgement.before, ==, board_minimax (&pair.board, pair.board.turn));
      if (judgement.played.outlook != TTT_OUTLOOK_UNKNOWN)
        g_assert_cmpint (judgement.played.outlook, ==, expected_outlook (&pair.board, cell));
      if (judgement.verdict != TTT_VERDICT_OK)
        g_assert_cmpint (judgement.verdict, ==, expected_verdict (&pair.board, cell));
    }
}

int
main (int argc, char **argv)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  g_test_init (&argc, &argv, NULL);
  effort.rand = rand;

  g_test_add_func ("/coach/classic/every-position", test_every_classic_position);
  g_test_add_func ("/coach/classic/follower-never-loses", test_follower_never_loses);
  g_test_add_data_func ("/coach/five/late-positions", GINT_TO_POINTER (TTT_VARIANT_FIVE),
                        test_late_positions);
  g_test_add_func ("/coach/five/centre-opening", test_five_centre_opening);
  g_test_add_data_func ("/coach/ultimate/late-positions", GINT_TO_POINTER (TTT_VARIANT_ULTIMATE),
                        test_late_positions);
  g_test_add_func ("/coach/ultimate/in-a-hurry", test_ultimate_in_a_hurry);

  return g_test_run ();
}
