/* The twelve lessons, in the order of the path. */

#pragma once

#include "engine/lessons/ttt-puzzle.h"

G_BEGIN_DECLS

typedef enum
{
  TTT_LESSON_THREE_IN_A_ROW,
  TTT_LESSON_BLOCK,
  TTT_LESSON_TWO_WAYS,
  TTT_LESSON_SPOT_THE_TRAP,
  TTT_LESSON_HOLD_HARD,
  TTT_LESSON_FOUR_IN_A_ROW,
  TTT_LESSON_OPEN_ENDS,
  TTT_LESSON_WIN_IN_THREE,
  TTT_LESSON_WHERE_TO,
  TTT_LESSON_SMALL_BOARD,
  TTT_LESSON_SEND_SAFELY,
  TTT_LESSON_WIN_THE_MATCH,
} TttLesson;

#define TTT_N_LESSONS (TTT_LESSON_WIN_THE_MATCH + 1)
#define TTT_MAX_PUZZLES 5

/* The lesson's name in files. It never changes. */
const char *ttt_lesson_get_key (TttLesson lesson);
TttVariant ttt_lesson_get_variant (TttLesson lesson);
TttGoal ttt_lesson_get_goal (TttLesson lesson);
int ttt_lesson_count_puzzles (TttLesson lesson);
TttLesson ttt_lesson_get_first (TttVariant variant);
/* The lesson that teaches a slip of @kind on that board. The 5×5 board has none about defending,
 * and so borrows the classic board's. */
TttLesson ttt_lesson_for_slip (TttSlipKind kind, TttVariant variant);

G_END_DECLS
