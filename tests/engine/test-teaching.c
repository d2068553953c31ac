/* What is set after a loss, and what its puzzles say and show, by the reference rules. */

#include <string.h>

#include "engine/lessons/ttt-story.h"
#include "reference.h"

static const TttEffort effort = { .n_expansions = 60 };

typedef struct
{
  TttDebrief debrief;
  Pair pairs[TTT_MAX_CELLS + 1];
} Match;

static void
match_add (Match *self, int cell)
{
  int step = ++self->debrief.n_moves;

  self->pairs[step] = pair_play (&self->pairs[step - 1], cell);
  self->debrief.positions[step] = self->pairs[step].position;
}

/* @moves is like "11 22". With @rand, random moves then finish the match. */
static Match *
match_new (TttVariant variant, const char *moves, GRand *rand)
{
  Match *self = g_new0 (Match, 1);

  self->pairs[0] = pair_new (variant, TTT_SIDE_X);
  self->debrief.positions[0] = self->pairs[0].position;

  for (gsize i = 0; i < strlen (moves); i += 3)
    match_add (self, (moves[i] - '1') * self->pairs[0].board.size + moves[i + 1] - '1');
  while (rand != NULL && self->pairs[self->debrief.n_moves].board.turn != TTT_SIDE_NONE)
    match_add (self, pair_pick_move (&self->pairs[self->debrief.n_moves], rand));

  return self;
}

static void
match_free (Match *self)
{
  for (int step = 0; step <= self->debrief.n_moves; step++)
    pair_clear (&self->pairs[step]);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Match, match_free)

static int
match_get_move (const Match *self, int step)
{
  return ttt_position_get_last_move (self->pairs[step].position);
}

static int
count_winning_squares (const Board *board, TttSide side)
{
  int count = 0;

  for (int cell = 0; cell < board_count_cells (board); cell++)
    count += board_is_free (board, cell) && board_mark (board, side, cell).winner == side;

  return count;
}

static int
get_step (const Board *board, TttLine line)
{
  int rows = line.to / board->size - line.from / board->size;
  int columns = line.to % board->size - line.from % board->size;

  return (line.to - line.from) / MAX (ABS (rows), ABS (columns));
}

/* Each line is open for @side and lacks @n_missing marks. Returns how many pass through the cell.
 */
static int
check_lines (const Board *board, const TttClue *clue, TttSide side, int n_missing)
{
  int n_through = 0;

  g_assert_cmpint (clue->side, ==, side);
  g_assert_cmpint (clue->lines.count, >, 0);

  for (const TttLine *line = clue->lines.lines; line < clue->lines.lines + clue->lines.count;
       line++)
    {
      int n_empty = 0;

      for (int cell = line->from; cell <= line->to; cell += get_step (board, *line))
        {
          g_assert_cmpint (board->cells[cell], !=, ttt_side_other (side));
          n_empty += board->cells[cell] == TTT_SIDE_NONE;
          n_through += cell == clue->cell;
        }
      if (n_missing > 0)
        g_assert_cmpint (n_empty, ==, n_missing);
    }

  return n_through;
}

/* Reads the point of a move as a claim about the position. */
static void
check_point (const Board *board, const TttClue *clue)
{
  TttSide mover = board->turn;
  TttSide other = ttt_side_other (mover);
  Board next = board_mark (board, mover, clue->cell);
  Board theirs = board_mark (board, other, clue->cell);
  int block = board_block_of (board, clue->cell);

  switch (clue->point)
    {
    case TTT_POINT_NONE:
      g_assert_cmpint (clue->lines.count, ==, 0);
      break;
    case TTT_POINT_WINS:
    case TTT_POINT_WINS_BOARD:
      g_assert_cmpint (next.winner == mover, ==, clue->point == TTT_POINT_WINS);
      g_assert_true (next.winner == mover || next.blocks[block] == mover);
      g_assert_cmpint (check_lines (board, clue, mover, 1), ==, clue->lines.count);
      break;
    case TTT_POINT_STOPS_LINE:
    case TTT_POINT_SAVES_BOARD:
      g_assert_cmpint (theirs.winner == other, ==, clue->point == TTT_POINT_STOPS_LINE);
      g_assert_true (theirs.winner == other || theirs.blocks[block] == other);
      g_assert_cmpint (check_lines (board, clue, other, 1), ==, clue->lines.count);
      break;
    case TTT_POINT_TWO_WAYS:
    case TTT_POINT_THREATENS:
      g_assert_cmpint (count_winning_squares (&next, mover), >, clue->point == TTT_POINT_TWO_WAYS);
      g_assert_cmpint (check_lines (board, clue, mover, 0), >, 0);
      break;
    case TTT_POINT_STOPS_TRAP:
      g_assert_cmpint (clue->lines.count, >, 1);
      g_assert_cmpint (check_lines (board, clue, other, 2), >, 0);
      break;
    case TTT_POINT_KEEPS_AWAY:
      check_lines (board, clue, other, 1);
      for (const TttLine *line = clue->lines.lines; line < clue->lines.lines + clue->lines.count;
           line++)
        for (int cell = line->from; cell <= line->to; cell += get_step (board, *line))
          g_assert_false (board_is_legal (&next, cell));
      break;
    case TTT_POINT_SENDS:
      g_assert_cmpint (clue->target, ==, next.sent_to);
      break;
    case TTT_POINT_FREES:
      g_assert_cmpint (next.sent_to, ==, 9);
      break;
    }
}

/* Returns the board after the attempt and its answers. */
static Board
check_answers (const Pair *pair, const TttAttempt *attempt)
{
  g_auto (Pair) now = pair_play (pair, attempt->cell);

  for (int i = 0; i < attempt->n_answers; i++)
    {
      TttClue clue = ttt_clue_for_move (now.position, attempt->answers[i]);

      g_assert_true (board_is_legal (&now.board, attempt->answers[i]));
      check_point (&now.board, &clue);
      pair_advance (&now, attempt->answers[i]);
    }

  return now.board;
}

static void
check_slip_puzzle (const Pair *pair, int mistake, const TttSlip *slip)
{
  static const guint points[TTT_N_SLIP_KINDS] = {
    [TTT_SLIP_MISSED_WIN] = 1 << TTT_POINT_WINS,
    [TTT_SLIP_MISSED_BLOCK] =
        1 << TTT_POINT_STOPS_LINE | 1 << TTT_POINT_KEEPS_AWAY | 1 << TTT_POINT_WINS_BOARD,
    [TTT_SLIP_TRAP] =
        1 << TTT_POINT_STOPS_TRAP | 1 << TTT_POINT_THREATENS | 1 << TTT_POINT_TWO_WAYS,
    [TTT_SLIP_MISSED_BOARD] = 1 << TTT_POINT_WINS_BOARD,
    [TTT_SLIP_GAVE_BOARD] = 1 << TTT_POINT_KEEPS_AWAY | 1 << TTT_POINT_SAVES_BOARD |
                            1 << TTT_POINT_WINS_BOARD | 1 << TTT_POINT_STOPS_LINE,
  };
  g_auto (TttPuzzle) puzzle =
      ttt_puzzle_of_teaching (pair->position, mistake, &(TttTeaching){ 0, slip->answer, *slip });
  const Board *board = &pair->board;

  g_assert_cmpint (ttt_puzzle_get_mistake (&puzzle), ==, mistake);
  g_assert_cmpint (ttt_clue_for_hint (&puzzle).cell, ==, slip->answer);

  for (int cell = 0; cell < board_count_cells (board); cell++)
    {
      TttAttempt attempt;
      Board end;

      if (!board_is_legal (board, cell))
        continue;

      g_assert_true (ttt_puzzle_judge (&puzzle, cell, &effort, &attempt));
      end = check_answers (pair, &attempt);

      if (ttt_slip_is_answered_by (slip, pair->position, cell, &effort))
        {
          TttClue clue = ttt_clue_for_solution (&puzzle, cell);

          g_assert_cmpint (attempt.result, ==, TTT_ATTEMPT_SOLVED);
          g_assert_true (points[slip->kind] >> clue.point & 1);
          check_point (board, &clue);
          if (board->size == 3)
            g_assert_cmpint (attempt.is_lost, ==,
                             board_minimax (&end, board->turn) == TTT_OUTLOOK_LOSS);
        }
      else
        {
          g_assert_cmpint (attempt.result, ==, TTT_ATTEMPT_WRONG);
          g_assert_cmpint (attempt.is_near_miss, ==,
                           ttt_slip_kind_is_met_by (slip->kind, pair->position, cell));
          if (slip->kind == TTT_SLIP_MISSED_BLOCK || slip->kind == TTT_SLIP_TRAP)
            g_assert_cmpint (end.winner, ==, ttt_side_other (board->turn));
        }
    }
}

/* The first slip that can be made in the position, and the first other move that loses. */
static void
check_classic_position (const Pair *pair, gpointer n_played_out)
{
  const Board *board = &pair->board;
  gboolean has_slip = FALSE;

  for (TttSide side = TTT_SIDE_X; side <= TTT_SIDE_O; side++)
    g_assert_cmpint (ttt_coach_is_lost (pair->position, side, &effort), ==,
                     board_minimax (board, side) == TTT_OUTLOOK_LOSS);

  for (int cell = 0; cell < 9 && !has_slip; cell++)
    {
      TttJudgement judgement;
      TttSlip slip;

      if (!board_is_legal (board, cell))
        continue;

      has_slip = ttt_slip_find (pair->position, cell, NULL, &slip);
      if (has_slip)
        {
          check_slip_puzzle (pair, cell, &slip);
        }
      else if (ttt_coach_judge (pair->position, cell, &effort, &judgement) &&
               judgement.verdict == TTT_VERDICT_LOSES)
        {
          g_auto (TttPuzzle) puzzle = ttt_puzzle_of_teaching (
              pair->position, cell, &(TttTeaching){ .better = judgement.better.cell });
          TttAttempt attempt;

          g_assert_true (ttt_puzzle_judge (&puzzle, cell, &effort, &attempt));
          g_assert_cmpint (check_answers (pair, &attempt).winner, ==, ttt_side_other (board->turn));
          ++*(int *) n_played_out;
        }
    }
}

static void
test_classic_puzzles (void)
{
  int n_played_out = 0;

  for_each_classic_position (TTT_SIDE_X, check_classic_position, &n_played_out);
  g_assert_cmpint (n_played_out, >, 0);
}

/* The loser's last three slips are set, the last first, and each makes a sound puzzle. */
static void
check_loss (const Match *match, int seen[TTT_N_SLIP_KINDS])
{
  TttTeachings found = ttt_debrief_search_teachings (&match->debrief, &effort);
  int count = 0;

  g_assert_cmpint (found.waits_for, ==, 0);

  for (int step = match->debrief.n_moves - 1; step > 0 && count < 3; step -= 2)
    {
      const Pair *pair = &match->pairs[step - 1];
      int cell = match_get_move (match, step);
      TttJudgement judgement;
      gboolean is_judged =
          pair->board.size == 9 && ttt_coach_judge (pair->position, cell, &effort, &judgement);
      TttSlip slip;

      if (!ttt_slip_find (pair->position, cell, is_judged ? &judgement : NULL, &slip))
        continue;

      g_assert_cmpint (found.teachings[count].step, ==, step);
      g_assert_cmpint (found.teachings[count].slip.kind, ==, slip.kind);
      check_slip_puzzle (pair, cell, &found.teachings[count++].slip);
      seen[slip.kind]++;
    }

  if (count > 0)
    g_assert_cmpint (found.count, ==, count);
}

static void
test_larger_boards (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int seen[TTT_N_SLIP_KINDS] = { 0 };

  for (int i = 0; i < 40; i++)
    {
      g_autoptr (Match) match =
          match_new (i % 2 ? TTT_VARIANT_FIVE : TTT_VARIANT_ULTIMATE, "", rand);

      if (match->pairs[match->debrief.n_moves].board.winner != TTT_SIDE_NONE)
        check_loss (match, seen);
      else
        g_assert_cmpint (ttt_debrief_choose_teachings (&match->debrief).count, ==, 0);
    }

  for (TttSlipKind kind = TTT_SLIP_MISSED_WIN; kind < TTT_N_SLIP_KINDS; kind++)
    g_assert_cmpint (seen[kind], >, 0);
}

static void
test_only_a_deciding_move_waits_on_a_grid (void)
{
  g_autoptr (Match) slip = match_new (TTT_VARIANT_CLASSIC, "11 21 12 22 13", NULL);
  g_autoptr (Match) no_slip = match_new (TTT_VARIANT_CLASSIC, "11 12 22 33 31 21 13", NULL);
  TttTeachings at_once = ttt_debrief_choose_teachings (&slip->debrief);
  TttTeachings waiting = ttt_debrief_choose_teachings (&no_slip->debrief);

  g_assert_true (at_once.count == 1 && at_once.waits_for == 0);
  g_assert_true (waiting.count == 0 && waiting.waits_for == 6);
}

/* O's chances go 50, 47, 35, 30, and the coach blames none of those moves. */
static void
test_slow_loss_turns_at_its_costliest_move (void)
{
  g_autoptr (Match) match = match_new (TTT_VARIANT_CLASSIC, "11 12 22 33 31 21 13", NULL);
  const TttJudgement judgements[] = {
    { .verdict = TTT_VERDICT_OK, .chances_before = 50, .chances_after = 47 },
    { .verdict = TTT_VERDICT_OK, .chances_before = 47, .chances_after = 35 },
    { .verdict = TTT_VERDICT_OK, .chances_before = 35, .chances_after = 30 },
  };
  int waits_for;

  for (gsize i = 0; i < G_N_ELEMENTS (judgements); i++)
    match->debrief.judgements[2 * i + 2] = &judgements[i];

  g_assert_cmpint (ttt_debrief_find_deciding_step (&match->debrief, &waits_for), ==, 0);
  g_assert_cmpint (waits_for, ==, 0);
  g_assert_cmpint (ttt_debrief_find_turning_step (&match->debrief), ==, 4);
}

/* O's first move loses on 5×5, and both sides then play as the coach would. */
static void
test_opening_is_not_set (void)
{
  g_autoptr (Match) match = match_new (TTT_VARIANT_FIVE, "33 12", NULL);
  TttJudgement judgements[TTT_MAX_CELLS + 1];
  g_auto (TttPuzzle) puzzle =
      ttt_puzzle_of_teaching (match->pairs[1].position, 1, &(TttTeaching){ .better = 6 });
  g_auto (TttStory) story = { 0 };
  TttAttempt attempt;
  int waits_for;

  g_assert_true (ttt_puzzle_judge (&puzzle, 1, &effort, &attempt));
  g_assert_cmpint (check_answers (&match->pairs[1], &attempt).winner, ==, TTT_SIDE_X);

  story = ttt_story_of_attempt (&puzzle, &attempt);
  g_assert_cmpint (story.frames[story.n_frames - 3].clue.point, ==, TTT_POINT_TWO_WAYS);
  g_assert_cmpint (story.frames[story.n_frames - 2].clue.point, ==, TTT_POINT_STOPS_LINE);
  g_assert_cmpint (story.frames[story.n_frames - 1].clue.point, ==, TTT_POINT_WINS);

  for (int i = 0; i < attempt.n_answers; i++)
    match_add (match, attempt.answers[i]);
  for (int step = 2; step <= match->debrief.n_moves; step += 2)
    {
      ttt_coach_judge (match->pairs[step - 1].position, match_get_move (match, step), &effort,
                       &judgements[step]);
      match->debrief.judgements[step] = &judgements[step];
    }

  g_assert_cmpint (ttt_debrief_find_deciding_step (&match->debrief, &waits_for), ==, 2);
  g_assert_cmpint (ttt_debrief_choose_teachings (&match->debrief).count, ==, 0);
}

static void
test_lost_on_ultimate (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  const TttEffort enough = { .n_expansions = 5000 };
  int n_lost = 0;

  for (int i = 0; i < 30; i++)
    {
      g_auto (Pair) pair = pair_new_late (TTT_VARIANT_ULTIMATE, 7, rand);
      TttSide side = i % 2 ? TTT_SIDE_X : TTT_SIDE_O;
      gboolean is_lost = board_minimax (&pair.board, side) == TTT_OUTLOOK_LOSS;

      g_assert_cmpint (ttt_coach_is_lost (pair.position, side, &enough), ==, is_lost);
      n_lost += is_lost;
    }

  g_assert_cmpint (n_lost, >, 0);
}

static void
test_lessons (void)
{
  g_assert_cmpint (ttt_lesson_for_slip (TTT_SLIP_MISSED_WIN, TTT_VARIANT_CLASSIC), ==,
                   TTT_LESSON_THREE_IN_A_ROW);
  g_assert_cmpint (ttt_lesson_for_slip (TTT_SLIP_MISSED_WIN, TTT_VARIANT_FIVE), ==,
                   TTT_LESSON_FOUR_IN_A_ROW);
  g_assert_cmpint (ttt_lesson_for_slip (TTT_SLIP_MISSED_BLOCK, TTT_VARIANT_FIVE), ==,
                   TTT_LESSON_BLOCK);
  g_assert_cmpint (ttt_lesson_for_slip (TTT_SLIP_TRAP, TTT_VARIANT_CLASSIC), ==,
                   TTT_LESSON_SPOT_THE_TRAP);

  for (TttSlipKind kind = TTT_SLIP_MISSED_WIN; kind < TTT_N_SLIP_KINDS; kind++)
    if (kind != TTT_SLIP_TRAP)
      g_assert_cmpint (ttt_lesson_get_variant (ttt_lesson_for_slip (kind, TTT_VARIANT_ULTIMATE)),
                       ==, TTT_VARIANT_ULTIMATE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/teaching/classic-puzzles", test_classic_puzzles);
  g_test_add_func ("/teaching/larger-boards", test_larger_boards);
  g_test_add_func ("/teaching/only-a-deciding-move-waits-on-a-grid",
                   test_only_a_deciding_move_waits_on_a_grid);
  g_test_add_func ("/teaching/opening-is-not-set", test_opening_is_not_set);
  g_test_add_func ("/teaching/lost-on-ultimate", test_lost_on_ultimate);
  g_test_add_func ("/teaching/lessons", test_lessons);
  g_test_add_func ("/teaching/slow-loss", test_slow_loss_turns_at_its_costliest_move);

  return g_test_run ();
}
