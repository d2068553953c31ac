#include "engine/coach/ttt-debrief.h"

/* A mistake decides a match only if this much of what it lost was never won back. */
#define LASTING_DAMAGE (TTT_CHANCES_MISTAKE / 2)

static TttSide
get_mover (const TttDebrief *self, int step)
{
  return ttt_position_get_turn (self->positions[step - 1]);
}

static int
get_move (const TttDebrief *self, int step)
{
  return ttt_position_get_last_move (self->positions[step]);
}

static TttSide
get_loser (const TttDebrief *self)
{
  return ttt_side_other (ttt_position_get_winner (self->positions[self->n_moves]));
}

/* Of the loser's moves since the match was last even, the one that did most lasting damage. With
 * @only_blamed, it must be a mistake, and have done enough to decide the match. */
static int
find_losing_move (const TttDebrief *self, gboolean only_blamed, int *waits_for)
{
  int best_since = 0; /* the loser's best chances after the step in hand */
  int most_damage = only_blamed ? LASTING_DAMAGE - 1 : 0;
  int found = 0;

  for (int step = self->n_moves; step > 0 && best_since < TTT_CHANCES_EVEN; step--)
    {
      const TttJudgement *judgement = self->judgements[step];

      if (get_mover (self, step) != get_loser (self))
        continue;
      if (judgement == NULL)
        {
          *waits_for = step;
          return 0;
        }

      best_since = MAX (best_since, judgement->chances_after);
      if ((judgement->verdict != TTT_VERDICT_OK || !only_blamed) && best_since < TTT_CHANCES_EVEN &&
          judgement->chances_before - best_since > most_damage)
        {
          most_damage = judgement->chances_before - best_since;
          found = step;
        }
      best_since = MAX (best_since, judgement->chances_before);
    }

  return found;
}

/* The last mistake that lost something, by a player whose chances were at least @chances. */
static int
find_last_mistake (const TttDebrief *self, int chances, int *waits_for)
{
  for (int step = self->n_moves; step > 0; step--)
    {
      const TttJudgement *judgement = self->judgements[step];

      if (judgement == NULL)
        {
          *waits_for = step;
          return 0;
        }
      if (judgement->verdict != TTT_VERDICT_OK && judgement->verdict != TTT_VERDICT_DELAYS_WIN &&
          judgement->chances_before >= chances)
        return step;
    }

  return 0;
}

int
ttt_debrief_find_deciding_step (const TttDebrief *self, int *waits_for)
{
  gboolean is_over = ttt_position_is_over (self->positions[self->n_moves]);

  *waits_for = 0;

  if (get_loser (self) != TTT_SIDE_NONE)
    return find_losing_move (self, TRUE, waits_for);

  /* A draw is decided by whoever last let a lead slip. */
  return find_last_mistake (self, is_over ? TTT_CHANCES_EVEN + LASTING_DAMAGE : 0, waits_for);
}

int
ttt_debrief_find_turning_step (const TttDebrief *self)
{
  int waits_for;
  int step = ttt_debrief_find_deciding_step (self, &waits_for);

  if (step == 0 && get_loser (self) != TTT_SIDE_NONE)
    step = find_losing_move (self, FALSE, &waits_for);

  return step > 0 ? step : self->n_moves;
}

static TttTeachings
find_last_slips (const TttDebrief *self)
{
  TttTeachings found = { 0 };

  for (int step = self->n_moves; step > 0 && found.count < TTT_MAX_TEACHINGS; step--)
    {
      const TttPosition *before = self->positions[step - 1];
      const TttJudgement *judgement = self->judgements[step];
      TttSlip slip;

      if (get_mover (self, step) != get_loser (self))
        continue;
      if (judgement == NULL && ttt_slip_needs_judgement (before, get_move (self, step)))
        {
          found.waits_for = step;
          break;
        }

      if (ttt_slip_find (before, get_move (self, step), judgement, &slip))
        found.teachings[found.count++] = (TttTeaching){ step, slip.answer, slip };
    }

  return found;
}

TttTeachings
ttt_debrief_choose_teachings (const TttDebrief *self)
{
  TttTeachings found = find_last_slips (self);
  int step;

  if (found.count > 0 || found.waits_for != 0 || get_loser (self) == TTT_SIDE_NONE)
    return found;

  step = ttt_debrief_find_deciding_step (self, &found.waits_for);
  if (step > ttt_position_get_traits (self->positions[0])->n_opening_moves)
    found.teachings[found.count++] = (TttTeaching){ step, self->judgements[step]->better.cell };

  return found;
}

TttTeachings
ttt_debrief_search_teachings (const TttDebrief *self, const TttEffort *effort)
{
  g_autofree TttJudgement *judgements = g_new (TttJudgement, self->n_moves + 1);
  TttDebrief judged = *self;

  for (;;)
    {
      TttTeachings found = ttt_debrief_choose_teachings (&judged);
      int step = found.waits_for;

      if (step == 0 || !ttt_coach_judge (self->positions[step - 1], get_move (self, step), effort,
                                         &judgements[step]))
        return found;

      judged.judgements[step] = &judgements[step];
    }
}
