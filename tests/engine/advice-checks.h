/* Works out on a reference board what each field of the coach's advice should say. */

#pragma once

#include "engine/coach/ttt-coach.h"
#include "reference.h"

G_BEGIN_DECLS

gboolean board_can_win (const Board *board);
/* By minimax, so only for boards with few free cells. */
TttOutlook expected_outlook (const Board *board, int cell);
TttReason expected_reason (const Board *board, int cell);

/* Checks all that can be checked without minimax, including that the reason is true. */
void assert_advice_is_true (const Board *board, const TttAdvice *advice);

G_END_DECLS
