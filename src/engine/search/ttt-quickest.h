/* The shortest forced win, on any board. Private to the engine.
 *
 * The answers are exact. A length counts the winner's own moves, so a win at once is 1. The work
 * grows steeply with @limit and cannot be stopped, so stay within ttt_quickest_get_limit ().
 */

#pragma once

#include "engine/rules/ttt-state.h"

G_BEGIN_DECLS

/* The fewest marks with which @side could win if nobody stood in the way, or at least
 * TTT_MAX_CELLS if it has no line left. */
int ttt_quickest_count_missing (const TttState *state, TttSide side);

/* The longest win that takes only milliseconds to find. */
int ttt_quickest_get_limit (const TttState *state);

/* The length of the mover's shortest win, or 0 if there is none within @limit. */
int ttt_quickest_find (const TttState *state, int limit);
/* The same for a win that begins with the legal move @cell, which counts as its first. */
int ttt_quickest_find_after (const TttState *state, int cell, int limit);

/* Leaves in @moves, in their order, only those that win soonest, and returns the length of that
 * win. If none wins within the board's limit, it changes nothing and returns 0. */
int ttt_quickest_filter (const TttState *state, int *moves, int *n_moves);

G_END_DECLS
