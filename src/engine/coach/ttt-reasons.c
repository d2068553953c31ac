#include "engine/coach/ttt-reasons.h"

#include "engine/rules/ttt-tactics.h"

#define CLASSIC_CENTRE 4

/* Something that the side to move is able to do. */
typedef gboolean (*ChanceFunc) (const TttState *state);

/* The squares where @side would win @block of Ultimate. */
static guint
get_captures (const TttState *state, TttSide side, int block)
{
  if (!(state->ultimate.open >> block & 1))
    return 0;

  return ttt_ultimate_get_captures (&state->ultimate, ttt_side_index (side), block);
}

static gboolean
is_capture (const TttState *state, TttSide side, int cell)
{
  guint captures = get_captures (state, side, ttt_ultimate_block_of (cell));

  return captures >> ttt_ultimate_square_of (cell) & 1;
}

static gboolean
adds_capture (const TttState *state, int cell)
{
  TttState next = ttt_state_play (state, cell);
  int block = ttt_ultimate_block_of (cell);

  return (get_captures (&next, state->turn, block) & ~get_captures (state, state->turn, block)) !=
         0;
}

static int
find_block_to_win (const TttState *state)
{
  for (int block = 0; block < 9; block++)
    if ((state->ultimate.playable >> block & 1) && get_captures (state, state->turn, block) != 0)
      return block;

  return TTT_NO_BLOCK;
}

static gboolean
can_win_block (const TttState *state)
{
  return find_block_to_win (state) != TTT_NO_BLOCK;
}

static gboolean
can_choose_block (const TttState *state)
{
  return __builtin_popcount (state->ultimate.playable) > 1;
}

static gboolean
can_make_two (const TttState *state)
{
  int moves[TTT_MAX_CELLS];
  int n_moves = ttt_state_get_legal_moves (state, moves);

  for (int i = 0; i < n_moves; i++)
    if (adds_capture (state, moves[i]))
      return TRUE;

  return FALSE;
}

/* Whether @cell denies the opponent a chance that some other move would give them. */
static gboolean
denies (const TttState *state, int cell, ChanceFunc has_chance)
{
  TttState next = ttt_state_play (state, cell);
  int moves[TTT_MAX_CELLS];
  int n_moves = ttt_state_get_legal_moves (state, moves);

  if (next.turn == TTT_SIDE_NONE || has_chance (&next))
    return FALSE;

  for (int i = 0; i < n_moves; i++)
    {
      TttState other = ttt_state_play (state, moves[i]);

      if (has_chance (&other))
        return TRUE;
    }

  return FALSE;
}

static TttReason
find_ultimate_reason (const TttState *state, const TttAdvice *advice)
{
  int cell = advice->cell;

  if (advice->outlook == TTT_OUTLOOK_WIN)
    return TTT_REASON_LEADS_TO_WIN;
  if (advice->wins_block)
    return TTT_REASON_WINS_BOARD;
  if (is_capture (state, ttt_side_other (state->turn), cell))
    return TTT_REASON_SAVES_BOARD;
  if (adds_capture (state, cell))
    return TTT_REASON_TWO_IN_BOARD;
  if (advice->outlook == TTT_OUTLOOK_LOSS)
    return TTT_REASON_LOST;
  if (denies (state, cell, can_win_block))
    return TTT_REASON_SAFE_SEND;

  /* The lesser reasons would be poor comfort for a small board given away. */
  if (advice->gives_block != TTT_NO_BLOCK)
    return TTT_REASON_OTHER;
  if (denies (state, cell, can_choose_block))
    return TTT_REASON_NO_CHOICE;
  if (denies (state, cell, can_make_two))
    return TTT_REASON_QUIET_SEND;

  return TTT_REASON_OTHER;
}

static TttLines
get_open_lines (const TttState *state, int cell)
{
  TttCells obstacles = state->marks[!ttt_side_index (state->turn)];

  return ttt_grid_get_lines_through (ttt_state_get_grid (state), cell, obstacles);
}

static gboolean
is_on_most_open_lines (const TttState *state, int cell)
{
  int moves[TTT_MAX_CELLS];
  int n_moves = ttt_state_get_legal_moves (state, moves);

  for (int i = 0; i < n_moves; i++)
    if (get_open_lines (state, moves[i]).count > get_open_lines (state, cell).count)
      return FALSE;

  return TRUE;
}

static TttReason
find_grid_reason (const TttState *state, const TttAdvice *advice)
{
  TttState next = ttt_state_play (state, advice->cell);
  gboolean adds_threat = ttt_tactics_count_threats (&next, state->turn) >
                         ttt_tactics_count_threats (state, state->turn);

  if (advice->outlook == TTT_OUTLOOK_WIN)
    return advice->forks ? TTT_REASON_FORK : TTT_REASON_LEADS_TO_WIN;
  if (advice->stops_fork && (adds_threat || !ttt_tactics_has_fork (&next, next.turn)))
    return TTT_REASON_STOP_FORK;
  if (adds_threat)
    return TTT_REASON_THREAT;
  if (advice->outlook == TTT_OUTLOOK_LOSS)
    return TTT_REASON_LOST;
  if (get_open_lines (state, advice->cell).count == 0)
    return TTT_REASON_OTHER;
  if (!ttt_state_get_traits (state)->has_named_squares)
    return TTT_REASON_OPEN_LINE;
  if (advice->cell == CLASSIC_CENTRE)
    return is_on_most_open_lines (state, advice->cell) ? TTT_REASON_CENTRE : TTT_REASON_OPEN_LINE;

  return advice->cell % 2 == 0 ? TTT_REASON_CORNER : TTT_REASON_OPEN_LINE;
}

static TttReason
find_reason (const TttSituation *situation, const TttAdvice *advice)
{
  const TttState *state = situation->state;
  int moves[TTT_MAX_CELLS];

  if (ttt_tactics_is_threat (state, state->turn, advice->cell))
    return TTT_REASON_WIN;
  if (ttt_tactics_is_threat (state, ttt_side_other (state->turn), advice->cell))
    return TTT_REASON_BLOCK;
  if (ttt_state_get_legal_moves (state, moves) == 1)
    return TTT_REASON_ONLY_MOVE;
  if (situation->is_dead)
    return TTT_REASON_DEAD;

  return ttt_state_has_many_blocks (state) ? find_ultimate_reason (state, advice)
                                           : find_grid_reason (state, advice);
}

/* Whose lines show the reason, if anybody's do. */
static TttSide
find_lines_side (const TttState *state, const TttAdvice *advice)
{
  TttSide opponent = ttt_side_other (state->turn);
  TttState next = ttt_state_play (state, advice->cell);

  switch (advice->reason)
    {
    case TTT_REASON_BLOCK:
    case TTT_REASON_SAVES_BOARD:
      return opponent;

    /* A fork that is still there has been answered with a threat. */
    case TTT_REASON_STOP_FORK:
      return ttt_tactics_has_fork (&next, opponent) ? state->turn : opponent;

    /* On Ultimate, a win can begin with a move whose only point is where it sends. */
    case TTT_REASON_LEADS_TO_WIN:
      if (ttt_state_has_many_blocks (state) && !advice->wins_block &&
          !adds_capture (state, advice->cell))
        return TTT_SIDE_NONE;
      return state->turn;

    case TTT_REASON_WIN:
    case TTT_REASON_FORK:
    case TTT_REASON_WINS_BOARD:
    case TTT_REASON_TWO_IN_BOARD:
    case TTT_REASON_THREAT:
    case TTT_REASON_CENTRE:
    case TTT_REASON_CORNER:
    case TTT_REASON_OPEN_LINE:
      return state->turn;

    default:
      return TTT_SIDE_NONE;
    }
}

/* The lines with which the side to move would at once win the match, or else win @block. */
static TttLines
find_winning_lines (const TttState *state, int block, gboolean of_match)
{
  int moves[TTT_MAX_CELLS];
  int n_moves = ttt_state_get_legal_moves (state, moves);
  TttLines all = { 0 };

  for (int i = 0; i < n_moves; i++)
    {
      gboolean finishes = of_match ? ttt_tactics_is_threat (state, state->turn, moves[i])
                                   : ttt_ultimate_block_of (moves[i]) == block &&
                                         is_capture (state, state->turn, moves[i]);

      if (finishes)
        {
          TttLines lines = ttt_tactics_get_fullest_lines (state, state->turn, moves[i]);

          for (int j = 0; j < lines.count; j++)
            ttt_lines_add (&all, lines.lines[j]);
        }
    }

  return all;
}

TttAdvice
ttt_reasons_describe (const TttSituation *situation, int cell, TttOutlook outlook)
{
  const TttState *state = situation->state;
  TttSide opponent = ttt_side_other (state->turn);
  TttState next = ttt_state_play (state, cell);
  TttAdvice advice = {
    .cell = cell,
    .outlook = outlook,
    .gives_block = TTT_NO_BLOCK,
    .passed_block = TTT_NO_BLOCK,
  };

  advice.threatens = ttt_tactics_count_threats (&next, state->turn) > 0;
  advice.forks = ttt_tactics_is_fork (state, state->turn, cell);
  advice.stops_fork = situation->fork_is_danger && outlook >= TTT_OUTLOOK_DRAW;
  advice.allows_win = ttt_tactics_can_win (&next);
  advice.allows_fork = !advice.allows_win && ttt_tactics_can_win_by_fork (&next);

  if (ttt_state_has_many_blocks (state))
    {
      advice.wins_block = is_capture (state, state->turn, cell);
      advice.saves_block = is_capture (state, opponent, cell) &&
                           get_captures (&next, opponent, ttt_ultimate_block_of (cell)) == 0;
      advice.gives_choice = can_choose_block (&next);
      advice.gives_block = find_block_to_win (&next);
      advice.passed_block = advice.wins_block ? TTT_NO_BLOCK : find_block_to_win (state);
      advice.passed_lines = find_winning_lines (state, advice.passed_block, FALSE);
    }

  advice.danger = find_winning_lines (&next, advice.gives_block, advice.allows_win);
  advice.reason = find_reason (situation, &advice);
  advice.lines_side = find_lines_side (state, &advice);

  if (advice.reason == TTT_REASON_CENTRE || advice.reason == TTT_REASON_CORNER)
    advice.lines = get_open_lines (state, cell);
  else if (advice.lines_side != TTT_SIDE_NONE)
    advice.lines = ttt_tactics_get_fullest_lines (state, advice.lines_side, cell);

  return advice;
}
