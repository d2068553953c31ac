#include "engine/coach/ttt-study.h"

#include "engine/coach/ttt-dead-match.h"
#include "engine/rules/ttt-tactics.h"
#include "engine/search/ttt-quickest.h"

/* A hint on Ultimate gives up this much of the score for a reason that a child can see. */
#define PRICE_OF_A_REASON 0.025

static TttValue
value_of_outlook (TttOutlook outlook)
{
  return (TttValue){ outlook, (outlook - TTT_OUTLOOK_LOSS) / 2.0 };
}

static gboolean
some_move_loses (const TttStudy *self)
{
  const TttState *state = self->situation.state;
  int moves[TTT_MAX_CELLS];
  int n_moves = ttt_state_get_legal_moves (state, moves);

  /* A loss in plain sight nearly always saves asking the solver about every move. */
  for (int i = 0; i < n_moves; i++)
    {
      TttState next = ttt_state_play (state, moves[i]);

      if (ttt_tactics_can_win (&next) || ttt_tactics_can_win_by_fork (&next))
        return TRUE;
    }

  for (int i = 0; i < n_moves; i++)
    if (self->solver != NULL
            ? !ttt_solver_move_keeps (self->solver, state, moves[i], TTT_OUTLOOK_DRAW)
            : self->search.outlook_after[moves[i]] == TTT_OUTLOOK_LOSS)
      return TRUE;

  return FALSE;
}

void
ttt_study_init (TttStudy *self, const TttPosition *position, const TttEffort *effort)
{
  const TttState *state = ttt_position_get_state (position);
  const TttGrid *grid = ttt_state_get_grid (state);

  *self = (TttStudy){ .situation.state = state };

  if (grid != NULL)
    {
      self->solver = ttt_solver_new (grid, effort);
      self->at_least = ttt_solver_get_outlook (self->solver, state, state->turn);
      self->value = value_of_outlook (self->at_least);
    }
  else
    {
      self->search_stopped = !ttt_search_run (state, effort, &self->search);
      self->at_least = self->search.at_least;
      self->value = (TttValue){ self->search.outlook, self->search.score };
    }

  self->situation.is_dead = self->at_least == TTT_OUTLOOK_DRAW && ttt_position_is_dead (position);
  self->situation.fork_is_danger =
      ttt_tactics_has_fork (state, ttt_side_other (state->turn)) && some_move_loses (self);
}

void
ttt_study_clear (TttStudy *self)
{
  g_clear_pointer (&self->solver, ttt_solver_free);
}

gboolean
ttt_study_was_stopped (const TttStudy *self)
{
  return self->solver != NULL ? ttt_solver_was_stopped (self->solver) : self->search_stopped;
}

/* The order in which a person learns to look at a grid. Less is better. */
static int
rank_on_grid (const TttState *state, const TttAdvice *advice)
{
  gboolean has_named_squares = ttt_state_get_traits (state)->has_named_squares;
  const gboolean merits[] = {
    advice->reason == TTT_REASON_WIN,
    advice->reason == TTT_REASON_BLOCK,
    advice->forks,
    advice->stops_fork,
    has_named_squares && advice->cell == 4,     /* the centre */
    has_named_squares && advice->cell % 2 == 0, /* a corner */
  };
  int rank = 0;

  while (rank < (int) G_N_ELEMENTS (merits) && !merits[rank])
    rank++;

  return rank;
}

static int
weigh_on_grid (const TttState *state, int cell)
{
  const TttGrid *grid = ttt_state_get_grid (state);

  return ttt_grid_weigh_cell (grid, cell, state->marks[0], state->marks[1]) +
         ttt_grid_weigh_cell (grid, cell, state->marks[1], state->marks[0]);
}

static gboolean
is_better_on_grid (const TttState *state, const TttAdvice *a, const TttAdvice *b)
{
  if (a->allows_win != b->allows_win)
    return b->allows_win;
  if (rank_on_grid (state, a) != rank_on_grid (state, b))
    return rank_on_grid (state, a) < rank_on_grid (state, b);
  if (a->allows_fork != b->allows_fork)
    return b->allows_fork;

  return weigh_on_grid (state, a->cell) > weigh_on_grid (state, b->cell);
}

static TttAdvice
find_hint_on_grid (TttStudy *self)
{
  const TttState *state = self->situation.state;
  TttOutlook outlook = self->value.outlook;
  TttAdvice candidates[TTT_GRID_MAX_CELLS] = { 0 };
  int moves[TTT_MAX_CELLS];
  int n_moves = ttt_state_get_legal_moves (state, moves);
  int i = 0;

  /* On a small board, every win is near enough. */
  if (!ttt_state_get_traits (state)->is_small && outlook == TTT_OUTLOOK_WIN)
    ttt_quickest_filter (state, moves, &n_moves);

  /* Each move is described as if it kept the result. Finding out whether it does is the slow
   * part, and so is left until they are in order. */
  for (int n = 0; n < n_moves; n++)
    {
      TttAdvice advice = ttt_reasons_describe (&self->situation, moves[n], outlook);
      int at = n;

      for (; at > 0 && is_better_on_grid (state, &advice, &candidates[at - 1]); at--)
        candidates[at] = candidates[at - 1];
      candidates[at] = advice;
    }

  while (i < n_moves - 1 &&
         !ttt_solver_move_keeps (self->solver, state, candidates[i].cell, outlook))
    i++;

  return candidates[i];
}

static gboolean
is_as_good_as_best (const TttSearchResult *search, int cell)
{
  return search->outlook_after[cell] == search->outlook_after[search->best] &&
         search->distance_after[cell] == search->distance_after[search->best] &&
         search->score_after[cell] >= search->score - PRICE_OF_A_REASON;
}

/* Less is better. Every reason about winning a small board is as plain to see as any other. */
static int
rank_on_ultimate (const TttAdvice *advice)
{
  if (advice->reason > TTT_REASON_BLOCK && advice->reason <= TTT_REASON_SAFE_SEND &&
      advice->reason != TTT_REASON_LOST)
    return TTT_REASON_WINS_BOARD;

  return (int) advice->reason;
}

static TttAdvice
find_hint_on_ultimate (TttStudy *self)
{
  const TttSearchResult *search = &self->search;
  TttOutlook outlook = search->outlook_after[search->best];
  int moves[TTT_MAX_CELLS];
  int n_moves = ttt_state_get_legal_moves (self->situation.state, moves);
  TttAdvice hint;

  /* A search that is bounded by work can miss a short win. */
  if (outlook != TTT_OUTLOOK_WIN &&
      ttt_quickest_filter (self->situation.state, moves, &n_moves) > 0)
    {
      self->at_least = TTT_OUTLOOK_WIN;
      self->value = value_of_outlook (TTT_OUTLOOK_WIN);
      return ttt_reasons_describe (&self->situation, moves[0], TTT_OUTLOOK_WIN);
    }

  hint = ttt_reasons_describe (&self->situation, search->best, outlook);

  for (int i = 0; i < n_moves; i++)
    if (is_as_good_as_best (search, moves[i]))
      {
        TttAdvice other = ttt_reasons_describe (&self->situation, moves[i], outlook);

        if (rank_on_ultimate (&other) < rank_on_ultimate (&hint))
          hint = other;
      }

  return hint;
}

TttAdvice
ttt_study_find_hint (TttStudy *self)
{
  return self->solver != NULL ? find_hint_on_grid (self) : find_hint_on_ultimate (self);
}

TttValue
ttt_study_find_value (TttStudy *self, int cell, const TttEffort *effort)
{
  const TttState *state = self->situation.state;
  TttState next = ttt_state_play (state, cell);
  TttMoveValue value;

  if (self->solver != NULL)
    return value_of_outlook (ttt_solver_get_outlook (self->solver, &next, state->turn));

  if (self->search.outlook_after[cell] != TTT_OUTLOOK_UNKNOWN || self->search_stopped)
    return (TttValue){ self->search.outlook_after[cell], self->search.score_after[cell] };

  /* This is a proof, however little the search may spend. */
  if (ttt_tactics_can_win_by_fork (&next))
    return value_of_outlook (TTT_OUTLOOK_LOSS);

  self->search_stopped = !ttt_search_run_move (state, cell, effort, &value);

  return (TttValue){ value.outlook, value.score };
}
