/* Each lesson's puzzles, checked as claims about the position by the reference rules. */

#include "engine/coach/ttt-coach.h"
#include "engine/lessons/ttt-generator.h"
#include "engine/lessons/ttt-story.h"
#include "engine/rules/ttt-shape.h"
#include "reference.h"

#define N_PUZZLES 200
#define ANY_BLOCK 9
#define X TTT_SIDE_X
#define O TTT_SIDE_O

/* The first legal move from @cell on, or TTT_NO_CELL. */
static int
next_move (const Board *board, int cell)
{
  while (cell < board_count_cells (board) && !board_is_legal (board, cell))
    cell++;

  return cell < board_count_cells (board) ? cell : TTT_NO_CELL;
}

/* A position can only come from legal moves, so its marks are all there is to copy. */
static Board
board_of (const TttPosition *position)
{
  Board board = { .size = ttt_position_get_size (position), .sent_to = ANY_BLOCK };
  int last = ttt_position_get_last_move (position);

  for (int cell = 0; cell < board_count_cells (&board); cell++)
    if (cell != last && ttt_position_get_cell (position, cell) != TTT_SIDE_NONE)
      board = board_mark (&board, ttt_position_get_cell (position, cell), cell);

  if (last != TTT_NO_CELL)
    return board_mark (&board, ttt_position_get_cell (position, last), last);

  board.turn = ttt_position_get_turn (position);
  return board;
}

static Board
play (const Board *board, int cell)
{
  g_assert_true (board_is_legal (board, cell));

  return board_mark (board, board->turn, cell);
}

static int
count_marks (const Board *board)
{
  int count = 0;

  for (int cell = 0; cell < board_count_cells (board); cell++)
    count += board->cells[cell] != TTT_SIDE_NONE;

  return count;
}

static int
count_winning_squares (const Board *board, TttSide side)
{
  int count = 0;

  for (int cell = 0; cell < board_count_cells (board); cell++)
    count += board_is_free (board, cell) && board_mark (board, side, cell).winner == side;

  return count;
}

static gboolean
takes_block (const Board *board, int cell)
{
  return play (board, cell).blocks[board_block_of (board, cell)] == board->turn;
}

static gboolean
can_take_block (const Board *board)
{
  for (int cell = next_move (board, 0); cell >= 0; cell = next_move (board, cell + 1))
    if (takes_block (board, cell))
      return TRUE;

  return FALSE;
}

static gboolean wins_within (const Board *board, int n_moves);

static gboolean
move_wins_within (const Board *board, int cell, int n_moves)
{
  Board next = play (board, cell);

  if (next.turn == TTT_SIDE_NONE || n_moves == 1)
    return next.winner == board->turn;

  for (int reply = next_move (&next, 0); reply >= 0; reply = next_move (&next, reply + 1))
    {
      Board after = play (&next, reply);

      if (!wins_within (&after, n_moves - 1))
        return FALSE;
    }

  return TRUE;
}

static gboolean
wins_within (const Board *board, int n_moves)
{
  for (int length = 1; length <= n_moves && board->turn != TTT_SIDE_NONE; length++)
    for (int cell = next_move (board, 0); cell >= 0; cell = next_move (board, cell + 1))
      if (move_wins_within (board, cell, length))
        return TRUE;

  return FALSE;
}

/* Whether three of X's marks lie in a row with an empty square beyond each end. */
static gboolean
has_open_three (const Board *board)
{
  static const int steps[] = { 1, 5, 6, 4 };

  for (int middle = 0; middle < 25; middle++)
    for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
      {
        const guint8 *at = &board->cells[middle];
        int step = steps[i];
        gboolean fits = (step == 1 || middle / 5 == 2) && (step == 5 || middle % 5 == 2);

        if (fits && at[-step] == X && at[0] == X && at[step] == X &&
            at[-2 * step] == TTT_SIDE_NONE && at[2 * step] == TTT_SIDE_NONE)
          return TRUE;
      }

  return FALSE;
}

/* What each lesson says of a move, in the words that a teacher would use. */
static gboolean
follows_idea (TttLesson lesson, const TttPuzzle *puzzle, const Board *board, int cell)
{
  Board next = play (board, cell);

  switch (lesson)
    {
    case TTT_LESSON_THREE_IN_A_ROW:
    case TTT_LESSON_FOUR_IN_A_ROW:
      return next.winner == X;
    case TTT_LESSON_BLOCK:
      return board_mark (board, O, cell).winner == O;
    case TTT_LESSON_TWO_WAYS:
      return count_winning_squares (&next, X) >= 2;
    case TTT_LESSON_SPOT_THE_TRAP:
      return !wins_within (&next, 2);
    case TTT_LESSON_HOLD_HARD:
      return board_minimax (&next, X) != TTT_OUTLOOK_LOSS;
    case TTT_LESSON_OPEN_ENDS:
      return has_open_three (&next);
    case TTT_LESSON_WIN_IN_THREE:
    case TTT_LESSON_WIN_THE_MATCH:
      return move_wins_within (board, cell, puzzle->n_moves);
    case TTT_LESSON_WHERE_TO:
      return next.sent_to == puzzle->target;
    case TTT_LESSON_SMALL_BOARD:
      return takes_block (board, cell);
    case TTT_LESSON_SEND_SAFELY:
      return !can_take_block (&next);
    }

  g_assert_not_reached ();
}

/* The idea is what decides: it is right by the result too, and nothing else matters more. */
static void
check_idea_decides (TttLesson lesson, const Board *board, int cell, gboolean right)
{
  Board next = play (board, cell);

  if (lesson == TTT_LESSON_BLOCK || lesson == TTT_LESSON_SPOT_THE_TRAP)
    {
      g_assert_cmpint (next.winner, !=, X);
      g_assert_cmpint (board_minimax (&next, X) != TTT_OUTLOOK_LOSS, ==, right);
    }

  if (lesson == TTT_LESSON_TWO_WAYS)
    g_assert_cmpint (board_minimax (&next, X) == TTT_OUTLOOK_WIN, ==, right);
  if (lesson == TTT_LESSON_OPEN_ENDS)
    g_assert_cmpint (move_wins_within (board, cell, 2), ==, right);
  if (lesson == TTT_LESSON_SPOT_THE_TRAP || lesson == TTT_LESSON_OPEN_ENDS)
    g_assert_false (wins_within (board, 1) || wins_within (&next, 1));
  if (lesson == TTT_LESSON_WHERE_TO || lesson == TTT_LESSON_SEND_SAFELY)
    g_assert_false (takes_block (board, cell));
}

/* Plays an attempt and its answers, each of which must be legal. */
static Board
play_attempt (const Board *board, const TttAttempt *attempt)
{
  Board end = play (board, attempt->cell);

  for (int i = 0; i < attempt->n_answers; i++)
    end = play (&end, attempt->answers[i]);

  return end;
}

/* Whether the answer to a wrong move shows that it was wrong. */
static gboolean
shows_why (const TttPuzzle *puzzle, const Board *board, const TttAttempt *attempt)
{
  Board tried = play (board, attempt->cell);
  Board end = play_attempt (board, attempt);

  if (tried.turn == TTT_SIDE_NONE)
    return attempt->n_answers == 0;
  if (attempt->n_answers == 0)
    return FALSE;

  switch (puzzle->goal)
    {
    case TTT_GOAL_BLOCK:
    case TTT_GOAL_DODGE:
    case TTT_GOAL_HOLD:
      return end.winner == O;
    case TTT_GOAL_WIN:
      return end.winner == O || board_mark (&tried, X, attempt->answers[0]).winner == X;
    case TTT_GOAL_FORK:
      return !wins_within (&end, 1);
    case TTT_GOAL_FORCE:
      return !wins_within (&end, MAX (puzzle->n_moves - 1, 0));
    case TTT_GOAL_SEND:
      return board_block_of (board, attempt->answers[0]) != puzzle->target;
    case TTT_GOAL_SEND_SAFELY:
      return takes_block (&tried, attempt->answers[0]);
    default:
      return TRUE;
    }
}

/* The best defence never lets X win sooner than some other would. */
static void
check_defence (const Board *board, const TttAttempt *attempt)
{
  Board tried = play (board, attempt->cell);
  Board end = play_attempt (board, attempt);

  g_assert_cmpint (attempt->n_answers, ==, 1);
  if (wins_within (&end, 1))
    for (int reply = next_move (&tried, 0); reply >= 0; reply = next_move (&tried, reply + 1))
      {
        Board other = play (&tried, reply);

        g_assert_true (wins_within (&other, 1));
      }
}

static gboolean
line_crosses (const Board *board, TttLine line, int cell)
{
  int rows = line.to / board->size - line.from / board->size;
  int columns = line.to % board->size - line.from % board->size;
  int step = (line.to - line.from) / MAX (ABS (rows), ABS (columns));

  return cell >= line.from && cell <= line.to && (cell - line.from) % step == 0;
}

/* Lines that run the same way are drawn as one band. */
static gboolean
is_crossing (const Board *board, const TttLines *lines, int cell)
{
  for (const TttLine *a = lines->lines; a < lines->lines + lines->count; a++)
    for (const TttLine *b = lines->lines; b < a; b++)
      if (a->to - a->from != b->to - b->from && line_crosses (board, *a, cell) &&
          line_crosses (board, *b, cell))
        return TRUE;

  return FALSE;
}

/* The hint's square is right, and its lines lead there: or, for a safe send, away from danger. */
static void
check_hint (const TttPuzzle *puzzle, const Board *board, const gboolean *is_right)
{
  TttClue hint = ttt_clue_for_hint (puzzle);
  gboolean leads_there = FALSE;

  g_assert_true (is_right[hint.cell]);

  if (puzzle->goal == TTT_GOAL_SEND)
    {
      g_assert_cmpint (hint.point, ==, TTT_POINT_SENDS);
      g_assert_cmpint (hint.target, ==, puzzle->target);
      g_assert_cmpint (hint.lines.count, ==, 0);
      return;
    }

  g_assert_cmpint (hint.lines.count, >, 0);

  /* Where lines cross is where a child would play. */
  for (int cell = next_move (board, 0); cell >= 0; cell = next_move (board, cell + 1))
    g_assert_true (is_right[cell] || !is_crossing (board, &hint.lines, cell));

  for (int i = 0; i < hint.lines.count; i++)
    {
      TttLine line = hint.lines.lines[i];
      int n_of_o = 0;

      for (int cell = line.from; cell <= line.to; cell++)
        n_of_o += line_crosses (board, line, cell) && board->cells[cell] == O;

      leads_there |= line_crosses (board, line, hint.cell);
      if (puzzle->goal == TTT_GOAL_BLOCK || puzzle->goal == TTT_GOAL_SEND_SAFELY)
        g_assert_true (hint.side == O && n_of_o == 2);
      else if (puzzle->goal == TTT_GOAL_WIN || puzzle->goal == TTT_GOAL_FORK ||
               puzzle->goal == TTT_GOAL_CAPTURE)
        g_assert_cmpint (n_of_o, ==, 0);
    }

  g_assert_true (leads_there || puzzle->goal == TTT_GOAL_SEND_SAFELY);
}

/* Tries every legal move, and returns one of the attempts that were right. */
static TttAttempt
check_turn (TttLesson lesson, const TttPuzzle *puzzle, GRand *rand, int *n_wrong)
{
  const TttEffort effort = { .rand = rand };
  Board board = board_of (puzzle->position);
  gboolean is_right[TTT_MAX_CELLS] = { FALSE };
  TttAttempt chosen = { 0 };
  int n_right = 0;

  g_assert_cmpint (board.turn, ==, X);

  for (int cell = next_move (&board, 0); cell >= 0; cell = next_move (&board, cell + 1))
    {
      TttAttempt attempt;

      g_assert_true (ttt_puzzle_judge (puzzle, cell, &effort, &attempt));
      is_right[cell] = attempt.result != TTT_ATTEMPT_WRONG;

      /* An answer that escapes a forced win is the whole proof that the move was wrong. */
      if (is_right[cell] || puzzle->goal != TTT_GOAL_FORCE || puzzle->n_moves == 1)
        g_assert_cmpint (follows_idea (lesson, puzzle, &board, cell), ==, is_right[cell]);
      if (!is_right[cell])
        g_assert_true (play (&board, cell).winner != X && shows_why (puzzle, &board, &attempt));

      check_idea_decides (lesson, &board, cell, is_right[cell]);
      *n_wrong += !is_right[cell];
      if (is_right[cell] && g_rand_int_range (rand, 0, ++n_right) == 0)
        chosen = attempt;
    }

  g_assert_cmpint (n_right, >, 0);
  check_hint (puzzle, &board, is_right);
  return chosen;
}

static void
check_puzzle (TttLesson lesson, const TttPuzzle *start, GRand *rand)
{
  g_auto (TttPuzzle) puzzle = ttt_puzzle_copy (start);
  Board board = board_of (puzzle.position);
  TttAttempt attempt;
  int n_turns = 0;

  g_assert_cmpint (ttt_position_get_variant (puzzle.position), ==, ttt_lesson_get_variant (lesson));
  if (lesson == TTT_LESSON_WIN_IN_THREE)
    g_assert_true (puzzle.n_moves == 3 && !wins_within (&board, 2));

  do
    {
      int n_wrong = 0;

      attempt = check_turn (lesson, &puzzle, rand, &n_wrong);
      if (n_turns++ == 0 && puzzle.goal != TTT_GOAL_HOLD)
        g_assert_cmpint (n_wrong, >, 0);
      if (attempt.result == TTT_ATTEMPT_ON_TRACK && puzzle.goal == TTT_GOAL_FORCE)
        check_defence (&board, &attempt);

      board = play_attempt (&board, &attempt);
      ttt_puzzle_advance (&puzzle, &attempt);
    }
  while (attempt.result == TTT_ATTEMPT_ON_TRACK);

  if (puzzle.goal == TTT_GOAL_HOLD)
    g_assert_true (board.turn == TTT_SIDE_NONE && board.winner == TTT_SIDE_NONE);
  else if (puzzle.goal == TTT_GOAL_FORCE)
    g_assert_true (board.winner == X && n_turns == start->n_moves);
  else
    g_assert_cmpint (n_turns, ==, 1);
}

static int
count_traps (const Board *board)
{
  int count = 0;

  for (int cell = next_move (board, 0); cell >= 0; cell = next_move (board, cell + 1))
    {
      Board next = board_mark (board, O, cell);

      count += count_winning_squares (&next, O) >= 2;
    }

  return count;
}

/* More marks are harder, and so are several traps at once. */
static int
get_difficulty (TttLesson lesson, const Board *board)
{
  return count_marks (board) + 10 * (lesson == TTT_LESSON_SPOT_THE_TRAP && count_traps (board) > 1);
}

static void
check_order (TttLesson lesson, const TttPuzzle *puzzles, int count)
{
  Board boards[TTT_MAX_PUZZLES];

  g_assert_cmpint (count, ==, lesson == TTT_LESSON_HOLD_HARD ? 3 : 5);

  for (int i = 0; i < count; i++)
    {
      boards[i] = board_of (puzzles[i].position);

      for (int j = 0; j < i; j++)
        g_assert_false (ttt_position_has_same_shape (puzzles[i].position, puzzles[j].position));

      if (lesson == TTT_LESSON_HOLD_HARD)
        g_assert_cmpint (count_marks (&boards[i]), ==, MIN (i, 1));
      else
        for (int j = 0; j < i; j++)
          {
            g_assert_cmpint (get_difficulty (lesson, &boards[j]), <=,
                             get_difficulty (lesson, &boards[i]));
            g_assert_cmpint (puzzles[j].n_moves, <=, puzzles[i].n_moves);
          }
    }
}

static void
test_lesson (gconstpointer data)
{
  TttLesson lesson = GPOINTER_TO_INT (data);
  int count = ttt_lesson_count_puzzles (lesson);
  g_autoptr (GRand) rand = g_rand_new_with_seed (lesson);
  g_autoptr (GHashTable) seen =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);

  for (int n_checked = 0; n_checked < N_PUZZLES; n_checked += count)
    {
      TttPuzzle puzzles[TTT_MAX_PUZZLES];

      for (int i = 0; i < count; i++)
        {
          Board board;

          puzzles[i] = ttt_generator_make_puzzle (lesson, rand, puzzles, i);
          check_puzzle (lesson, &puzzles[i], rand);
          board = board_of (puzzles[i].position);
          g_hash_table_add (seen, g_bytes_new (&board, sizeof board));
        }

      check_order (lesson, puzzles, count);
      for (int i = 0; i < count; i++)
        ttt_puzzle_clear (&puzzles[i]);
    }

  /* They differ from one time to the next, even on the classic board. */
  g_test_message ("%u different positions", g_hash_table_size (seen));
  if (lesson != TTT_LESSON_HOLD_HARD)
    g_assert_cmpuint (g_hash_table_size (seen), >=, N_PUZZLES / 3);
}

static void
test_examples (void)
{
  for (TttLesson lesson = 0; lesson < TTT_N_LESSONS; lesson++)
    {
      g_auto (TttStory) story = ttt_story_of_lesson (lesson);
      const TttPuzzle puzzle = { .n_moves = story.n_frames / 2, .target = story.target };
      Board board = board_of (story.frames[0].position);

      g_assert_cmpint (board.turn, ==, X);
      g_assert_cmpint (story.key_frame, <, story.n_frames);
      g_assert_true (follows_idea (lesson, &puzzle, &board, story.frames[0].clue.cell));
    }
}

static void
test_no_line_lies_under_a_large_mark (void)
{
  g_auto (TttStory) story = ttt_story_of_lesson (TTT_LESSON_SMALL_BOARD);

  g_assert_cmpint (story.frames[0].clue.lines.count, ==, 1);
  g_assert_cmpint (story.frames[1].clue.lines.count, ==, 0);
}

/* Wherever a classic move throws a result away, just the moves that keep it are better. */
static void
check_better_moves (const Pair *pair, gpointer rand)
{
  const TttEffort effort = { .rand = rand };
  const Board *board = &pair->board;
  TttPuzzle puzzle = { TTT_GOAL_IMPROVE, pair->position, 0, 0, TTT_NO_CELL, TTT_NO_CELL };
  gboolean keeps[9] = { FALSE };

  if (board->turn == TTT_SIDE_NONE)
    return;

  for (int cell = next_move (board, 0); cell >= 0; cell = next_move (board, cell + 1))
    {
      Board next = play (board, cell);

      keeps[cell] = board_minimax (&next, board->turn) == board_minimax (board, board->turn);
      *(keeps[cell] ? &puzzle.better : &puzzle.mistake) = cell;
    }

  if (puzzle.mistake == TTT_NO_CELL)
    return;

  for (int cell = next_move (board, 0); cell >= 0; cell = next_move (board, cell + 1))
    {
      TttAttempt attempt;
      Board next = play (board, cell);

      g_assert_true (ttt_puzzle_judge (&puzzle, cell, &effort, &attempt));
      g_assert_cmpint (attempt.result, ==, keeps[cell] ? TTT_ATTEMPT_SOLVED : TTT_ATTEMPT_WRONG);
      if (board_minimax (&next, board->turn) == TTT_OUTLOOK_LOSS)
        g_assert_cmpint (play_attempt (board, &attempt).winner, ==, next.turn);
    }

  check_hint (&puzzle, board, keeps);
}

static void
test_better_moves (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for_each_classic_position (X, check_better_moves, rand);
}

/* The last move here allows a win in one, where 5,1 keeps the match about even. */
static void
test_better_move_on_ultimate (void)
{
  g_auto (Pair) pair = pair_new_from_moves (
      TTT_VARIANT_ULTIMATE, "97 91 82 64 71 22 65 96 87 43 17 13 28 55 46 39 77 31 93 38 74 37 84");
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  const TttEffort effort = { .rand = rand, .n_expansions = TTT_COACH_WORK };
  const TttPuzzle puzzle = { TTT_GOAL_IMPROVE, pair.position, 0, 0, 5 * 9 + 2, 4 * 9 };
  TttAttempt attempt;

  g_assert_true (ttt_puzzle_judge (&puzzle, puzzle.mistake, &effort, &attempt));
  g_assert_cmpint (attempt.result, ==, TTT_ATTEMPT_WRONG);
  g_assert_cmpint (play_attempt (&pair.board, &attempt).winner, ==, X);

  g_assert_true (ttt_puzzle_judge (&puzzle, puzzle.better, &effort, &attempt));
  g_assert_cmpint (attempt.result, ==, TTT_ATTEMPT_SOLVED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (TttLesson lesson = 0; lesson < TTT_N_LESSONS; lesson++)
    {
      g_autofree char *path = g_strconcat ("/lessons/", ttt_lesson_get_key (lesson), NULL);

      g_test_add_data_func (path, GINT_TO_POINTER (lesson), test_lesson);
    }

  g_test_add_func ("/lessons/examples", test_examples);
  g_test_add_func ("/lessons/no-line-under-a-large-mark", test_no_line_lies_under_a_large_mark);
  g_test_add_func ("/lessons/better-moves", test_better_moves);
  g_test_add_func ("/lessons/better-move-on-ultimate", test_better_move_on_ultimate);

  return g_test_run ();
}
