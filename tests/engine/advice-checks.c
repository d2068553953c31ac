#include "advice-checks.h"

static gboolean
is_threat (const Board *board, TttSide side, int cell)
{
  return board_is_free (board, cell) && board_mark (board, side, cell).winner == side;
}

static int
count_threats (const Board *board, TttSide side)
{
  int count = 0;

  for (int cell = 0; cell < board_count_cells (board); cell++)
    count += is_threat (board, side, cell);

  return count;
}

static gboolean
is_fork (const Board *board, TttSide side, int cell)
{
  Board next;
  int threats;

  if (!board_is_free (board, cell))
    return FALSE;

  next = board_mark (board, side, cell);
  threats = count_threats (&next, side);

  return threats >= 2 && threats > count_threats (board, side);
}

static gboolean
has_fork (const Board *board, TttSide side)
{
  for (int cell = 0; cell < board_count_cells (board); cell++)
    if (is_fork (board, side, cell))
      return TRUE;

  return FALSE;
}

gboolean
board_can_win (const Board *board)
{
  for (int cell = 0; cell < board_count_cells (board); cell++)
    if (board_is_legal (board, cell) && is_threat (board, board->turn, cell))
      return TRUE;

  return FALSE;
}

static gboolean
has_winning_fork (const Board *board)
{
  for (int cell = 0; cell < board_count_cells (board); cell++)
    if (board_is_legal (board, cell))
      {
        Board forked = board_mark (board, board->turn, cell);
        gboolean escapes = FALSE;

        for (int reply = 0; reply < board_count_cells (board) && !escapes; reply++)
          if (board_is_legal (&forked, reply))
            {
              Board next = board_mark (&forked, forked.turn, reply);

              escapes = !board_can_win (&next);
            }

        if (!escapes && is_fork (board, board->turn, cell))
          return TRUE;
      }

  return FALSE;
}

TttOutlook
board_outlook_after (const Board *board, int cell)
{
  Board next = board_mark (board, board->turn, cell);

  return board_minimax (&next, board->turn);
}

/* Whether @side, by marking @cell, would win a small board of Ultimate. */
static gboolean
wins_small_board (const Board *board, TttSide side, int cell)
{
  return board->size == 9 && board_is_free (board, cell) &&
         board_mark (board, side, cell).blocks[board_block_of (board, cell)] == side;
}

static int
count_ways_to_win_block (const Board *board, TttSide side, int block)
{
  int count = 0;

  for (int cell = 0; cell < board_count_cells (board); cell++)
    count += board_block_of (board, cell) == block && wins_small_board (board, side, cell);

  return count;
}

static gboolean
makes_two_in_board (const Board *board, int cell)
{
  Board next = board_mark (board, board->turn, cell);
  int block = board_block_of (board, cell);

  return count_ways_to_win_block (&next, board->turn, block) >
         count_ways_to_win_block (board, board->turn, block);
}

typedef gboolean (*MoveTest) (const Board *board, int cell);

static int
count_moves (const Board *board, MoveTest test)
{
  int count = 0;

  for (int cell = 0; cell < board_count_cells (board); cell++)
    count += board_is_legal (board, cell) && test (board, cell);

  return count;
}

static gboolean
takes_board (const Board *board, int cell)
{
  return wins_small_board (board, board->turn, cell);
}

static gboolean
gives_board (const Board *board, int cell)
{
  Board next = board_mark (board, board->turn, cell);

  return count_moves (&next, takes_board) > 0;
}

static gboolean
gives_two (const Board *board, int cell)
{
  Board next = board_mark (board, board->turn, cell);

  return count_moves (&next, makes_two_in_board) > 0;
}

static gboolean
gives_choice (const Board *board, int cell)
{
  Board next = board_mark (board, board->turn, cell);
  guint blocks = 0;

  for (int reply = 0; reply < board_count_cells (board); reply++)
    if (board_is_legal (&next, reply))
      blocks |= 1u << board_block_of (board, reply);

  return __builtin_popcount (blocks) > 1;
}

static void
assert_avoids (const Board *board, int cell, MoveTest gift)
{
  g_assert_false (gift (board, cell));
  g_assert_cmpint (count_moves (board, gift), >, 0);
}

/* Tries every way to go on, with both players helping. */
static gboolean
anybody_can_win (const Board *board)
{
  for (int cell = 0; cell < board_count_cells (board); cell++)
    if (board_is_legal (board, cell))
      {
        Board next = board_mark (board, board->turn, cell);

        if (next.winner != TTT_SIDE_NONE || anybody_can_win (&next))
          return TRUE;
      }

  return FALSE;
}

/* What lies along a line. */
typedef struct
{
  int n_empty;
  int n_against; /* marks of the side that does not own it */
  gboolean passes_cell;
  int last_empty;
} Survey;

static Survey
survey_line (const Board *board, TttLine line, TttSide owner, int cell)
{
  int down = line.to / board->size - line.from / board->size;
  int across = line.to % board->size - line.from % board->size;
  int n_steps = board->size == 5 ? 3 : 2;
  Survey survey = { 0 };

  g_assert_true (down == 0 || across == 0 || ABS (down) == ABS (across));
  g_assert_cmpint (MAX (ABS (down), ABS (across)), ==, n_steps);
  g_assert_cmpint (board_block_of (board, line.from), ==, board_block_of (board, line.to));

  for (int i = 0; i <= n_steps; i++)
    {
      int at = line.from + i * (line.to - line.from) / n_steps;

      survey.passes_cell |= at == cell;
      survey.n_against += board->cells[at] == ttt_side_other (owner);
      if (board->cells[at] == TTT_SIDE_NONE)
        {
          survey.n_empty++;
          survey.last_empty = at;
        }
    }

  return survey;
}

/* There are lines, they are @owner's, and each lacks @n_empty marks before the move. */
static void
assert_shows (const Board *board, const TttAdvice *advice, TttSide owner, int n_empty)
{
  g_assert_cmpint (advice->lines.count, >, 0);
  g_assert_cmpint (advice->lines_side, ==, owner);

  for (int i = 0; i < advice->lines.count; i++)
    g_assert_cmpint (survey_line (board, advice->lines.lines[i], owner, advice->cell).n_empty, ==,
                     n_empty);
}

static int
count_open_classic_lines (const Board *board, int cell)
{
  static const TttLine lines[] = {
    { 0, 2 }, { 3, 5 }, { 6, 8 }, { 0, 6 }, { 1, 7 }, { 2, 8 }, { 0, 8 }, { 2, 6 },
  };
  int count = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      Survey survey = survey_line (board, lines[i], board->turn, cell);

      count += survey.passes_cell && survey.n_against == 0;
    }

  return count;
}

static void
assert_reason_is_true (const Board *board, const TttAdvice *advice)
{
  int cell = advice->cell;
  TttSide mover = board->turn;
  TttSide opponent = ttt_side_other (mover);
  Board next = board_mark (board, mover, cell);

  switch (advice->reason)
    {
    case TTT_REASON_WIN:
      g_assert_cmpint (next.winner, ==, mover);
      assert_shows (board, advice, mover, 1);
      break;
    case TTT_REASON_BLOCK:
      g_assert_true (is_threat (board, opponent, cell));
      assert_shows (board, advice, opponent, 1);
      break;
    case TTT_REASON_ONLY_MOVE:
      g_assert_cmpint (count_moves (board, board_is_legal), ==, 1);
      break;
    case TTT_REASON_DEAD:
      /* Beyond this there are too many ways to try. */
      if (board_count_free (board) <= 7)
        g_assert_false (anybody_can_win (board));
      g_assert_cmpint (advice->outlook, ==, TTT_OUTLOOK_DRAW);
      break;
    case TTT_REASON_FORK:
      g_assert_cmpint (count_threats (&next, mover), >=, 2);
      g_assert_cmpint (advice->outlook, ==, TTT_OUTLOOK_WIN);
      assert_shows (board, advice, mover, 2);
      break;
    case TTT_REASON_LEADS_TO_WIN:
      g_assert_cmpint (advice->outlook, ==, TTT_OUTLOOK_WIN);
      break;
    case TTT_REASON_STOP_FORK:
      g_assert_true (has_fork (board, opponent));
      g_assert_false (has_winning_fork (&next));
      assert_shows (board, advice, has_fork (&next, opponent) ? mover : opponent, 2);
      break;
    case TTT_REASON_WINS_BOARD:
      g_assert_true (wins_small_board (board, mover, cell));
      assert_shows (board, advice, mover, 1);
      break;
    case TTT_REASON_SAVES_BOARD:
      g_assert_true (wins_small_board (board, opponent, cell));
      assert_shows (board, advice, opponent, 1);
      break;
    case TTT_REASON_TWO_IN_BOARD:
      g_assert_true (makes_two_in_board (board, cell));
      assert_shows (board, advice, mover, 2);
      break;
    case TTT_REASON_THREAT:
      g_assert_cmpint (count_threats (&next, mover), >, count_threats (board, mover));
      assert_shows (board, advice, mover, 2);
      break;
    case TTT_REASON_LOST:
      g_assert_cmpint (advice->outlook, ==, TTT_OUTLOOK_LOSS);
      break;
    case TTT_REASON_SAFE_SEND:
      assert_avoids (board, cell, gives_board);
      break;
    case TTT_REASON_NO_CHOICE:
      assert_avoids (board, cell, gives_choice);
      break;
    case TTT_REASON_QUIET_SEND:
      assert_avoids (board, cell, gives_two);
      break;
    case TTT_REASON_CENTRE:
      g_assert_true (board->size == 3 && cell == 4);
      for (int other = 0; other < 9; other++)
        if (board_is_legal (board, other))
          g_assert_cmpint (advice->lines.count, >=, count_open_classic_lines (board, other));
      g_assert_cmpint (advice->lines.count, ==, count_open_classic_lines (board, cell));
      break;
    case TTT_REASON_CORNER:
      g_assert_true (board->size == 3 && cell / 3 != 1 && cell % 3 != 1);
      g_assert_cmpint (advice->lines.count, ==, count_open_classic_lines (board, cell));
      break;
    case TTT_REASON_OPEN_LINE:
      g_assert_cmpint (advice->lines.count, >, 0);
      g_assert_cmpint (advice->lines_side, ==, mover);
      break;
    case TTT_REASON_OTHER:
      g_assert_false (takes_board (board, cell) || wins_small_board (board, opponent, cell) ||
                      makes_two_in_board (board, cell));
      g_assert_cmpint (advice->lines.count, ==, 0);
      break;
    }
}

/* A win is never explained by something smaller. */
static void
assert_reason_matters (const Board *board, const TttAdvice *advice)
{
  if (is_threat (board, board->turn, advice->cell))
    g_assert_cmpint (advice->reason, ==, TTT_REASON_WIN);
  else if (advice->outlook == TTT_OUTLOOK_WIN)
    g_assert_true (advice->reason == TTT_REASON_BLOCK || advice->reason == TTT_REASON_ONLY_MOVE ||
                   advice->reason == TTT_REASON_FORK || advice->reason == TTT_REASON_LEADS_TO_WIN);
}

static void
assert_lines_are_alive (const Board *board, const TttAdvice *advice)
{
  for (int i = 0; i < advice->lines.count; i++)
    {
      Survey survey = survey_line (board, advice->lines.lines[i], advice->lines_side, advice->cell);

      g_assert_cmpint (advice->lines_side, !=, TTT_SIDE_NONE);
      g_assert_true (survey.passes_cell);
      g_assert_cmpint (survey.n_against, ==, 0);
    }
}

static void
assert_danger_is_real (const Board *next, const TttAdvice *advice)
{
  g_assert_cmpint (advice->danger.count > 0, ==,
                   advice->allows_win || advice->gives_block != TTT_NO_BLOCK);

  for (int i = 0; i < advice->danger.count; i++)
    {
      Survey survey = survey_line (next, advice->danger.lines[i], next->turn, TTT_NO_CELL);

      g_assert_cmpint (survey.n_against, ==, 0);
      g_assert_cmpint (survey.n_empty, ==, 1);
      g_assert_true (board_is_legal (next, survey.last_empty));

      if (advice->allows_win)
        g_assert_true (is_threat (next, next->turn, survey.last_empty));
      else
        g_assert_cmpint (board_block_of (next, survey.last_empty), ==, advice->gives_block);
    }
}

void
assert_advice_is_true (const Board *board, const TttAdvice *advice)
{
  int cell = advice->cell;
  TttSide opponent = ttt_side_other (board->turn);
  Board next;

  g_assert_true (board_is_legal (board, cell));
  next = board_mark (board, board->turn, cell);

  g_assert_cmpint (advice->threatens, ==, count_threats (&next, board->turn) > 0);
  g_assert_cmpint (advice->forks, ==, is_fork (board, board->turn, cell));
  g_assert_cmpint (advice->allows_win, ==, board_can_win (&next));
  g_assert_cmpint (advice->allows_fork, ==, !advice->allows_win && has_winning_fork (&next));
  g_assert_cmpint (advice->wins_block, ==, takes_board (board, cell));
  g_assert_cmpint (advice->saves_block, ==,
                   wins_small_board (board, opponent, cell) &&
                       count_ways_to_win_block (&next, opponent, board_block_of (board, cell)) ==
                           0);
  g_assert_cmpint (advice->gives_choice, ==, gives_choice (board, cell));
  g_assert_cmpint (advice->gives_block != TTT_NO_BLOCK, ==, gives_board (board, cell));
  g_assert_cmpint (advice->passed_block != TTT_NO_BLOCK, ==,
                   !takes_board (board, cell) && count_moves (board, takes_board) > 0);

  assert_reason_is_true (board, advice);
  assert_reason_matters (board, advice);
  assert_lines_are_alive (board, advice);
  assert_danger_is_real (&next, advice);
}
