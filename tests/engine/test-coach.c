#include "advice-checks.h"

/* A late search ends as soon as it has a proof, so it never takes this long. */
#define UNTIL_SOLVED_MS 600000

static TttEffort effort = { .think_ms = UNTIL_SOLVED_MS, .n_threads = 1 };
static const TttEffort game_effort = { .n_expansions = TTT_COACH_WORK };

/* What a test has come across, so that it can show that it met every case. */
typedef struct
{
  int positions;
  int reasons[TTT_N_REASONS];
  int verdicts[TTT_VERDICT_MISTAKE + 1];
} Seen;

static void
assert_advice_is_exact (const Board *board, const TttAdvice *advice)
{
  assert_advice_is_true (board, advice);
  g_assert_cmpint (advice->outlook, ==, board_outlook_after (board, advice->cell));
}

static void
assert_is_hint (const Board *board, const TttAdvice *hint)
{
  assert_advice_is_exact (board, hint);
  g_assert_cmpint (hint->outlook, ==, board_minimax (board, board->turn));

  if (board_can_win (board))
    g_assert_cmpint (hint->reason, ==, TTT_REASON_WIN);

  for (int cell = 0; cell < board_count_cells (board); cell++)
    if (board_is_legal (board, cell) && board_outlook_after (board, cell) == hint->outlook)
      {
        Board next = board_mark (board, board->turn, cell);

        g_assert_true (!hint->allows_win || board_can_win (&next));
      }
}

static TttVerdict
expected_verdict (const Board *board, int cell)
{
  TttOutlook before = board_minimax (board, board->turn);
  TttOutlook after = board_outlook_after (board, cell);

  if (after != before)
    return after == TTT_OUTLOOK_LOSS ? TTT_VERDICT_LOSES : TTT_VERDICT_MISSES_WIN;
  if (board_can_win (board) && board_mark (board, board->turn, cell).winner == TTT_SIDE_NONE)
    return TTT_VERDICT_DELAYS_WIN;

  return TTT_VERDICT_OK;
}

static void
check_position (const Pair *pair, gpointer data)
{
  static const int chances_by_outlook[] = {
    [TTT_OUTLOOK_LOSS] = 0,
    [TTT_OUTLOOK_DRAW] = 50,
    [TTT_OUTLOOK_WIN] = 100,
  };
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
        g_assert_cmpint (judgement.chances_before, ==, chances_by_outlook[judgement.before]);
        g_assert_cmpint (judgement.chances_after, ==, chances_by_outlook[judgement.played.outlook]);

        if (judgement.verdict == TTT_VERDICT_OK)
          g_assert_cmpint (judgement.better.cell, ==, TTT_NO_CELL);
        else
          g_assert_cmpmem (&judgement.better, sizeof hint, &hint, sizeof hint);

        seen->reasons[judgement.played.reason]++;
        seen->verdicts[judgement.verdict]++;
      }
}

static void
assert_met_every_case (const Seen *seen, TttVariant variant)
{
  g_assert_cmpint (seen->reasons[TTT_REASON_WIN], >, 0);
  g_assert_cmpint (seen->reasons[TTT_REASON_BLOCK], >, 0);
  g_assert_cmpint (seen->reasons[TTT_REASON_LEADS_TO_WIN], >, 0);
  g_assert_cmpint (seen->reasons[TTT_REASON_LOST], >, 0);

  if (variant != TTT_VARIANT_ULTIMATE)
    {
      g_assert_cmpint (seen->reasons[TTT_REASON_FORK], >, 0);
      g_assert_cmpint (seen->reasons[TTT_REASON_STOP_FORK], >, 0);
      g_assert_cmpint (seen->reasons[TTT_REASON_THREAT], >, 0);
    }

  for (int verdict = TTT_VERDICT_OK; verdict <= TTT_VERDICT_LOSES; verdict++)
    g_assert_cmpint (seen->verdicts[verdict], >, 0);
}

static void
test_every_classic_position (void)
{
  Seen seen = { 0 };

  for_each_classic_position (TTT_SIDE_X, check_position, &seen);

  g_assert_cmpint (seen.positions, ==, 4520);
  g_assert_cmpint (seen.reasons[TTT_REASON_DEAD], >, 0);
  g_assert_cmpint (seen.reasons[TTT_REASON_CENTRE], >, 0);
  g_assert_cmpint (seen.reasons[TTT_REASON_CORNER], >, 0);
  g_assert_cmpint (seen.reasons[TTT_REASON_OPEN_LINE], >, 0);
  assert_met_every_case (&seen, TTT_VARIANT_CLASSIC);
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

  assert_met_every_case (&seen, GPOINTER_TO_INT (variant));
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

static gboolean
is_proved (TttVerdict verdict)
{
  return verdict != TTT_VERDICT_OK && verdict != TTT_VERDICT_MISTAKE;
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

          if (judgement.played.outlook == TTT_OUTLOOK_UNKNOWN)
            {
              g_assert_false (is_proved (judgement.verdict));
              g_assert_true (judgement.chances_after > 0 && judgement.chances_after < 100);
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
        g_assert_cmpint (judgement.played.outlook, ==, board_outlook_after (&pair.board, cell));
      if (is_proved (judgement.verdict))
        g_assert_cmpint (judgement.verdict, ==, expected_verdict (&pair.board, cell));
    }
}

/* Whole matches, in which every other move is the hint. */
static void
test_ultimate_matches (void)
{
  static const TttReason small_board_reasons[] = {
    TTT_REASON_WINS_BOARD, TTT_REASON_SAVES_BOARD, TTT_REASON_TWO_IN_BOARD,
    TTT_REASON_SAFE_SEND,  TTT_REASON_NO_CHOICE,   TTT_REASON_QUIET_SEND,
  };
  const TttEffort light = { .n_expansions = 100 };
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  Seen seen = { 0 };

  for (int i = 0; i < 12; i++)
    {
      g_auto (Pair) pair = pair_new (TTT_VARIANT_ULTIMATE, TTT_SIDE_X);

      while (pair.board.turn != TTT_SIDE_NONE)
        {
          int cell = pair_pick_move (&pair, rand);
          TttJudgement judgement;
          TttAdvice hint;

          g_assert_true (ttt_coach_hint (pair.position, &light, &hint));
          assert_advice_is_true (&pair.board, &hint);
          g_assert_true (ttt_coach_judge (pair.position, hint.cell, &light, &judgement));
          g_assert_cmpint (judgement.verdict, ==, TTT_VERDICT_OK);

          g_assert_true (ttt_coach_judge (pair.position, cell, &light, &judgement));
          assert_advice_is_true (&pair.board, &judgement.played);
          if (judgement.verdict != TTT_VERDICT_OK)
            {
              g_assert_cmpint (judgement.better.cell, ==, hint.cell);
              g_assert_cmpint (judgement.chances_before, >=, TTT_CHANCES_MISTAKE);
            }

          seen.reasons[hint.reason]++;
          seen.reasons[judgement.played.reason]++;
          seen.verdicts[judgement.verdict]++;
          pair_advance (&pair, g_rand_boolean (rand) ? cell : hint.cell);
        }
    }

  g_assert_cmpint (seen.verdicts[TTT_VERDICT_MISTAKE], >, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (small_board_reasons); i++)
    g_assert_cmpint (seen.reasons[small_board_reasons[i]], >, 0);
}

static TttAdvice
hint_after (TttVariant variant, const char *moves)
{
  g_auto (Pair) pair = pair_new_from_moves (variant, moves);
  TttAdvice hint;

  g_assert_true (ttt_coach_hint (pair.position, &game_effort, &hint));
  assert_advice_is_true (&pair.board, &hint);

  return hint;
}

static int
cell_at (int size, int row, int column)
{
  return (row - 1) * size + column - 1;
}

static void
test_quickest_win (void)
{
  TttAdvice five = hint_after (TTT_VARIANT_FIVE, "33 23 34 31");
  TttAdvice ultimate =
      hint_after (TTT_VARIANT_ULTIMATE,
                  "65 86 67 73 29 59 47 33 87 61 72 25 45 34 92 84 63 88 55 85 57 41 13 37 82 16");

  g_assert_cmpint (five.cell, ==, cell_at (5, 2, 4));
  g_assert_cmpint (five.reason, ==, TTT_REASON_LEADS_TO_WIN);
  g_assert_cmpint (ultimate.cell, ==, cell_at (9, 2, 7));
  g_assert_cmpint (ultimate.reason, ==, TTT_REASON_LEADS_TO_WIN);
}

static void
test_classic_reasons (void)
{
  TttAdvice blocked = hint_after (TTT_VARIANT_CLASSIC, "11 12 13 22 32");

  g_assert_cmpint (hint_after (TTT_VARIANT_CLASSIC, "11 13").reason, ==, TTT_REASON_LEADS_TO_WIN);
  g_assert_cmpint (blocked.cell, ==, cell_at (3, 3, 1));
  g_assert_cmpint (blocked.lines.count, ==, 0);
}

static void
test_dead_match (void)
{
  TttAdvice hint = hint_after (TTT_VARIANT_FIVE, "14 12 22 21 25 23 31 34 33 35 43 42 45 44 54 52");

  g_assert_cmpint (hint.reason, ==, TTT_REASON_DEAD);
  g_assert_cmpint (hint.lines.count, ==, 0);
}

static void
test_allowing_a_win (void)
{
  g_auto (Pair) pair = pair_new_from_moves (
      TTT_VARIANT_ULTIMATE, "97 91 82 64 71 22 65 96 87 43 17 13 28 55 46 39 77 31 93 38 74 37 84");
  TttJudgement judgement;

  g_assert_true (ttt_coach_judge (pair.position, cell_at (9, 6, 3), &game_effort, &judgement));
  g_assert_cmpint (judgement.verdict, ==, TTT_VERDICT_MISTAKE);
  g_assert_true (judgement.played.allows_win);
  g_assert_cmpint (judgement.chances_after, ==, 0);
  g_assert_false (judgement.better.allows_win);
  assert_advice_is_true (&pair.board, &judgement.played);

  g_assert_true (ttt_coach_judge (pair.position, cell_at (9, 5, 1), &game_effort, &judgement));
  g_assert_cmpint (judgement.verdict, ==, TTT_VERDICT_OK);
}

/* A search that is cut short may have proved a draw, and not yet the whole position. */
static void
test_loss_with_a_draw_at_hand (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  const TttEffort light = { .n_expansions = 8 };
  int n_found = 0;

  for (int i = 0; i < 2000 && n_found < 3; i++)
    {
      g_auto (Pair) pair = pair_new_late (TTT_VARIANT_ULTIMATE, 8, rand);
      int cell = pair_pick_move (&pair, rand);
      TttJudgement judgement;

      g_assert_true (ttt_coach_judge (pair.position, cell, &light, &judgement));
      if (judgement.verdict == TTT_VERDICT_LOSES && judgement.before == TTT_OUTLOOK_UNKNOWN)
        {
          g_assert_cmpint (expected_verdict (&pair.board, cell), ==, TTT_VERDICT_LOSES);
          n_found++;
        }
    }

  g_assert_cmpint (n_found, ==, 3);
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
  g_test_add_func ("/coach/ultimate/matches", test_ultimate_matches);
  g_test_add_func ("/coach/ultimate/allowing-a-win", test_allowing_a_win);
  g_test_add_func ("/coach/ultimate/loss-with-a-draw-at-hand", test_loss_with_a_draw_at_hand);
  g_test_add_func ("/coach/quickest-win", test_quickest_win);
  g_test_add_func ("/coach/classic/reasons", test_classic_reasons);
  g_test_add_func ("/coach/five/dead-match", test_dead_match);

  return g_test_run ();
}
