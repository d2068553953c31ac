/* A slip is a move whose fault a child can see. The Helper, the replay and the puzzles all ask
 * here.
 *
 * A move is a slip whether or not the match was already lost, so a right answer need not save it:
 * ttt_coach_is_lost () tells.
 */

#pragma once

#include "engine/coach/ttt-coach.h"

G_BEGIN_DECLS

/* A move is the first of these that is true of it, and so the simplest comes first. The last two
 * are also mistakes by the coach, and their right answers are none. */
typedef enum
{
  TTT_SLIP_NONE,
  TTT_SLIP_MISSED_WIN,   /* passes over a win in one */
  TTT_SLIP_MISSED_BLOCK, /* allows a win in one, where another move would not */
  TTT_SLIP_TRAP,         /* grids: allows a forced win in two, where another would allow neither */
  TTT_SLIP_MISSED_BOARD, /* Ultimate: wins no small board, and the better move does */
  TTT_SLIP_GAVE_BOARD,   /* Ultimate: leaves one to win at once, and the better move does not */
} TttSlipKind;

#define TTT_N_SLIP_KINDS (TTT_SLIP_GAVE_BOARD + 1)

typedef struct
{
  TttSlipKind kind;
  int answer; /* one right answer */

  /* The chance that the move overlooks. */
  TttSide side;   /* whose it is: the mover's if it is missed, the opponent's if it is allowed */
  int cell;       /* a square where it is taken; for a trap, the one that makes two ways to win */
  TttLines lines; /* that it fills, or a trap's ways to win; on Ultimate, within the small boards */
} TttSlip;

/* Whether the legal move @cell is a slip. It always fills @slip, does no search, and takes
 * microseconds.
 *
 * @judgement is the coach's of that move, or NULL. Without it, only the first three kinds are
 * found. With it, the answer is the coach's better move wherever that is a right one. */
gboolean
ttt_slip_find (const TttPosition *position, int cell, const TttJudgement *judgement, TttSlip *slip);

/* Whether a judgement could change the kind that ttt_slip_find () gives. That is never so on the
 * grids, and on Ultimate only where a small board is at stake. */
gboolean ttt_slip_needs_judgement (const TttPosition *position, int cell);

/* Whether a right answer to it must also be no mistake by the coach. */
gboolean ttt_slip_kind_needs_coach (TttSlipKind kind);
/* Whether the legal move @cell does what a slip of @kind failed to do, as far as the eye can see.
 */
gboolean ttt_slip_kind_is_met_by (TttSlipKind kind, const TttPosition *position, int cell);

/* Whether the legal move @cell is a right answer to a slip that was made in @position. Only the
 * last two kinds search, and use @effort; they answer FALSE if told to stop. */
gboolean ttt_slip_is_answered_by (const TttSlip *self,
                                  const TttPosition *position,
                                  int cell,
                                  const TttEffort *effort);

G_END_DECLS
