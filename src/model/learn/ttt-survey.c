#include "model/learn/ttt-survey.h"

#define GLANCE_WORK (TTT_COACH_WORK / 20)

TttSurvey *
ttt_survey_new (TttHistoryEntry *entry, TttSide side)
{
  g_autoptr (TttMatch) match = ttt_history_entry_dup_match (entry);
  int n_skipped = ttt_position_get_traits (ttt_match_get_position (match))->n_opening_moves;
  TttSurvey *self = g_new (TttSurvey, 1);

  self->side = side;
  self->teachings = g_array_new (FALSE, FALSE, sizeof (TttTeaching));
  for (TttDoubt doubt = 0; doubt < TTT_N_DOUBTS; doubt++)
    self->doubts[doubt] = g_byte_array_new ();

  for (int step = n_skipped + 1; step <= ttt_match_get_n_moves (match); step++)
    {
      const TttPosition *before = ttt_match_get_position_at (match, step - 1);
      int cell = ttt_position_get_last_move (ttt_match_get_position_at (match, step));
      TttSlip slip;

      if (ttt_match_get_mover (match, step) != side)
        continue;

      if (ttt_slip_find (before, cell, NULL, &slip))
        g_array_append_vals (self->teachings, &(TttTeaching){ step, slip.answer, slip }, 1);
      else if (ttt_slip_needs_judgement (before, cell))
        g_byte_array_append (self->doubts[TTT_DOUBT_SLIP], &(guint8){ step }, 1);
      else
        g_byte_array_append (self->doubts[TTT_DOUBT_MISTAKE], &(guint8){ step }, 1);
    }

  return self;
}

void
ttt_survey_free (TttSurvey *self)
{
  g_array_unref (self->teachings);
  for (TttDoubt doubt = 0; doubt < TTT_N_DOUBTS; doubt++)
    g_byte_array_unref (self->doubts[doubt]);
  g_free (self);
}

int
ttt_survey_get_next_step (const TttSurvey *self, TttDoubt doubt)
{
  const GByteArray *steps = self->doubts[doubt];

  return steps->len > 0 ? steps->data[steps->len - 1] : 0;
}

void
ttt_survey_settle (TttSurvey *self, TttDoubt doubt, const TttTeaching *teaching)
{
  g_return_if_fail (self->doubts[doubt]->len > 0);

  g_byte_array_set_size (self->doubts[doubt], self->doubts[doubt]->len - 1);
  if (teaching != NULL)
    g_array_append_vals (self->teachings, teaching, 1);
}

/* Whether it is so early on Ultimate that the move can be neither a slip nor a proved loss: no
 * small board has been won, and none is at stake. */
static gboolean
is_quiet (const TttPosition *position, int cell)
{
  int size = ttt_position_get_size (position);

  if (!ttt_position_has_many_blocks (position))
    return FALSE;

  for (int block = 0; block < size; block++)
    if (ttt_position_get_block_winner (position, block) != TTT_SIDE_NONE)
      return FALSE;

  return ttt_slip_kind_is_met_by (TTT_SLIP_GAVE_BOARD, position, cell) &&
         !ttt_slip_needs_judgement (position, cell);
}

static gboolean
is_mistake (const TttPosition *position, int cell, const TttEffort *effort, TttJudgement *judgement)
{
  return ttt_coach_judge (position, cell, effort, judgement) &&
         judgement->verdict != TTT_VERDICT_OK;
}

gboolean
ttt_survey_judge (const TttPosition *position,
                  int step,
                  int cell,
                  const TttEffort *effort,
                  TttTeaching *teaching)
{
  TttEffort glance = *effort;
  TttJudgement judgement;

  /* Most quiet moves are sound, and a glance is enough to pass over them. */
  glance.n_expansions = GLANCE_WORK;
  if (is_quiet (position, cell) && !is_mistake (position, cell, &glance, &judgement))
    return FALSE;
  if (!is_mistake (position, cell, effort, &judgement))
    return FALSE;

  *teaching = (TttTeaching){ step, judgement.better.cell };
  ttt_slip_find (position, cell, &judgement, &teaching->slip);
  return TRUE;
}
