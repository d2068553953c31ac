/* Hints, verdicts and chances, as values. The words for them are in text/.
 *
 * Chances are a side's expected score, from 0 to 100 with a draw as 50. They are 0 or 100 only
 * where that is proved. Every call blocks, may be made on any thread, and returns FALSE if told to
 * stop.
 */

#pragma once

#include "engine/coach/ttt-advice.h"
#include "engine/rules/ttt-position.h"
#include "engine/search/ttt-effort.h"

G_BEGIN_DECLS

/* The game's TttEffort.n_expansions for both hints and verdicts. Work, unlike time, gives the same
 * answer at every asking, and so a move that was hinted is never blamed later. For the
 * same reason the coach is given no TttMemory. */
#define TTT_COACH_WORK 40000

#define TTT_CHANCES_EVEN 50
#define TTT_CHANCES_SURE 100
/* A move that seems at a glance to lose this much is studied in full. So a hinted move is never
 * judged to have lost as much. */
#define TTT_CHANCES_IN_DOUBT 8
/* A move that loses this much of its side's chances is a mistake. */
#define TTT_CHANCES_MISTAKE 18

typedef enum
{
  TTT_VERDICT_OK,
  TTT_VERDICT_DELAYS_WIN, /* still a win, but a line could have been completed at once */
  TTT_VERDICT_MISSES_WIN, /* a win became a draw */
  TTT_VERDICT_LOSES,      /* a win or a draw became a loss */
  TTT_VERDICT_MISTAKE,    /* none of those is proved, but the chances fell far or a win went by */
} TttVerdict;

typedef struct
{
  TttVerdict verdict;
  TttOutlook before; /* these three are the mover's */
  int chances_before;
  int chances_after;
  TttAdvice played;
  TttAdvice better; /* the hint; its cell is TTT_NO_CELL when the verdict is OK */
} TttJudgement;

/* Finds a best move in an unfinished position. */
gboolean ttt_coach_hint (const TttPosition *position, const TttEffort *effort, TttAdvice *hint);

/* Judges the legal move @cell in @position. It never blames the move that ttt_coach_hint () gives
 * with the same work. On Ultimate a sound move takes a fifth of @effort, and a mistake up to four
 * times. */
gboolean ttt_coach_judge (const TttPosition *position,
                          int cell,
                          const TttEffort *effort,
                          TttJudgement *judgement);

/* Finds X's chances in any position, finished or not. */
gboolean ttt_coach_weigh (const TttPosition *position, const TttEffort *effort, int *chances);

/* Whether @side is proved to have lost, or to lose against the best play. It is exact on the grids,
 * and on Ultimate it misses no loss within two of the opponent's moves. */
gboolean ttt_coach_is_lost (const TttPosition *position, TttSide side, const TttEffort *effort);

G_END_DECLS
