/* Reads the coach's advice as claims about a position, and checks them by the reference rules. It
 * knows nothing of how the coach chooses among the reasons that are true. */

#pragma once

#include "engine/coach/ttt-coach.h"
#include "reference.h"

G_BEGIN_DECLS

gboolean board_can_win (const Board *board);
/* The mover's, after @cell. By minimax, so only for boards with few free cells. */
TttOutlook board_outlook_after (const Board *board, int cell);

/* Checks every claim but the outlook, which takes minimax. */
void assert_advice_is_true (const Board *board, const TttAdvice *advice);

G_END_DECLS
