/* What a whole match comes to: the move that decided it, and what to set its loser. */

#pragma once

#include "engine/coach/ttt-slip.h"

G_BEGIN_DECLS

#define TTT_MAX_TEACHINGS 3

/* A match, and as much as the coach has said of it so far. It borrows everything. A step is the
 * number of a move, counted from 1. */
typedef struct
{
  int n_moves;
  const TttPosition *positions[TTT_MAX_CELLS + 1];   /* after each step; 0 is the empty board */
  const TttJudgement *judgements[TTT_MAX_CELLS + 1]; /* by step; NULL where there is none yet */
} TttDebrief;

/* A move for its player to try again. */
typedef struct
{
  int step;
  int better;   /* one right answer */
  TttSlip slip; /* of kind TTT_SLIP_NONE for a deciding move that is no slip */
} TttTeaching;

typedef struct
{
  int count;
  TttTeaching teachings[TTT_MAX_TEACHINGS];
  /* If not 0, the step whose judgement is needed next. More may then follow those found so far. */
  int waits_for;
} TttTeachings;

/* The mistake that decided the match: in a win, always the loser's. It is 0 where no single mistake
 * did. It is also 0 while a judgement is lacking; @waits_for is set to that step, or else to 0. */
int ttt_debrief_find_deciding_step (const TttDebrief *self, int *waits_for);
/* The same, or where no single mistake decided, the loser's move that cost most for good, or else
 * the last move. It needs no more judgements than the deciding step does. */
int ttt_debrief_find_turning_step (const TttDebrief *self);

/* What Find a Better Move sets, in order: the loser's slips, the last first. With none it is the
 * deciding move, unless that is one of the board's opening moves. A match that nobody lost has
 * nothing. This does no search, and a slip on a grid waits for no judgement. */
TttTeachings ttt_debrief_choose_teachings (const TttDebrief *self);

/* The same, but it blocks to judge the moves that it needs. If told to stop, it is left waiting. */
TttTeachings ttt_debrief_search_teachings (const TttDebrief *self, const TttEffort *effort);

G_END_DECLS
