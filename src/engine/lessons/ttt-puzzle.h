/* A position, a goal for the side to move, and the verdict on an attempt at it. */

#pragma once

#include "engine/coach/ttt-debrief.h"

G_BEGIN_DECLS

/* The most moves that follow an attempt: enough to fill the 5×5 board. */
#define TTT_MAX_ANSWERS 24
#define TTT_NO_TARGET (-1)

/* What a right move does. A puzzle that was made of a slip has the goal of the lesson that teaches
 * it. */
typedef enum
{
  TTT_GOAL_WIN,         /* wins at once */
  TTT_GOAL_BLOCK,       /* leaves the opponent no win at once */
  TTT_GOAL_FORK,        /* leaves two squares to win on */
  TTT_GOAL_DODGE,       /* leaves the opponent no forced win in two */
  TTT_GOAL_HOLD,        /* does not lose; played out to the end against Hard */
  TTT_GOAL_FORCE,       /* wins within n_moves; played out against the best defence */
  TTT_GOAL_SEND,        /* sends the opponent to the target */
  TTT_GOAL_CAPTURE,     /* wins a small board */
  TTT_GOAL_SEND_SAFELY, /* leaves the opponent no small board to win at once */
  TTT_GOAL_IMPROVE,     /* is no mistake, where one that is no slip was made in a match */
} TttGoal;

typedef struct
{
  TttGoal goal;
  TttPosition *position; /* owned */
  int n_moves;           /* for TTT_GOAL_FORCE: the solver's own */
  int target;            /* for TTT_GOAL_SEND: a block */

  /* For a puzzle from a match. */
  int mistake;  /* the cell that was played */
  int better;   /* one right answer */
  TttSlip slip; /* of kind TTT_SLIP_NONE in a lesson, and for TTT_GOAL_IMPROVE */
} TttPuzzle;

typedef enum
{
  TTT_ATTEMPT_WRONG,
  TTT_ATTEMPT_ON_TRACK, /* right, and the puzzle goes on after the answer */
  TTT_ATTEMPT_SOLVED,
} TttAttemptResult;

typedef struct
{
  TttAttemptResult result;
  int cell;
  int n_answers;
  int answers[TTT_MAX_ANSWERS]; /* the moves that follow, the opponent's first */

  /* For a puzzle from a match. */
  gboolean is_near_miss; /* it is wrong by the coach, though it does what the goal says */
  gboolean is_lost;      /* it is right, and the match is proved lost all the same */
} TttAttempt;

/* The puzzle of doing better than the move @mistake in @position, for the caller to clear. */
TttPuzzle ttt_puzzle_of_teaching (TttPosition *position, int mistake, const TttTeaching *teaching);

TttPuzzle ttt_puzzle_copy (const TttPuzzle *self);
void ttt_puzzle_clear (TttPuzzle *self);

/* TTT_NO_TARGET unless the goal has one. */
int ttt_puzzle_get_target (const TttPuzzle *self);
/* The move that was made in the match, or TTT_NO_CELL in a lesson. */
int ttt_puzzle_get_mistake (const TttPuzzle *self);

/* Whether the legal move @cell is known to be right without a long search. Where the coach must be
 * asked, that is only the better move, and ttt_puzzle_judge () answers for the others. */
gboolean ttt_puzzle_is_right (const TttPuzzle *self, int cell);
/* Fills @moves with those in reading order, and returns how many there are. */
int ttt_puzzle_get_right_moves (const TttPuzzle *self, int moves[TTT_MAX_CELLS]);

/* Judges the legal move @cell, and finds what answers it. Returns FALSE if told to stop. */
gboolean
ttt_puzzle_judge (const TttPuzzle *self, int cell, const TttEffort *effort, TttAttempt *attempt);
/* Moves on past an attempt that was right, and its answer. */
void ttt_puzzle_advance (TttPuzzle *self, const TttAttempt *attempt);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TttPuzzle, ttt_puzzle_clear)

G_END_DECLS
