/* Hints and verdicts, as values. The words for them are in model/ttt-coaching. */

#pragma once

#include "engine/rules/ttt-position.h"
#include "engine/search/ttt-effort.h"
#include "engine/search/ttt-outlook.h"

G_BEGIN_DECLS

/* What a move does. Its reason is the first of these that is true of it. On Ultimate, the lines
 * meant are those that win the match. */
typedef enum
{
  TTT_REASON_WIN,       /* completes a line */
  TTT_REASON_BLOCK,     /* takes a square where the opponent would complete one */
  TTT_REASON_FORK,      /* adds a square that would complete one, leaving two or more */
  TTT_REASON_STOP_FORK, /* the opponent has a fork ready, some move loses, and this does not */
  TTT_REASON_CENTRE,    /* these three on the classic board only */
  TTT_REASON_CORNER,
  TTT_REASON_EDGE,
  TTT_REASON_STRONG, /* none of the above, on the larger boards */
} TttReason;

typedef enum
{
  TTT_VERDICT_OK,
  TTT_VERDICT_DELAYS_WIN, /* still a win, but a line could have been completed at once */
  TTT_VERDICT_MISSES_WIN, /* a win became a draw */
  TTT_VERDICT_LOSES,      /* a win or a draw became a loss */
} TttVerdict;

/* A move, and what is true of it. */
typedef struct
{
  int cell;
  TttReason reason;
  TttOutlook outlook;   /* for the mover, after the move */
  gboolean threatens;   /* the mover is left with a square that would win the match */
  gboolean forks;       /* it is a fork, even if its reason is an earlier one */
  gboolean wins_block;  /* it wins a small board on Ultimate */
  gboolean allows_win;  /* the opponent can win with their very next move */
  gboolean allows_fork; /* else: the opponent has a fork next move, and that fork wins */
  TttLines lines;       /* the lines that the reason is about; may be empty */
} TttAdvice;

typedef struct
{
  TttVerdict verdict;
  TttOutlook before; /* for the mover */
  TttAdvice played;
  TttAdvice better; /* its cell is TTT_NO_CELL when the verdict is OK */
} TttJudgement;

/* Finds a best move in an unfinished position. Returns FALSE if told to stop. */
gboolean ttt_coach_hint (const TttPosition *position, const TttEffort *effort, TttAdvice *hint);

/* Judges the legal move @cell in @position. Returns FALSE if told to stop. */
gboolean ttt_coach_judge (const TttPosition *position,
                          int cell,
                          const TttEffort *effort,
                          TttJudgement *judgement);

G_END_DECLS
