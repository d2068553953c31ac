#include "engine/lessons/ttt-reply.h"

#include "engine/lessons/ttt-block-view.h"
#include "engine/rules/ttt-tactics.h"
#include "engine/search/ttt-quickest.h"

/* What makes a move's point plain. Each outweighs all below it, and the weight of any cell. */
enum
{
  APPEAL_TAKES_CHANCE = 1 << 8,
  APPEAL_SAVES_BLOCK = 1 << 9,
  APPEAL_WINS_BLOCK = 1 << 10,
  APPEAL_WINS = 1 << 11,
};

static int
get_appeal (const TttState *state, int cell, int chance)
{
  TttSide mover = state->turn;
  TttSide other = ttt_side_other (mover);

  return APPEAL_WINS * ttt_tactics_is_threat (state, mover, cell) +
         APPEAL_WINS_BLOCK * ttt_block_view_completes (state, mover, cell) +
         APPEAL_SAVES_BLOCK * ttt_block_view_completes (state, other, cell) +
         APPEAL_TAKES_CHANCE * (cell == chance) + ttt_block_view_weigh (state, mover, cell) +
         ttt_block_view_weigh (state, other, cell);
}

static int
pick_plainest (const TttState *state, const int *moves, int n_moves, int chance)
{
  int best = TTT_NO_CELL;
  int best_appeal = -1;

  for (int i = 0; i < n_moves; i++)
    {
      int appeal = get_appeal (state, moves[i], chance);

      if (appeal > best_appeal)
        {
          best = moves[i];
          best_appeal = appeal;
        }
    }

  return best;
}

int
ttt_reply_spoil (const TttState *state, int chance)
{
  int moves[TTT_MAX_CELLS];
  int n_moves = ttt_state_get_legal_moves (state, moves);

  return pick_plainest (state, moves, n_moves, chance);
}

int
ttt_reply_defend (const TttState *state, int limit)
{
  int moves[TTT_MAX_CELLS];
  int n_moves = ttt_state_get_legal_moves (state, moves);
  int n_best = 0;
  int longest = 0;

  for (int i = 0; i < n_moves; i++)
    {
      TttState next = ttt_state_play (state, moves[i]);
      int length = ttt_quickest_find (&next, limit);

      if (length == 0)
        length = G_MAXINT;
      if (length > longest)
        n_best = 0;
      if (length >= longest)
        moves[n_best++] = moves[i];

      longest = MAX (longest, length);
    }

  return pick_plainest (state, moves, n_best, TTT_NO_CELL);
}

/* The mover must have a win within the board's limit. */
static int
attack (const TttState *state)
{
  int moves[TTT_MAX_CELLS];
  int n_moves = ttt_state_get_legal_moves (state, moves);

  ttt_quickest_filter (state, moves, &n_moves);

  return pick_plainest (state, moves, n_moves, TTT_NO_CELL);
}

int
ttt_reply_play_out_win (const TttState *state, int *moves, int room)
{
  int length = ttt_quickest_find (state, (room + 1) / 2);
  TttState now = *state;
  int count = 0;

  while (length > 0 && now.turn != TTT_SIDE_NONE)
    {
      moves[count] = now.turn == state->turn ? attack (&now) : ttt_reply_defend (&now, --length);
      now = ttt_state_play (&now, moves[count++]);
    }

  return count;
}
