/* Slips, against the reference rules. */

#include "engine/coach/ttt-slip.h"
#include "reference.h"

/* Little enough to be quick, and enough for the coach to find mistakes. */
static const TttEffort effort = { .n_expansions = 60 };

typedef struct
{
  int kinds[TTT_N_SLIP_KINDS];
  int hopeless; /* it allows a win, but so does every move */
} Seen;

/* Which moves of a position do what each kind of slip fails to. */
typedef struct
{
  gboolean by_cell[TTT_N_SLIP_KINDS][TTT_MAX_CELLS];
  gboolean any[TTT_N_SLIP_KINDS];
} Merits;

typedef gboolean (*MoveFunc) (const Board *board, int cell);

static gboolean
has_move (const Board *board, MoveFunc is_true)
{
  for (int cell = 0; cell < board_count_cells (board); cell++)
    if (board_is_legal (board, cell) && is_true (board, cell))
      return TRUE;

  return FALSE;
}

static gboolean
wins_at (const Board *board, int cell)
{
  return board_mark (board, board->turn, cell).winner != TTT_SIDE_NONE;
}

static gboolean
takes_board (const Board *board, int cell)
{
  return board_mark (board, board->turn, cell).blocks[board_block_of (board, cell)] == board->turn;
}

static gboolean
allows_no_win (const Board *board, int cell)
{
  Board next = board_mark (board, board->turn, cell);

  return !has_move (&next, wins_at);
}

static gboolean
wins_in_two (const Board *board, int cell)
{
  Board next = board_mark (board, board->turn, cell);

  return next.turn != TTT_SIDE_NONE && !has_move (&next, allows_no_win);
}

static Merits
find_merits (const Board *board)
{
  Merits merits = { 0 };

  for (int cell = 0; cell < board_count_cells (board); cell++)
    if (board_is_legal (board, cell))
      {
        Board next = board_mark (board, board->turn, cell);
        gboolean is_safe = allows_no_win (board, cell);

        merits.by_cell[TTT_SLIP_MISSED_WIN][cell] = wins_at (board, cell);
        merits.by_cell[TTT_SLIP_MISSED_BLOCK][cell] = is_safe;
        if (board->size == 9)
          {
            merits.by_cell[TTT_SLIP_MISSED_BOARD][cell] = takes_board (board, cell);
            merits.by_cell[TTT_SLIP_GAVE_BOARD][cell] = !has_move (&next, takes_board);
          }
        else
          {
            merits.by_cell[TTT_SLIP_TRAP][cell] = is_safe && !has_move (&next, wins_in_two);
          }

        for (int kind = 0; kind < TTT_N_SLIP_KINDS; kind++)
          merits.any[kind] |= merits.by_cell[kind][cell];
      }

  return merits;
}

static TttSlipKind
expect_kind (const Merits *merits, int cell, const TttJudgement *judgement)
{
  gboolean is_mistake = judgement != NULL && judgement->verdict != TTT_VERDICT_OK;

  for (TttSlipKind kind = TTT_SLIP_MISSED_WIN; kind < TTT_N_SLIP_KINDS; kind++)
    if (!merits->by_cell[kind][cell] &&
        (kind <= TTT_SLIP_TRAP ? merits->any[kind]
                               : is_mistake && merits->by_cell[kind][judgement->better.cell]))
      return kind;

  return TTT_SLIP_NONE;
}

static int
sign (int number)
{
  return (number > 0) - (number < 0);
}

/* Each line is a straight run of the mover's marks, but for the squares that take the chance. */
static void
assert_shows_chance (const Board *board, const TttSlip *slip)
{
  static const MoveFunc chances[] = {
    NULL, wins_at, wins_at, wins_in_two, takes_board, takes_board
  };
  gboolean is_trap = slip->kind == TTT_SLIP_TRAP;
  int size = board->size;

  g_assert_cmpint (slip->side, ==, board->turn);
  g_assert_true (board_is_legal (board, slip->cell) && chances[slip->kind](board, slip->cell));
  g_assert_cmpint (slip->lines.count, >, is_trap ? 1 : 0);

  for (int i = 0; i < slip->lines.count; i++)
    {
      TttLine line = slip->lines.lines[i];
      int step = sign (line.to / size - line.from / size) * size +
                 sign (line.to % size - line.from % size);
      int n_marks = 0;
      int n_gaps = 0;
      gboolean has_chance = FALSE;

      for (int cell = line.from; cell <= line.to; cell += step)
        {
          g_assert_cmpint (board_block_of (board, cell), ==, board_block_of (board, line.from));
          n_marks += board->cells[cell] == board->turn;
          n_gaps += board_is_legal (board, cell);
          has_chance |= board_is_legal (board, cell) && chances[slip->kind](board, cell);
        }

      g_assert_true (has_chance);
      g_assert_cmpint (n_marks + n_gaps, ==, size == 5 ? 4 : 3);
      g_assert_cmpint (n_gaps, ==, is_trap ? 2 : 1);
    }
}

static void
check_answers (const Pair *pair, const Merits *merits, const TttSlip *slip)
{
  g_assert_true (merits->by_cell[slip->kind][slip->answer]);

  for (int cell = 0; cell < board_count_cells (&pair->board); cell++)
    if (board_is_legal (&pair->board, cell))
      {
        gboolean is_right = merits->by_cell[slip->kind][cell];
        TttJudgement judgement;

        if (is_right && slip->kind > TTT_SLIP_TRAP)
          is_right = ttt_coach_judge (pair->position, cell, &effort, &judgement) &&
                     judgement.verdict == TTT_VERDICT_OK;

        g_assert_cmpint (ttt_slip_is_answered_by (slip, pair->position, cell, &effort), ==,
                         is_right);
      }
}

static void
check_move (const Pair *pair,
            const Merits *merits,
            int cell,
            const TttJudgement *judgement,
            Seen *seen)
{
  Board next = board_mark (&pair->board, pair->board.turn, cell);
  TttSlipKind kind = expect_kind (merits, cell, judgement);
  gboolean is_missed = kind == TTT_SLIP_MISSED_WIN || kind == TTT_SLIP_MISSED_BOARD;
  TttSlip slip;

  g_assert_cmpint (ttt_slip_find (pair->position, cell, judgement, &slip), ==,
                   kind != TTT_SLIP_NONE);
  g_assert_cmpint (slip.kind, ==, kind);
  if (kind != TTT_SLIP_NONE || pair->board.size != 9)
    g_assert_cmpint (ttt_slip_needs_judgement (pair->position, cell), ==, kind > TTT_SLIP_TRAP);

  seen->kinds[kind]++;
  seen->hopeless += kind == TTT_SLIP_NONE && !merits->by_cell[TTT_SLIP_MISSED_BLOCK][cell];

  if (kind != TTT_SLIP_NONE)
    {
      assert_shows_chance (is_missed ? &pair->board : &next, &slip);
      check_answers (pair, merits, &slip);
    }
}

static void
check_every_move (const Pair *pair, gpointer seen)
{
  Merits merits = find_merits (&pair->board);

  for (int cell = 0; cell < board_count_cells (&pair->board); cell++)
    if (board_is_legal (&pair->board, cell))
      check_move (pair, &merits, cell, NULL, seen);
}

static void
assert_saw_plain_slips (const Seen *seen, gboolean has_traps)
{
  g_assert_cmpint (seen->kinds[TTT_SLIP_MISSED_WIN], >, 0);
  g_assert_cmpint (seen->kinds[TTT_SLIP_MISSED_BLOCK], >, 0);
  g_assert_cmpint (seen->kinds[TTT_SLIP_TRAP] > 0, ==, has_traps);
  g_assert_cmpint (seen->hopeless, >, 0);
}

static void
test_classic (void)
{
  Seen seen = { 0 };

  for_each_classic_position (TTT_SIDE_O, check_every_move, &seen);
  assert_saw_plain_slips (&seen, TRUE);
}

static void
test_random_matches (gconstpointer data)
{
  TttVariant variant = GPOINTER_TO_INT (data);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  Seen seen = { 0 };

  for (int i = 0; i < (variant == TTT_VARIANT_FIVE ? 12 : 40); i++)
    {
      g_auto (Pair) pair = pair_new_late (variant, 21, rand);

      for (; pair.board.turn != TTT_SIDE_NONE; pair_advance (&pair, pair_pick_move (&pair, rand)))
        check_every_move (&pair, &seen);
    }

  assert_saw_plain_slips (&seen, variant == TTT_VARIANT_FIVE);
}

static void
test_small_boards (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  Seen seen = { 0 };

  for (int i = 0; i < 6; i++)
    {
      g_auto (Pair) pair = pair_new_late (TTT_VARIANT_ULTIMATE, 60, rand);

      while (pair.board.turn != TTT_SIDE_NONE)
        {
          Merits merits = find_merits (&pair.board);
          int cell = pair_pick_move (&pair, rand);
          TttJudgement judgement;

          g_assert_true (ttt_coach_judge (pair.position, cell, &effort, &judgement));
          check_move (&pair, &merits, cell, &judgement, &seen);
          pair_advance (&pair, cell);
        }
    }

  g_assert_cmpint (seen.kinds[TTT_SLIP_MISSED_BOARD], >, 0);
  g_assert_cmpint (seen.kinds[TTT_SLIP_GAVE_BOARD], >, 0);
}

static void
check_hint (const Pair *pair, gpointer data)
{
  TttAdvice hint;
  TttSlip slip;

  if (pair->board.turn == TTT_SIDE_NONE)
    return;

  g_assert_true (ttt_coach_hint (pair->position, &effort, &hint));
  g_assert_false (ttt_slip_find (pair->position, hint.cell, NULL, &slip));
}

/* Or else the Helper would hold back the very move that Hint gave. */
static void
test_no_hint_is_a_slip (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for_each_classic_position (TTT_SIDE_X, check_hint, NULL);

  for (int i = 0; i < 100; i++)
    {
      g_auto (Pair) pair = pair_new_late (TTT_VARIANT_FIVE, 12 + i % 8, rand);

      check_hint (&pair, NULL);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/slips/classic", test_classic);
  g_test_add_data_func ("/slips/five", GINT_TO_POINTER (TTT_VARIANT_FIVE), test_random_matches);
  g_test_add_data_func ("/slips/ultimate", GINT_TO_POINTER (TTT_VARIANT_ULTIMATE),
                        test_random_matches);
  g_test_add_func ("/slips/small-boards", test_small_boards);
  g_test_add_func ("/slips/no-hint-is-a-slip", test_no_hint_is_a_slip);

  return g_test_run ();
}
