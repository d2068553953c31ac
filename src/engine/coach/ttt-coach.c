#include "engine/coach/ttt-coach.h"

#include "engine/rules/ttt-tactics.h"
#include "engine/search/ttt-search.h"
#include "engine/search/ttt-solver.h"

/* What is known of a position. The solver answers questions as they come; on Ultimate, one timed
 * search gives all the answers there will be. */
typedef struct
{
  const TttState *state;
  TttSolver *solver; /* NULL on Ultimate */
  TttSearchResult search;
  gboolean search_stopped;
  TttOutlook outlook;      /* for the mover */
  gboolean fork_is_danger; /* the opponent has a fork ready, and some move is known to lose */
} Study;

static void
study_clear (Study *study)
{
  g_clear_pointer (&study->solver, ttt_solver_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Study, study_clear)

static gboolean
study_was_stopped (const Study *study)
{
  return study->solver != NULL ? ttt_solver_was_stopped (study->solver) : study->search_stopped;
}

static gboolean
is_safe (TttOutlook outlook)
{
  return outlook == TTT_OUTLOOK_DRAW || outlook == TTT_OUTLOOK_WIN;
}

static gboolean
some_move_loses (const Study *study)
{
  int moves[TTT_MAX_CELLS];
  int n_moves = ttt_state_get_legal_moves (study->state, moves);

  /* A loss in plain sight nearly always saves asking the solver about every move. */
  for (int i = 0; i < n_moves; i++)
    {
      TttState next = ttt_state_play (study->state, moves[i]);

      if (ttt_tactics_can_win (&next) || ttt_tactics_can_win_by_fork (&next))
        return TRUE;
    }

  for (int i = 0; i < n_moves; i++)
    if (study->solver != NULL
            ? !ttt_solver_move_keeps (study->solver, study->state, moves[i], TTT_OUTLOOK_DRAW)
            : study->search.outlook_after[moves[i]] == TTT_OUTLOOK_LOSS)
      return TRUE;

  return FALSE;
}

static void
study_init (Study *study, const TttState *state, const TttEffort *effort)
{
  const TttGrid *grid = ttt_state_get_grid (state);

  *study = (Study){ .state = state };

  if (grid != NULL)
    {
      study->solver = ttt_solver_new (grid, effort);
      study->outlook = ttt_solver_get_outlook (study->solver, state, state->turn);
    }
  else
    {
      study->search_stopped = !ttt_search_run (state, effort, &study->search);
      study->outlook = study->search.outlook;
    }

  study->fork_is_danger =
      ttt_tactics_has_fork (state, ttt_side_other (state->turn)) && some_move_loses (study);
}

static TttReason
find_reason (const Study *study, int cell, TttOutlook outlook)
{
  const TttState *state = study->state;

  if (ttt_tactics_is_threat (state, state->turn, cell))
    return TTT_REASON_WIN;
  if (ttt_tactics_is_threat (state, ttt_side_other (state->turn), cell))
    return TTT_REASON_BLOCK;
  if (ttt_tactics_is_fork (state, state->turn, cell))
    return TTT_REASON_FORK;
  if (study->fork_is_danger && is_safe (outlook))
    return TTT_REASON_STOP_FORK;
  if (state->variant != TTT_VARIANT_CLASSIC)
    return TTT_REASON_STRONG;
  if (cell == 4)
    return TTT_REASON_CENTRE;

  return cell % 2 == 0 ? TTT_REASON_CORNER : TTT_REASON_EDGE;
}

static TttLines
find_lines (const TttState *state, int cell, TttReason reason)
{
  const TttGrid *grid = ttt_state_get_grid (state);
  TttSide opponent = ttt_side_other (state->turn);
  TttState next = ttt_state_play (state, cell);
  TttState stolen = ttt_state_suppose (state, opponent, cell);

  switch (reason)
    {
    case TTT_REASON_WIN:
      return ttt_state_get_winning_lines (&next);
    case TTT_REASON_BLOCK:
      return ttt_state_get_winning_lines (&stolen);
    case TTT_REASON_FORK:
      return ttt_tactics_get_threatened_lines (&next, state->turn);
    case TTT_REASON_STOP_FORK:
      return ttt_tactics_get_answered_fork (state, cell);
    case TTT_REASON_CENTRE:
    case TTT_REASON_CORNER:
    case TTT_REASON_EDGE:
      return ttt_grid_get_lines_through (&ttt_grid_classic, cell, 0);
    case TTT_REASON_STRONG:
      if (grid != NULL)
        return ttt_grid_get_lines_through (grid, cell, state->marks[ttt_player_of (opponent)]);
      break;
    }

  return (TttLines){ 0 };
}

/* @outlook is the mover's, after the move. */
static TttAdvice
describe (const Study *study, int cell, TttOutlook outlook)
{
  const TttState *state = study->state;
  TttState next = ttt_state_play (state, cell);
  TttAdvice advice = { .cell = cell, .outlook = outlook };

  advice.threatens = ttt_tactics_count_threats (&next, state->turn) > 0;
  advice.forks = ttt_tactics_is_fork (state, state->turn, cell);
  advice.wins_block =
      state->variant == TTT_VARIANT_ULTIMATE &&
      ttt_state_get_block_winner (&next, ttt_ultimate_block_of (cell)) == state->turn;
  advice.allows_win = ttt_tactics_can_win (&next);
  advice.allows_fork = !advice.allows_win && ttt_tactics_can_win_by_fork (&next);

  /* Either is a proof, whether or not a timed search got as far. */
  if (advice.allows_win || advice.allows_fork)
    advice.outlook = TTT_OUTLOOK_LOSS;

  advice.reason = find_reason (study, cell, advice.outlook);
  advice.lines = find_lines (state, cell, advice.reason);

  return advice;
}

/* Settles a choice between moves that have the same result and the same reason. */
static int
rate (const Study *study, int cell)
{
  const TttState *state = study->state;
  const TttGrid *grid = ttt_state_get_grid (state);

  if (grid == NULL)
    return cell == study->search.best;

  return ttt_grid_weigh_cell (grid, cell, state->marks[0], state->marks[1]) +
         ttt_grid_weigh_cell (grid, cell, state->marks[1], state->marks[0]);
}

static gboolean
is_better_hint (const Study *study, const TttAdvice *a, const TttAdvice *b)
{
  /* This overrules the reasons only in a lost match of Ultimate, where a block can send the
   * opponent straight to another winning square. */
  if (a->allows_win != b->allows_win)
    return b->allows_win;
  if (a->reason != b->reason)
    return a->reason < b->reason;
  if (a->allows_fork != b->allows_fork)
    return b->allows_fork;

  return rate (study, a->cell) > rate (study, b->cell);
}

static gboolean
keeps_outlook (const Study *study, int cell)
{
  if (study->solver != NULL)
    return ttt_solver_move_keeps (study->solver, study->state, cell, study->outlook);

  return study->search.outlook_after[cell] == study->outlook;
}

static TttAdvice
find_hint (const Study *study)
{
  int moves[TTT_MAX_CELLS];
  TttAdvice candidates[TTT_MAX_CELLS] = { 0 };
  int n_moves = ttt_state_get_legal_moves (study->state, moves);
  int i = 0;

  if (study->outlook == TTT_OUTLOOK_UNKNOWN)
    return describe (study, study->search.best, study->search.outlook_after[study->search.best]);

  /* Each move is described as if it kept the result. Finding out whether it does is the slow
   * part, and so is left until they are in order. */
  for (int n = 0; n < n_moves; n++)
    {
      TttAdvice advice = describe (study, moves[n], study->outlook);
      int at = n;

      for (; at > 0 && is_better_hint (study, &advice, &candidates[at - 1]); at--)
        candidates[at] = candidates[at - 1];
      candidates[at] = advice;
    }

  while (i < n_moves - 1 && !keeps_outlook (study, candidates[i].cell))
    i++;

  return candidates[i];
}

static TttVerdict
find_verdict (const TttState *state, TttOutlook before, const TttAdvice *played)
{
  if (is_safe (before) && played->outlook == TTT_OUTLOOK_LOSS)
    return TTT_VERDICT_LOSES;
  if (before == TTT_OUTLOOK_WIN && played->outlook == TTT_OUTLOOK_DRAW)
    return TTT_VERDICT_MISSES_WIN;
  if (played->outlook == TTT_OUTLOOK_WIN && played->reason != TTT_REASON_WIN &&
      ttt_tactics_can_win (state))
    return TTT_VERDICT_DELAYS_WIN;

  return TTT_VERDICT_OK;
}

/* The mover's outlook after @cell. On Ultimate this can take a second search, because the first
 * spends its time on the good moves, and ends as soon as it has found a win. */
static TttOutlook
find_outlook_after (Study *study, int cell, const TttEffort *effort)
{
  TttState next = ttt_state_play (study->state, cell);
  TttSearchResult reply;

  if (study->solver != NULL)
    return ttt_solver_get_outlook (study->solver, &next, study->state->turn);

  /* A move that ends the match is always among those proved. */
  if (study->search.outlook_after[cell] != TTT_OUTLOOK_UNKNOWN || study->search_stopped)
    return study->search.outlook_after[cell];

  study->search_stopped = !ttt_search_run (&next, effort, &reply);

  return ttt_outlook_reverse (reply.outlook);
}

gboolean
ttt_coach_hint (const TttPosition *position, const TttEffort *effort, TttAdvice *hint)
{
  g_auto (Study) study = { 0 };

  g_return_val_if_fail (!ttt_position_is_over (position), FALSE);

  study_init (&study, ttt_position_get_state (position), effort);
  *hint = find_hint (&study);

  return !study_was_stopped (&study);
}

gboolean
ttt_coach_judge (const TttPosition *position,
                 int cell,
                 const TttEffort *effort,
                 TttJudgement *judgement)
{
  g_auto (Study) study = { 0 };
  TttEffort half = *effort;

  g_return_val_if_fail (ttt_position_check_move (position, cell) == TTT_MOVE_LEGAL, FALSE);

  half.think_ms /= 2;
  study_init (&study, ttt_position_get_state (position), &half);

  *judgement = (TttJudgement){ .better.cell = TTT_NO_CELL };
  judgement->played = describe (&study, cell, find_outlook_after (&study, cell, &half));
  judgement->before =
      judgement->played.outlook == TTT_OUTLOOK_WIN ? TTT_OUTLOOK_WIN : study.outlook;
  judgement->verdict = find_verdict (study.state, judgement->before, &judgement->played);

  if (judgement->verdict != TTT_VERDICT_OK)
    judgement->better = find_hint (&study);

  return !study_was_stopped (&study);
}
