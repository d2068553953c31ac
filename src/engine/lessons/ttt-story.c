#include "engine/lessons/ttt-story.h"

#include <string.h>

/* A move is written as its row and its column, counted from 1. X makes the first that is shown. */
static const struct
{
  const char *before;
  const char *shown;
  int key_frame;
} examples[TTT_N_LESSONS] = {
  [TTT_LESSON_THREE_IN_A_ROW] = { "11 22 12 33", "13", 1 },
  [TTT_LESSON_BLOCK] = { "11 22 21", "31", 1 },
  [TTT_LESSON_TWO_WAYS] = { "11 12 22 33", "31 21 13", 1 },
  [TTT_LESSON_SPOT_THE_TRAP] = { "11 22 32", "31", 0 },
  [TTT_LESSON_HOLD_HARD] = { "22 11 13 31", "21 23 12 32 33", 5 },
  [TTT_LESSON_FOUR_IN_A_ROW] = { "31 22 32 43 33 24", "34", 1 },
  [TTT_LESSON_OPEN_ENDS] = { "32 22 33 44", "34 31 35", 1 },
  [TTT_LESSON_WIN_IN_THREE] = { "32 31 33 42 24 11", "34 35 44 14 54", 3 },
  [TTT_LESSON_WHERE_TO] = { "55", "46 28", 1 },
  [TTT_LESSON_SMALL_BOARD] = { "44 22 45 25", "46", 1 },
  [TTT_LESSON_SEND_SAFELY] = { "17 13 18 36 77 33 88", "64 81", 1 },
  [TTT_LESSON_WIN_THE_MATCH] = { "41 21 42 24 43 28 64 82 65 85 66 89 47 23 48 26", "49", 1 },
};

static void
add_frame (TttStory *self, TttClue clue)
{
  TttPosition *position = ttt_position_play (self->frames[self->n_frames - 1].position, clue.cell);
  TttLines lines = clue.lines;

  /* The board shows a result by itself, and a small board that is won has one large mark. */
  clue.lines.count = 0;
  for (int i = 0; i < lines.count && !ttt_position_is_over (position); i++)
    {
      int block = ttt_position_get_block_of (position, lines.lines[i].from);

      if (ttt_position_get_block_winner (position, block) == TTT_SIDE_NONE)
        clue.lines.lines[clue.lines.count++] = lines.lines[i];
    }

  self->frames[self->n_frames++] = (TttFrame){ position, clue };
}

TttStory
ttt_story_of_attempt (const TttPuzzle *puzzle, const TttAttempt *attempt)
{
  TttClue clue = { .cell = attempt->cell };
  TttStory self = {
    .n_frames = 1,
    .target = ttt_puzzle_get_target (puzzle),
    .key_frame = 1,
    .is_near_miss = attempt->is_near_miss,
    .is_lost = attempt->is_lost,
  };

  if (attempt->result != TTT_ATTEMPT_WRONG)
    clue = ttt_clue_for_solution (puzzle, attempt->cell);

  self.frames[0] = (TttFrame){ ttt_position_ref (puzzle->position), clue };
  add_frame (&self, clue);
  for (int i = 0; i < attempt->n_answers; i++)
    add_frame (&self, ttt_clue_for_move (self.frames[i + 1].position, attempt->answers[i]));

  return self;
}

static int
count_moves (const char *moves)
{
  return (strlen (moves) + 1) / 3;
}

static int
read_move (const TttPosition *position, const char *moves, int index)
{
  return (moves[3 * index] - '1') * ttt_position_get_size (position) + moves[3 * index + 1] - '1';
}

static TttPosition *
set_up (TttVariant variant, const char *moves)
{
  int n_moves = count_moves (moves);
  TttPosition *position = ttt_position_new (variant, n_moves % 2 == 0 ? TTT_SIDE_X : TTT_SIDE_O);

  for (int i = 0; i < n_moves; i++)
    {
      g_autoptr (TttPosition) before = position;

      position = ttt_position_play (before, read_move (before, moves, i));
    }

  return position;
}

TttStory
ttt_story_of_lesson (TttLesson lesson)
{
  const char *shown = examples[lesson].shown;
  g_auto (TttPuzzle) puzzle = {
    .goal = ttt_lesson_get_goal (lesson),
    .position = set_up (ttt_lesson_get_variant (lesson), examples[lesson].before),
  };
  TttAttempt attempt = { .result = TTT_ATTEMPT_SOLVED,
                         .cell = read_move (puzzle.position, shown, 0) };
  TttStory self;

  for (int i = 1; i < count_moves (shown); i++)
    attempt.answers[attempt.n_answers++] = read_move (puzzle.position, shown, i);

  self = ttt_story_of_attempt (&puzzle, &attempt);
  self.key_frame = examples[lesson].key_frame;

  /* An example of sending someone shows their answer, in the small board that they were sent to. */
  if (puzzle.goal == TTT_GOAL_SEND || puzzle.goal == TTT_GOAL_SEND_SAFELY)
    self.target = ttt_position_get_block_of (puzzle.position, attempt.answers[0]);

  return self;
}

TttStory
ttt_story_copy (const TttStory *self)
{
  for (int i = 0; i < self->n_frames; i++)
    ttt_position_ref (self->frames[i].position);

  return *self;
}

void
ttt_story_clear (TttStory *self)
{
  for (int i = 0; i < self->n_frames; i++)
    ttt_position_unref (self->frames[i].position);

  self->n_frames = 0;
}
