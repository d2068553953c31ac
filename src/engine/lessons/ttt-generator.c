/* Random legal moves make a position, and it is kept only if it is proved to teach the lesson. A
 * puzzle is harder for having more marks to look through, and the last two of some lessons have a
 * twist as well. */

#include "engine/lessons/ttt-generator.h"

#include "engine/lessons/ttt-block-view.h"
#include "engine/rules/ttt-shape.h"
#include "engine/rules/ttt-tactics.h"
#include "engine/search/ttt-quickest.h"

#define FIRST_TWIST 3

typedef struct
{
  TttPuzzle puzzle;
  const TttState *state;
  gboolean has_twist;
  int n_legal;
  int n_right;
  int right[TTT_MAX_CELLS];
} Candidate;

typedef struct
{
  gboolean (*teaches) (const Candidate *candidate);
  int n_marks[TTT_MAX_PUZZLES];
  int n_moves[TTT_MAX_PUZZLES]; /* of the quickest win, where that is the goal */
} Recipe;

static int
count_forks (const TttState *state, TttSide side)
{
  int cells[TTT_MAX_CELLS];
  int n_cells = ttt_state_get_free_cells (state, cells);
  int count = 0;

  for (int i = 0; i < n_cells; i++)
    count += ttt_tactics_is_fork (state, side, cells[i]);

  return count;
}

/* Whether neither side has a square to win on, which would matter more than any idea. */
static gboolean
is_calm (const TttState *state)
{
  return ttt_tactics_count_threats (state, TTT_SIDE_X) == 0 &&
         ttt_tactics_count_threats (state, TTT_SIDE_O) == 0;
}

/* Whether no move that the puzzle calls wrong would win all the same, only more slowly. */
static gboolean
only_right_moves_win (const Candidate *self)
{
  int moves[TTT_MAX_CELLS];
  int n_moves = ttt_state_get_legal_moves (self->state, moves);
  int limit = ttt_quickest_get_limit (self->state);
  int n_wins = 0;

  for (int i = 0; i < n_moves && n_wins <= self->n_right; i++)
    n_wins += ttt_quickest_find_after (self->state, moves[i], limit) > 0;

  return n_wins == self->n_right;
}

/* The twist: O has a line to finish too, which tempts X to block. */
static gboolean
teaches_winning (const Candidate *self)
{
  return self->n_right == 1 &&
         ttt_tactics_count_threats (self->state, TTT_SIDE_O) == (self->has_twist ? 1 : 0);
}

/* The twist: the line is a diagonal. */
static gboolean
teaches_blocking (const Candidate *self)
{
  TttLines lines = ttt_tactics_get_threatened_lines (self->state, TTT_SIDE_O);
  TttState blocked = ttt_state_play (self->state, self->right[0]);
  TttLine line = lines.lines[0];
  gboolean is_diagonal = line.from / 3 != line.to / 3 && line.from % 3 != line.to % 3;

  return lines.count == 1 && is_diagonal == self->has_twist && !ttt_tactics_can_win (self->state) &&
         ttt_quickest_find (&blocked, ttt_quickest_get_limit (&blocked)) == 0;
}

static gboolean
teaches_forking (const Candidate *self)
{
  return is_calm (self->state) && only_right_moves_win (self);
}

/* The twist: there are several traps, so it is not enough to take the square of one. */
static gboolean
teaches_dodging (const Candidate *self)
{
  int n_traps = count_forks (self->state, TTT_SIDE_O);
  int moves[TTT_MAX_CELLS];
  int n_moves = ttt_state_get_legal_moves (self->state, moves);
  int n_lost = 0;

  if (!is_calm (self->state) || n_traps == 0 || (n_traps > 1) != self->has_twist ||
      ttt_quickest_find (self->state, ttt_quickest_get_limit (self->state)) > 0)
    return FALSE;

  for (int i = 0; i < n_moves; i++)
    {
      TttState next = ttt_state_play (self->state, moves[i]);

      n_lost += ttt_quickest_find (&next, ttt_quickest_get_limit (&next)) > 0;
    }

  /* No right move loses more slowly. */
  return n_lost == self->n_legal - self->n_right;
}

/* Whether @cell makes three in a row on 5×5, with an empty square at each end. */
static gboolean
opens_both_ends (const TttState *state, int cell)
{
  static const TttLine fives[] = { { 5, 9 },   { 10, 14 }, { 15, 19 }, { 0, 4 },
                                   { 20, 24 }, { 0, 20 },  { 1, 21 },  { 2, 22 },
                                   { 3, 23 },  { 4, 24 },  { 0, 24 },  { 4, 20 } };
  TttState next = ttt_state_play (state, cell);

  for (gsize i = 0; i < G_N_ELEMENTS (fives); i++)
    {
      int step = (fives[i].to - fives[i].from) / 4;
      int n_fitting = 0;

      for (int j = 0; j <= 4; j++)
        n_fitting += ttt_state_get_cell (&next, fives[i].from + j * step) ==
                     (j == 0 || j == 4 ? TTT_SIDE_NONE : TTT_SIDE_X);

      if (n_fitting == 5)
        return TRUE;
    }

  return FALSE;
}

static gboolean
teaches_open_ends (const Candidate *self)
{
  for (int i = 0; i < self->n_right; i++)
    if (!opens_both_ends (self->state, self->right[i]))
      return FALSE;

  return is_calm (self->state);
}

/* Some right move makes a threat, so that the win can be followed from one move to the next. */
static gboolean
teaches_threatening (const Candidate *self)
{
  gboolean threatens = FALSE;

  for (int i = 0; i < self->n_right; i++)
    threatens |= ttt_block_view_get_lines (self->state, TTT_SIDE_X, self->right[i], 2).count > 0;

  return threatens && is_calm (self->state) && only_right_moves_win (self);
}

/* No small board is closed, so that no move gives a free choice that takes in the target. */
static gboolean
teaches_sending (const Candidate *self)
{
  const TttUltimate *board = &self->state->ultimate;

  return board->open == TTT_ALL_NINE && board->playable != 1u << self->puzzle.target &&
         !ttt_block_view_can_complete (self->state);
}

/* The twist: X has a free choice, and must find the small board too. */
static gboolean
teaches_capturing (const Candidate *self)
{
  gboolean has_choice = __builtin_popcount (self->state->ultimate.playable) > 1;

  return has_choice == self->has_twist && is_calm (self->state);
}

/* At least a third of the moves are unsafe, so that a guess is not enough. The twist: most are. */
static gboolean
teaches_safety (const Candidate *self)
{
  int n_wrong = self->n_legal - self->n_right;

  return self->n_legal >= 4 && __builtin_popcount (self->state->ultimate.playable) == 1 &&
         3 * n_wrong >= self->n_legal && (n_wrong > self->n_right) == self->has_twist &&
         !ttt_block_view_can_complete (self->state) && is_calm (self->state);
}

static const Recipe recipes[TTT_N_LESSONS] = {
  [TTT_LESSON_THREE_IN_A_ROW] = { teaches_winning, { 4, 4, 5, 5, 6 } },
  [TTT_LESSON_BLOCK] = { teaches_blocking, { 3, 4, 5, 5, 6 } },
  [TTT_LESSON_TWO_WAYS] = { teaches_forking, { 4, 4, 4, 5, 5 } },
  [TTT_LESSON_SPOT_THE_TRAP] = { teaches_dodging, { 3, 4, 4, 3, 4 } },
  [TTT_LESSON_FOUR_IN_A_ROW] = { teaches_winning, { 6, 8, 10, 12, 14 } },
  [TTT_LESSON_OPEN_ENDS] = { teaches_open_ends, { 4, 6, 8, 10, 12 } },
  [TTT_LESSON_WIN_IN_THREE] = { teaches_threatening, { 10, 11, 12, 13, 14 }, { 3, 3, 3, 3, 3 } },
  [TTT_LESSON_WHERE_TO] = { teaches_sending, { 1, 2, 5, 10, 16 } },
  [TTT_LESSON_SMALL_BOARD] = { teaches_capturing, { 8, 14, 20, 28, 34 } },
  [TTT_LESSON_SEND_SAFELY] = { teaches_safety, { 20, 24, 28, 32, 36 } },
  [TTT_LESSON_WIN_THE_MATCH] = { only_right_moves_win, { 42, 44, 46, 48, 48 }, { 1, 2, 2, 2, 3 } },
};

/* A position with @n_marks marks and X to move, or NULL if the match ended first. */
static TttPosition *
play_at_random (TttVariant variant, int n_marks, GRand *rand)
{
  g_autoptr (TttPosition) position =
      ttt_position_new (variant, n_marks % 2 == 0 ? TTT_SIDE_X : TTT_SIDE_O);

  for (int i = 0; i < n_marks; i++)
    {
      g_autoptr (TttPosition) before = position;
      int moves[TTT_MAX_CELLS];
      int n_moves = ttt_position_get_legal_moves (before, moves);

      position = ttt_position_play (before, moves[g_rand_int_range (rand, 0, n_moves)]);
      if (ttt_position_is_over (position))
        return NULL;
    }

  return g_steal_pointer (&position);
}

static gboolean
repeats_shape (const TttPosition *position, const TttPuzzle *earlier, int n_earlier)
{
  for (int i = 0; i < n_earlier; i++)
    if (ttt_position_has_same_shape (position, earlier[i].position))
      return TRUE;

  return FALSE;
}

/* It must differ from each of the @index puzzles before it, and not be solved by clicking where the
 * last one was. */
static gboolean
is_fresh (const Candidate *self, const TttPuzzle *earlier, int index)
{
  int last_right[TTT_MAX_CELLS];

  if (repeats_shape (self->puzzle.position, earlier, index))
    return FALSE;

  return index == 0 || ttt_puzzle_get_right_moves (&earlier[index - 1], last_right) == 0 ||
         last_right[0] != self->right[0];
}

static TttPuzzle
search_for_puzzle (TttLesson lesson, GRand *rand, const TttPuzzle *earlier, int index)
{
  const Recipe *recipe = &recipes[lesson];

  for (;;)
    {
      g_autoptr (TttPosition) position =
          play_at_random (ttt_lesson_get_variant (lesson), recipe->n_marks[index], rand);
      Candidate candidate = {
        .puzzle = {
          .goal = ttt_lesson_get_goal (lesson),
          .position = position,
          .n_moves = recipe->n_moves[index],
          .target = g_rand_int_range (rand, 0, 9),
        },
        .has_twist = index >= FIRST_TWIST,
      };

      if (position == NULL)
        continue;

      candidate.state = ttt_position_get_state (position);

      /* Most positions fail this, which is far cheaper than trying each move. */
      if (ttt_quickest_find (candidate.state, recipe->n_moves[index]) != recipe->n_moves[index])
        continue;

      candidate.n_legal = ttt_position_get_legal_moves (position, candidate.right);
      candidate.n_right = ttt_puzzle_get_right_moves (&candidate.puzzle, candidate.right);

      if (candidate.n_right > 0 && candidate.n_right < candidate.n_legal &&
          recipe->teaches (&candidate) && is_fresh (&candidate, earlier, index))
        return ttt_puzzle_copy (&candidate.puzzle);
    }
}

/* X opens the first, and O the others. Any square will do for that, since none loses. */
static TttPuzzle
start_whole_match (TttLesson lesson, GRand *rand, const TttPuzzle *earlier, int index)
{
  for (;;)
    {
      g_autoptr (TttPosition) position =
          play_at_random (ttt_lesson_get_variant (lesson), MIN (index, 1), rand);

      if (!repeats_shape (position, earlier, index))
        return (TttPuzzle){ .goal = TTT_GOAL_HOLD, .position = g_steal_pointer (&position) };
    }
}

TttPuzzle
ttt_generator_make_puzzle (TttLesson lesson, GRand *rand, const TttPuzzle *earlier, int index)
{
  if (ttt_lesson_get_goal (lesson) == TTT_GOAL_HOLD)
    return start_whole_match (lesson, rand, earlier, index);

  return search_for_puzzle (lesson, rand, earlier, index);
}
