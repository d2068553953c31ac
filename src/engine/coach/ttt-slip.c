#include "engine/coach/ttt-slip.h"

#include "engine/rules/ttt-tactics.h"
#include "engine/search/ttt-quickest.h"

/* In the winner's moves: one that makes two ways to win, and one that takes either. */
#define TRAP_LENGTH 2
/* More than the weight of any cell. */
#define WORTH_OF_A_MOVE 1000

/* Something that is true of a legal move. */
typedef gboolean (*MoveFunc) (const TttState *state, int cell);

/* The first legal move of which @is_true, or TTT_NO_CELL. */
static int
find_move (const TttState *state, MoveFunc is_true)
{
  int moves[TTT_MAX_CELLS];
  int n_moves = ttt_state_get_legal_moves (state, moves);

  for (int i = 0; i < n_moves; i++)
    if (is_true (state, moves[i]))
      return moves[i];

  return TTT_NO_CELL;
}

static gboolean
wins (const TttState *state, int cell)
{
  return ttt_tactics_is_threat (state, state->turn, cell);
}

static gboolean
sets_trap (const TttState *state, int cell)
{
  return ttt_quickest_find_after (state, cell, TRAP_LENGTH) > 0;
}

static gboolean
wins_board (const TttState *state, int cell)
{
  TttState next = ttt_state_play (state, cell);

  return ttt_state_get_block_winner (&next, ttt_ultimate_block_of (cell)) != TTT_SIDE_NONE;
}

static gboolean
allows_no_win (const TttState *state, int cell)
{
  TttState next = ttt_state_play (state, cell);

  return ttt_quickest_find (&next, 1) == 0;
}

static gboolean
allows_no_trap (const TttState *state, int cell)
{
  TttState next = ttt_state_play (state, cell);

  return ttt_quickest_find (&next, TRAP_LENGTH) == 0;
}

static gboolean
leaves_no_board (const TttState *state, int cell)
{
  TttState next = ttt_state_play (state, cell);

  return find_move (&next, wins_board) == TTT_NO_CELL;
}

static const struct
{
  MoveFunc is_right;
  MoveFunc takes_chance;
  gboolean is_allowed; /* the chance is the opponent's, after the move */
  gboolean needs_coach;
} kinds[TTT_N_SLIP_KINDS] = {
  [TTT_SLIP_MISSED_WIN] = { wins, wins },
  [TTT_SLIP_MISSED_BLOCK] = { allows_no_win, wins, .is_allowed = TRUE },
  [TTT_SLIP_TRAP] = { allows_no_trap, sets_trap, .is_allowed = TRUE },
  [TTT_SLIP_MISSED_BOARD] = { wins_board, wins_board, .needs_coach = TRUE },
  [TTT_SLIP_GAVE_BOARD] = { leaves_no_board, wins_board, .is_allowed = TRUE, .needs_coach = TRUE },
};

/* Whether @cell fails at what some other move would do. */
static gboolean
falls_short (const TttState *state, int cell, TttSlipKind kind)
{
  return !kinds[kind].is_right (state, cell) &&
         find_move (state, kinds[kind].is_right) != TTT_NO_CELL;
}

/* @better is the coach's move where it calls @cell a mistake, and otherwise TTT_NO_CELL. */
static TttSlipKind
find_kind (const TttState *state, int cell, int better)
{
  if (falls_short (state, cell, TTT_SLIP_MISSED_WIN))
    return TTT_SLIP_MISSED_WIN;
  if (falls_short (state, cell, TTT_SLIP_MISSED_BLOCK))
    return TTT_SLIP_MISSED_BLOCK;
  if (!ttt_state_has_many_blocks (state))
    return falls_short (state, cell, TTT_SLIP_TRAP) ? TTT_SLIP_TRAP : TTT_SLIP_NONE;

  if (better == TTT_NO_CELL)
    return TTT_SLIP_NONE;
  if (!wins_board (state, cell) && wins_board (state, better))
    return TTT_SLIP_MISSED_BOARD;
  if (!leaves_no_board (state, cell) && leaves_no_board (state, better))
    return TTT_SLIP_GAVE_BOARD;

  return TTT_SLIP_NONE;
}

/* Higher is better: it holds out longest, and then stands most in the opponent's way. */
static int
rate_answer (const TttState *state, int cell)
{
  const TttGrid *grid = ttt_state_get_grid (state);
  int limit = ttt_state_get_traits (state)->is_small ? ttt_quickest_get_limit (state) : TRAP_LENGTH;
  int player = ttt_side_index (state->turn);
  TttState next = ttt_state_play (state, cell);
  int loss = ttt_quickest_find (&next, limit);
  int weight = grid != NULL
                   ? ttt_grid_weigh_cell (grid, cell, state->marks[!player], state->marks[player])
                   : ttt_tactics_is_threat (state, ttt_side_other (state->turn), cell);

  return WORTH_OF_A_MOVE * (loss > 0 ? loss : limit + 1) + weight;
}

static int
choose_answer (const TttState *state, MoveFunc is_right, int better)
{
  int moves[TTT_MAX_CELLS];
  int n_moves = ttt_state_get_legal_moves (state, moves);
  int best = TTT_NO_CELL;
  int best_rating = 0;

  if (better != TTT_NO_CELL && is_right (state, better))
    return better;

  for (int i = 0; i < n_moves; i++)
    {
      int rating = is_right (state, moves[i]) ? rate_answer (state, moves[i]) : 0;

      if (rating > best_rating)
        {
          best = moves[i];
          best_rating = rating;
        }
    }

  return best;
}

/* The lines of the chance that the side to move has in @state. */
static TttLines
find_lines (const TttSlip *slip, const TttState *state)
{
  int moves[TTT_MAX_CELLS];
  int n_moves = ttt_state_get_legal_moves (state, moves);
  TttLines all = { 0 };

  /* Two traps, or a small board that the coach would not take, would only be confusing. */
  if (slip->kind == TTT_SLIP_TRAP || slip->kind == TTT_SLIP_MISSED_BOARD)
    return ttt_tactics_get_fullest_lines (state, slip->side, slip->cell);

  for (int i = 0; i < n_moves; i++)
    if (kinds[slip->kind].takes_chance (state, moves[i]))
      {
        TttLines lines = ttt_tactics_get_fullest_lines (state, slip->side, moves[i]);

        for (int j = 0; j < lines.count; j++)
          ttt_lines_add (&all, lines.lines[j]);
      }

  return all;
}

gboolean
ttt_slip_find (const TttPosition *position, int cell, const TttJudgement *judgement, TttSlip *slip)
{
  const TttState *state = ttt_position_get_state (position);
  int better = judgement != NULL ? judgement->better.cell : TTT_NO_CELL;
  TttState chance;

  *slip = (TttSlip){ .answer = TTT_NO_CELL, .cell = TTT_NO_CELL };

  g_return_val_if_fail (ttt_position_check_move (position, cell) == TTT_MOVE_LEGAL, FALSE);

  slip->kind = find_kind (state, cell, better);
  if (slip->kind == TTT_SLIP_NONE)
    return FALSE;

  chance = kinds[slip->kind].is_allowed ? ttt_state_play (state, cell) : *state;

  slip->answer = choose_answer (state, kinds[slip->kind].is_right, better);
  slip->side = chance.turn;
  slip->cell = kinds[slip->kind].is_allowed ? find_move (&chance, kinds[slip->kind].takes_chance)
                                            : slip->answer;
  slip->lines = find_lines (slip, &chance);

  return TRUE;
}

gboolean
ttt_slip_needs_judgement (const TttPosition *position, int cell)
{
  const TttState *state = ttt_position_get_state (position);

  return ttt_state_has_many_blocks (state) &&
         find_kind (state, cell, TTT_NO_CELL) == TTT_SLIP_NONE &&
         (falls_short (state, cell, TTT_SLIP_MISSED_BOARD) ||
          falls_short (state, cell, TTT_SLIP_GAVE_BOARD));
}

gboolean
ttt_slip_kind_needs_coach (TttSlipKind kind)
{
  return kinds[kind].needs_coach;
}

gboolean
ttt_slip_kind_is_met_by (TttSlipKind kind, const TttPosition *position, int cell)
{
  g_return_val_if_fail (kind != TTT_SLIP_NONE, FALSE);

  return kinds[kind].is_right (ttt_position_get_state (position), cell);
}

gboolean
ttt_slip_is_answered_by (const TttSlip *self,
                         const TttPosition *position,
                         int cell,
                         const TttEffort *effort)
{
  TttJudgement judgement;

  if (!ttt_slip_kind_is_met_by (self->kind, position, cell))
    return FALSE;

  return !kinds[self->kind].needs_coach || cell == self->answer ||
         (ttt_coach_judge (position, cell, effort, &judgement) &&
          judgement.verdict == TTT_VERDICT_OK);
}
