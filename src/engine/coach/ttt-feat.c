#include "engine/coach/ttt-feat.h"

#include "engine/rules/ttt-tactics.h"

gboolean
ttt_feat_is_block (const TttPosition *position, int cell)
{
  const TttState *state = ttt_position_get_state (position);
  TttSide opponent = ttt_side_other (state->turn);

  return ttt_tactics_is_threat (state, opponent, cell) &&
         ttt_tactics_count_threats (state, opponent) == 1;
}

gboolean
ttt_feat_is_two_ways (const TttPosition *position, int cell)
{
  const TttState *state = ttt_position_get_state (position);

  return !ttt_state_has_many_blocks (state) && !ttt_tactics_is_threat (state, state->turn, cell) &&
         ttt_tactics_is_fork (state, state->turn, cell);
}
