/* A position, a goal for the side to move, and the verdict on an attempt at it. */

#pragma once

#include "engine/rules/ttt-position.h"
#include "engine/search/ttt-effort.h"

G_BEGIN_DECLS

/* The most moves that follow an attempt: a win in three, and the two moves that cannot stop it. */
#define TTT_MAX_ANSWERS 5
#define TTT_NO_TARGET (-1)

/* What a right move does. */
typedef enum
{
  TTT_GOAL_WIN,         /* wins at once */
  TTT_GOAL_BLOCK,       /* leaves the opponent no win at once */
  TTT_GOAL_FORK,        /* leaves two squares to win on */
  TTT_GOAL_DODGE,       /* does not lose, where the opponent has a fork ready */
  TTT_GOAL_HOLD,        /* does not lose; played out to the end against Hard */
  TTT_GOAL_FORCE,       /* wins within n_moves; played out against the best defence */
  TTT_GOAL_SEND,        /* sends the opponent to the target */
  TTT_GOAL_CAPTURE,     /* wins a small board */
  TTT_GOAL_SEND_SAFELY, /* leaves the opponent no small board to win at once */
  TTT_GOAL_IMPROVE,     /* is no mistake, where one was made in a match */
} TttGoal;

typedef struct
{
  TttGoal goal;
  TttPosition *position; /* owned */
  int n_moves;           /* for TTT_GOAL_FORCE: the solver's own */
  int target;            /* for TTT_GOAL_SEND: a block */
  int mistake;           /* for TTT_GOAL_IMPROVE: the cell that was played, */
  int better;            /* and the one that the coach found */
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
} TttAttempt;

TttPuzzle ttt_puzzle_copy (const TttPuzzle *self);
void ttt_puzzle_clear (TttPuzzle *self);

/* TTT_NO_TARGET unless the goal has one. */
int ttt_puzzle_get_target (const TttPuzzle *self);

/* Whether the legal move @cell is right. Only TTT_GOAL_IMPROVE needs a long search, so only
 * ttt_puzzle_judge () answers for it. */
gboolean ttt_puzzle_is_right (const TttPuzzle *self, int cell);
/* Fills @moves with the right ones in reading order, and returns how many there are. For
 * TTT_GOAL_IMPROVE, that is only the coach's. */
int ttt_puzzle_get_right_moves (const TttPuzzle *self, int moves[TTT_MAX_CELLS]);

/* Judges the legal move @cell, and finds what answers it. Returns FALSE if told to stop. */
gboolean
ttt_puzzle_judge (const TttPuzzle *self, int cell, const TttEffort *effort, TttAttempt *attempt);
/* Moves on past an attempt that was right, and its answer. */
void ttt_puzzle_advance (TttPuzzle *self, const TttAttempt *attempt);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TttPuzzle, ttt_puzzle_clear)

G_END_DECLS
