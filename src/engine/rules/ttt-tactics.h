/* What can be seen within three moves, on any board. Private to the engine.
 *
 * A threat is a free cell where a side would win the match. @cell is always a free cell.
 */

#pragma once

#include "engine/rules/ttt-state.h"

G_BEGIN_DECLS

gboolean ttt_tactics_is_threat (const TttState *state, TttSide side, int cell);
int ttt_tactics_count_threats (const TttState *state, TttSide side);
/* The lines that the threats of @side would complete. */
TttLines ttt_tactics_get_threatened_lines (const TttState *state, TttSide side);

/* Whether @side would add a threat by marking @cell, and then have two or more. */
gboolean ttt_tactics_is_fork (const TttState *state, TttSide side, int cell);
gboolean ttt_tactics_has_fork (const TttState *state, TttSide side);

/* Of the lines through @cell that @side could still fill, those where it has the most marks. On
 * Ultimate they are lines within the cell's small board. */
TttLines ttt_tactics_get_fullest_lines (const TttState *state, TttSide side, int cell);

/* Whether the side to move can win with this move. FALSE once the match is over. */
gboolean ttt_tactics_can_win (const TttState *state);
/* Whether the side to move has a fork that wins whatever the reply. FALSE once it is over. */
gboolean ttt_tactics_can_win_by_fork (const TttState *state);

G_END_DECLS
