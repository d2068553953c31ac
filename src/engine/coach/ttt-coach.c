#include "engine/coach/ttt-coach.h"

#include <math.h>

#include "engine/coach/ttt-study.h"
#include "engine/rules/ttt-tactics.h"
#include "engine/search/ttt-quickest.h"

/* A move that still seems to lose this much after a full study gets a last, longer look. */
#define CHANCES_FOR_A_LAST_LOOK 15

static int
get_chances (TttValue value)
{
  int chances = (int) lround (TTT_CHANCES_SURE * value.score);

  return value.outlook != TTT_OUTLOOK_UNKNOWN ? chances : CLAMP (chances, 1, TTT_CHANCES_SURE - 1);
}

static TttEffort
scale_effort (const TttEffort *effort, double factor)
{
  TttEffort scaled = *effort;

  scaled.think_ms = (int) MIN (effort->think_ms * factor, G_MAXINT);
  scaled.n_expansions = (int) MIN (ceil (effort->n_expansions * factor), G_MAXINT);

  return scaled;
}

static gboolean
passes_over_win (const TttStudy *study, const TttJudgement *judgement)
{
  return judgement->played.reason != TTT_REASON_WIN && ttt_tactics_can_win (study->situation.state);
}

static TttVerdict
find_verdict (const TttStudy *study, const TttJudgement *judgement)
{
  TttOutlook after = judgement->played.outlook;

  if (study->at_least >= TTT_OUTLOOK_DRAW && after == TTT_OUTLOOK_LOSS)
    return TTT_VERDICT_LOSES;
  if (judgement->before == TTT_OUTLOOK_WIN && after == TTT_OUTLOOK_DRAW)
    return TTT_VERDICT_MISSES_WIN;
  if (passes_over_win (study, judgement))
    return after == TTT_OUTLOOK_WIN ? TTT_VERDICT_DELAYS_WIN : TTT_VERDICT_MISTAKE;
  if (judgement->chances_before - judgement->chances_after >= TTT_CHANCES_MISTAKE)
    return TTT_VERDICT_MISTAKE;

  return TTT_VERDICT_OK;
}

/* All of a judgement but its better move. */
static TttJudgement
compare (const TttStudy *study, int cell, TttValue after)
{
  TttValue before = after.outlook == TTT_OUTLOOK_WIN ? after : study->value;
  TttJudgement judgement = {
    .before = before.outlook,
    .chances_before = get_chances (before),
    .chances_after = get_chances (after),
    .played = ttt_reasons_describe (&study->situation, cell, after.outlook),
    .better.cell = TTT_NO_CELL,
  };

  judgement.verdict = find_verdict (study, &judgement);

  return judgement;
}

static gboolean
is_in_doubt (const TttJudgement *judgement)
{
  return judgement->verdict != TTT_VERDICT_OK ||
         judgement->chances_before - judgement->chances_after >= TTT_CHANCES_IN_DOUBT ||
         (judgement->played.outlook == TTT_OUTLOOK_LOSS && judgement->before != TTT_OUTLOOK_LOSS);
}

/* Studies the position just as a hint does, so that the hinted move is known and never blamed. */
static gboolean
judge_in_full (const TttPosition *position,
               int cell,
               const TttEffort *effort,
               TttJudgement *judgement)
{
  g_auto (TttStudy) study = { 0 };
  TttEffort half = scale_effort (effort, 0.5);
  TttEffort longer = scale_effort (effort, 2);
  TttAdvice hint;
  TttValue after;

  ttt_study_init (&study, position, effort);
  hint = ttt_study_find_hint (&study);
  after = cell == hint.cell ? (TttValue){ hint.outlook, study.value.score }
                            : ttt_study_find_value (&study, cell, &half);

  *judgement = compare (&study, cell, after);

  /* A short search of a sharp position tends to flatter whoever is to move in it. */
  if (after.outlook == TTT_OUTLOOK_UNKNOWN &&
      judgement->chances_before - judgement->chances_after >= CHANCES_FOR_A_LAST_LOOK)
    {
      after = ttt_study_find_value (&study, cell, &longer);
      *judgement = compare (&study, cell, after);
    }

  /* So the position, too, may be worse than it looked. The hint must stand up to a search. */
  if (judgement->verdict == TTT_VERDICT_MISTAKE && hint.outlook == TTT_OUTLOOK_UNKNOWN)
    {
      TttValue hinted = ttt_study_find_value (&study, hint.cell, &half);

      study.value.score = MIN (study.value.score, hinted.score);
      *judgement = compare (&study, cell, after);
    }

  if (judgement->verdict != TTT_VERDICT_OK)
    judgement->better = hint;

  return !ttt_study_was_stopped (&study);
}

gboolean
ttt_coach_judge (const TttPosition *position,
                 int cell,
                 const TttEffort *effort,
                 TttJudgement *judgement)
{
  g_auto (TttStudy) study = { 0 };
  TttEffort glance = scale_effort (effort, 0.1);

  g_return_val_if_fail (ttt_position_check_move (position, cell) == TTT_MOVE_LEGAL, FALSE);

  ttt_study_init (&study, position, &glance);
  *judgement = compare (&study, cell, ttt_study_find_value (&study, cell, &glance));

  if (ttt_study_was_stopped (&study))
    return FALSE;
  if (!is_in_doubt (judgement))
    return TRUE;
  if (!ttt_position_get_traits (position)->is_solved)
    return judge_in_full (position, cell, effort, judgement);

  /* On the grids a glance is exact. */
  judgement->better = ttt_study_find_hint (&study);

  return !ttt_study_was_stopped (&study);
}

gboolean
ttt_coach_hint (const TttPosition *position, const TttEffort *effort, TttAdvice *hint)
{
  g_auto (TttStudy) study = { 0 };

  g_return_val_if_fail (!ttt_position_is_over (position), FALSE);

  ttt_study_init (&study, position, effort);
  *hint = ttt_study_find_hint (&study);

  return !ttt_study_was_stopped (&study);
}

gboolean
ttt_coach_weigh (const TttPosition *position, const TttEffort *effort, int *chances)
{
  static const int by_winner[] = {
    [TTT_SIDE_NONE] = TTT_CHANCES_EVEN,
    [TTT_SIDE_X] = TTT_CHANCES_SURE,
    [TTT_SIDE_O] = 0,
  };
  g_auto (TttStudy) study = { 0 };

  if (ttt_position_is_over (position))
    {
      *chances = by_winner[ttt_position_get_winner (position)];
      return TRUE;
    }

  ttt_study_init (&study, position, effort);
  *chances = get_chances (study.value);
  if (ttt_position_get_turn (position) == TTT_SIDE_O)
    *chances = TTT_CHANCES_SURE - *chances;

  return !ttt_study_was_stopped (&study);
}

/* A search that is bounded by work can miss a short loss. */
static gboolean
loses_soon (const TttState *state, TttSide side)
{
  int moves[TTT_MAX_CELLS];
  int n_moves = ttt_state_get_legal_moves (state, moves);

  if (state->turn != side)
    return ttt_quickest_find (state, 2) > 0;

  for (int i = 0; i < n_moves; i++)
    {
      TttState next = ttt_state_play (state, moves[i]);

      if (!loses_soon (&next, side))
        return FALSE;
    }

  return TRUE;
}

gboolean
ttt_coach_is_lost (const TttPosition *position, TttSide side, const TttEffort *effort)
{
  int chances;

  return loses_soon (ttt_position_get_state (position), side) ||
         (ttt_coach_weigh (position, effort, &chances) &&
          chances == (side == TTT_SIDE_X ? 0 : TTT_CHANCES_SURE));
}
