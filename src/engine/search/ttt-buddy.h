/* Buddy, the opponent who grows with the player, a step at a time. */

#pragma once

#include "engine/rules/ttt-position.h"
#include "engine/search/ttt-effort.h"

G_BEGIN_DECLS

#define TTT_BUDDY_FIRST_STEP 1
#define TTT_BUDDY_LAST_STEP 12

/* Returns a legal move in an unfinished position, or TTT_NO_CELL if told to stop. The last step is
 * Hard. The others ignore the time and threads of @effort, and play alike on any machine. */
int ttt_buddy_choose (const TttPosition *position, int step, const TttEffort *effort);

G_END_DECLS
