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
expected_outlook (const Board *board, int cell)
{
  Board next = board_mark (board, board->turn, cell);

  return board_minimax (&next, board->turn);
}

static gboolean
some_move_loses (const Board *board)
{
  for (int cell = 0; cell < board_count_cells (board); cell++)
    if (board_is_legal (board, cell) && expected_outlook (board, cell) == TTT_OUTLOOK_LOSS)
      return TRUE;

  return FALSE;
}

/* The reason, leaving out the one that takes minimax. */
static TttReason
plain_reason (const Board *board, int cell)
{
  static const TttReason by_place[9] = {
    TTT_REASON_CORNER, TTT_REASON_EDGE,   TTT_REASON_CORNER, TTT_REASON_EDGE,   TTT_REASON_CENTRE,
    TTT_REASON_EDGE,   TTT_REASON_CORNER, TTT_REASON_EDGE,   TTT_REASON_CORNER,
  };

  if (is_threat (board, board->turn, cell))
    return TTT_REASON_WIN;
  if (is_threat (board, ttt_side_other (board->turn), cell))
    return TTT_REASON_BLOCK;
  if (is_fork (board, board->turn, cell))
    return TTT_REASON_FORK;

  return board->size == 3 ? by_place[cell] : TTT_REASON_STRONG;
}

TttReason
expected_reason (const Board *board, int cell)
{
  TttReason reason = plain_reason (board, cell);

  if (reason > TTT_REASON_STOP_FORK && expected_outlook (board, cell) != TTT_OUTLOOK_LOSS &&
      some_move_loses (board) && has_fork (board, ttt_side_other (board->turn)))
    return TTT_REASON_STOP_FORK;

  return reason;
}

/* What lies along a line. On Ultimate its places are blocks, each named by its middle cell. */
typedef struct
{
  int length;
  int held[3]; /* by TttSide */
  gboolean passes_cell;
} Survey;

static Survey
survey_line (const Board *board, TttLine line, int cell)
{
  int stride = board->size == 9 ? 3 : 1;
  int down = line.to / board->size - line.from / board->size;
  int across = line.to % board->size - line.from % board->size;
  int n_steps = MAX (ABS (down), ABS (across)) / stride;
  Survey survey = { .length = n_steps + 1 };

  g_assert_true (down == 0 || across == 0 || ABS (down) == ABS (across));
  g_assert_cmpint (survey.length, >=, board->size == 5 ? 4 : 3);

  for (int i = 0; i <= n_steps; i++)
    {
      int at = line.from + i * (line.to - line.from) / MAX (n_steps, 1);

      if (board->size == 9)
        {
          g_assert_true (at / 9 % 3 == 1 && at % 3 == 1);
          survey.held[board->blocks[board_block_of (board, at)]]++;
          survey.passes_cell |= board_block_of (board, at) == board_block_of (board, cell);
        }
      else
        {
          survey.held[board->cells[at]]++;
          survey.passes_cell |= at == cell;
        }
    }

  return survey;
}

/* Whether @side would fill @line by marking @cell. */
static gboolean
completes (const Board *board, TttSide side, int cell, TttLine line)
{
  Board next = board_mark (board, side, cell);
  Survey survey = survey_line (&next, line, cell);

  return survey.held[side] == survey.length;
}

/* Whether each of @lines is threatened by @side, and each threat has a line while there is room. */
static gboolean
shows_threats (const Board *board, TttSide side, const TttLines *lines)
{
  gboolean threatened[TTT_MAX_LINES] = { FALSE };

  for (int cell = 0; cell < board_count_cells (board); cell++)
    if (is_threat (board, side, cell))
      {
        gboolean shown = lines->count == TTT_MAX_LINES;

        for (int i = 0; i < lines->count; i++)
          if (completes (board, side, cell, lines->lines[i]))
            threatened[i] = shown = TRUE;

        if (!shown)
          return FALSE;
      }

  for (int i = 0; i < lines->count; i++)
    if (!threatened[i])
      return FALSE;

  return TRUE;
}

/* The fork shown must be one that the move spoils, if it spoils any. */
static void
assert_shows_answered_fork (const Board *board, const TttAdvice *advice)
{
  TttSide opponent = ttt_side_other (board->turn);
  Board next = board_mark (board, board->turn, advice->cell);
  gboolean exists[2] = { FALSE }; /* by whether it is spoiled */
  gboolean shown[2] = { FALSE };

  for (int cell = 0; cell < board_count_cells (board); cell++)
    if (is_fork (board, opponent, cell))
      {
        Board forked = board_mark (board, opponent, cell);
        gboolean spoiled = !is_fork (&next, opponent, cell);

        exists[spoiled] = TRUE;
        shown[spoiled] |= shows_threats (&forked, opponent, &advice->lines);
      }

  g_assert_true (shown[exists[TRUE]]);
}

static void
assert_shows_open_lines (const Board *board, const TttAdvice *advice, TttSide obstacle)
{
  static const int steps[4][2] = { { 0, 1 }, { 1, 0 }, { 1, 1 }, { 1, -1 } };
  int reach = board->size == 5 ? 3 : 2;
  int n_open = 0;

  for (int from = 0; from < board_count_cells (board); from++)
    for (int i = 0; i < 4; i++)
      {
        int row = from / board->size + reach * steps[i][0];
        int column = from % board->size + reach * steps[i][1];
        TttLine line = { from, row * board->size + column };
        Survey survey;
        int n_shown = 0;

        if (row >= board->size || column < 0 || column >= board->size)
          continue;

        survey = survey_line (board, line, advice->cell);
        if (!survey.passes_cell || (obstacle != TTT_SIDE_NONE && survey.held[obstacle] > 0))
          continue;

        for (int j = 0; j < advice->lines.count; j++)
          n_shown += advice->lines.lines[j].from == from && advice->lines.lines[j].to == line.to;
        g_assert_cmpint (n_shown, ==, 1);
        n_open++;
      }

  g_assert_cmpint (advice->lines.count, ==, n_open);
}

static void
assert_lines (const Board *board, const TttAdvice *advice)
{
  TttSide opponent = ttt_side_other (board->turn);
  Board next = board_mark (board, board->turn, advice->cell);

  if (advice->reason == TTT_REASON_WIN || advice->reason == TTT_REASON_BLOCK)
    {
      TttSide side = advice->reason == TTT_REASON_WIN ? board->turn : opponent;

      g_assert_cmpint (advice->lines.count, >, 0);
      for (int i = 0; i < advice->lines.count; i++)
        g_assert_true (completes (board, side, advice->cell, advice->lines.lines[i]));
    }
  else if (advice->reason == TTT_REASON_FORK)
    g_assert_true (shows_threats (&next, board->turn, &advice->lines));
  else if (advice->reason == TTT_REASON_STOP_FORK)
    assert_shows_answered_fork (board, advice);
  else if (board->size == 9)
    g_assert_cmpint (advice->lines.count, ==, 0);
  else
    assert_shows_open_lines (board, advice, board->size == 5 ? opponent : TTT_SIDE_NONE);
}

void
assert_advice_is_true (const Board *board, const TttAdvice *advice)
{
  int block = board_block_of (board, advice->cell);
  Board next;

  g_assert_true (board_is_legal (board, advice->cell));
  next = board_mark (board, board->turn, advice->cell);

  g_assert_cmpint (advice->threatens, ==, count_threats (&next, board->turn) > 0);
  g_assert_cmpint (advice->forks, ==, is_fork (board, board->turn, advice->cell));
  g_assert_cmpint (advice->wins_block, ==, board->size == 9 && next.blocks[block] == board->turn);
  g_assert_cmpint (advice->allows_win, ==, board_can_win (&next));
  g_assert_cmpint (advice->allows_fork, ==, !advice->allows_win && has_winning_fork (&next));

  if (advice->allows_win || advice->allows_fork)
    g_assert_cmpint (advice->outlook, ==, TTT_OUTLOOK_LOSS);

  if (advice->reason == TTT_REASON_STOP_FORK)
    {
      g_assert_cmpint (plain_reason (board, advice->cell), >, TTT_REASON_STOP_FORK);
      g_assert_cmpint (advice->outlook, >=, TTT_OUTLOOK_DRAW);
    }
  else
    g_assert_cmpint (advice->reason, ==, plain_reason (board, advice->cell));

  assert_lines (board, advice);
}
