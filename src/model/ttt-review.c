#include "model/ttt-review.h"

#include "model/ttt-thinker.h"

/* For each move of Ultimate, so that a whole match takes a few seconds. */
#define THINK_MS 80

struct _TttReview
{
  GObject parent_instance;

  TttMatch *match;
  TttJudgement *judgements[TTT_MAX_CELLS + 1]; /* by step */
  int preferred_step;

  GCancellable *thinking;
  int thinking_step;
};

G_DEFINE_FINAL_TYPE (TttReview, ttt_review, G_TYPE_OBJECT)

static guint changed_signal;

static void judge_next (TttReview *self);

/* From the end backwards: late positions are quick, and the deciding move is the last mistake. */
static int
find_next_step (TttReview *self)
{
  int step = ttt_match_get_n_moves (self->match);

  if (self->preferred_step > 0 && self->judgements[self->preferred_step] == NULL)
    return self->preferred_step;

  while (step > 0 && self->judgements[step] != NULL)
    step--;

  return step;
}

static void
on_judged (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree TttAnswer *answer = ttt_thinker_ask_finish (result);
  TttReview *self = user_data;

  if (answer == NULL)
    return;

  self->judgements[self->thinking_step] = g_memdup2 (&answer->judgement, sizeof answer->judgement);
  g_clear_object (&self->thinking);
  judge_next (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
judge_next (TttReview *self)
{
  int step = find_next_step (self);
  TttQuestion question = { .ask = TTT_ASK_JUDGEMENT, .think_ms = THINK_MS, .seed = step };

  if (step == 0 || self->thinking != NULL)
    return;

  question.position = ttt_match_get_position_at (self->match, step - 1);
  question.cell = ttt_position_get_last_move (ttt_match_get_position_at (self->match, step));

  self->thinking_step = step;
  self->thinking = g_cancellable_new ();
  ttt_thinker_ask_async (&question, self->thinking, on_judged, self);
}

static void
ttt_review_finalize (GObject *object)
{
  TttReview *self = TTT_REVIEW (object);

  ttt_thinker_cancel (&self->thinking);
  g_clear_object (&self->match);
  for (gsize i = 0; i < G_N_ELEMENTS (self->judgements); i++)
    g_free (self->judgements[i]);

  G_OBJECT_CLASS (ttt_review_parent_class)->finalize (object);
}

static void
ttt_review_class_init (TttReviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_review_finalize;

  changed_signal = g_signal_new ("changed", TTT_TYPE_REVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
ttt_review_init (TttReview *self)
{
}

TttReview *
ttt_review_new (TttMatch *match)
{
  TttReview *self = g_object_new (TTT_TYPE_REVIEW, NULL);

  self->match = ttt_match_copy (match);
  judge_next (self);
  return self;
}

TttMatch *
ttt_review_get_match (TttReview *self)
{
  g_return_val_if_fail (TTT_IS_REVIEW (self), NULL);

  return self->match;
}

void
ttt_review_set_paused (TttReview *self, gboolean paused)
{
  g_return_if_fail (TTT_IS_REVIEW (self));

  if (paused)
    ttt_thinker_cancel (&self->thinking);
  else
    judge_next (self);
}

void
ttt_review_prefer (TttReview *self, int step)
{
  g_return_if_fail (step >= 0 && step <= ttt_match_get_n_moves (self->match));

  self->preferred_step = step;
}

const TttJudgement *
ttt_review_get_judgement (TttReview *self, int step)
{
  g_return_val_if_fail (step >= 0 && step <= ttt_match_get_n_moves (self->match), NULL);

  return self->judgements[step];
}

gboolean
ttt_review_is_complete (TttReview *self)
{
  return find_next_step (self) == 0;
}

gboolean
ttt_review_is_flawless (TttReview *self)
{
  for (int step = ttt_match_get_n_moves (self->match); step > 0; step--)
    {
      const TttJudgement *judgement = self->judgements[step];

      if (judgement == NULL || judgement->verdict != TTT_VERDICT_OK ||
          judgement->before == TTT_OUTLOOK_UNKNOWN)
        return FALSE;
    }

  return TRUE;
}

int
ttt_review_get_deciding_step (TttReview *self)
{
  TttSide winner = ttt_position_get_winner (ttt_match_get_position (self->match));
  int first_lost = 0;

  for (int step = ttt_match_get_n_moves (self->match); step > 0; step--)
    {
      const TttJudgement *judgement = self->judgements[step];

      if (judgement == NULL)
        return 0;
      if (judgement->verdict == TTT_VERDICT_LOSES || judgement->verdict == TTT_VERDICT_MISSES_WIN)
        return step;

      /* On Ultimate the proofs may run out before a mistake turns up. The loser's earliest move
       * that is known to lose is then the nearest thing to one. */
      if (winner != TTT_SIDE_NONE && ttt_match_get_mover (self->match, step) != winner)
        {
          if (judgement->played.outlook != TTT_OUTLOOK_LOSS)
            return first_lost;
          first_lost = step;
        }
    }

  return 0;
}
