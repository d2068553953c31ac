#include "model/play/ttt-review.h"

#include "model/ttt-thinker.h"

#define MAX_JOBS 4

/* Reviews of the same moves share one of these. */
typedef struct
{
  TttJudgement *by_step[TTT_MAX_CELLS + 2]; /* with a NULL at each end */
  TttTeaching *teachings[TTT_MAX_CELLS + 2];
} Judgements;

struct _TttReview
{
  GObject parent_instance;

  TttMatch *match;
  Judgements *judgements;
  int preferred_step;

  GCancellable *cancellable; /* NULL while paused */
  gboolean is_asked[TTT_MAX_CELLS + 1];
  guint n_jobs;
};

/* One move, for a worker thread to judge. */
typedef struct
{
  TttPosition *position;
  int cell;
  int step;

  TttJudgement judgement;
  TttSlip slip;
} Job;

G_DEFINE_FINAL_TYPE (TttReview, ttt_review, G_TYPE_OBJECT)

static guint changed_signal;

static void start_jobs (TttReview *self);

static void
judgements_clear (gpointer data)
{
  Judgements *judgements = data;

  for (gsize i = 0; i < G_N_ELEMENTS (judgements->by_step); i++)
    {
      g_free (judgements->by_step[i]);
      g_free (judgements->teachings[i]);
    }
}

static void
job_free (gpointer data)
{
  Job *job = data;

  ttt_position_unref (job->position);
  g_free (job);
}

static void
run_job (gpointer data, TttEffort *effort)
{
  Job *job = data;

  if (ttt_coach_judge (job->position, job->cell, effort, &job->judgement))
    ttt_slip_find (job->position, job->cell, &job->judgement, &job->slip);
}

static void
keep_judgement (Judgements *judgements, const Job *job)
{
  const TttTeaching teaching = {
    .step = job->step,
    .better = job->slip.kind != TTT_SLIP_NONE ? job->slip.answer : job->judgement.better.cell,
    .slip = job->slip,
  };

  judgements->by_step[job->step] = g_memdup2 (&job->judgement, sizeof job->judgement);
  if (teaching.better != TTT_NO_CELL)
    judgements->teachings[job->step] = g_memdup2 (&teaching, sizeof teaching);
}

static void
on_job_done (gpointer owner, gpointer data)
{
  TttReview *self = owner;
  const Job *job = data;

  if (self->judgements->by_step[job->step] == NULL)
    keep_judgement (self->judgements, job);
  self->n_jobs--;
  start_jobs (self);
  g_signal_emit (self, changed_signal, 0);
}

static const TttSearchKind job_kind = { run_job, on_job_done, job_free };

static gboolean
is_waiting (TttReview *self, int step)
{
  return !self->is_asked[step] && self->judgements->by_step[step] == NULL;
}

/* From the end backwards: late positions are quick, and the deciding move is found from there. */
static int
find_next_step (TttReview *self)
{
  int step = ttt_match_get_n_moves (self->match);

  if (self->preferred_step > 0 && is_waiting (self, self->preferred_step))
    return self->preferred_step;

  while (step > 0 && !is_waiting (self, step))
    step--;

  return step;
}

static void
start_job (TttReview *self, int step)
{
  Job *job = g_new0 (Job, 1);

  job->position = ttt_position_ref (ttt_match_get_position_at (self->match, step - 1));
  job->cell = ttt_position_get_last_move (ttt_match_get_position_at (self->match, step));
  job->step = step;

  self->is_asked[step] = TRUE;
  self->n_jobs++;
  ttt_thinker_start (&job_kind, job, self, self->cancellable);
}

static void
start_jobs (TttReview *self)
{
  guint max_jobs = MIN (g_get_num_processors (), MAX_JOBS);

  while (self->n_jobs < max_jobs && find_next_step (self) > 0)
    start_job (self, find_next_step (self));
}

static void
cancel_jobs (TttReview *self)
{
  ttt_thinker_cancel (&self->cancellable);

  self->n_jobs = 0;
  memset (self->is_asked, 0, sizeof self->is_asked);
}

static void
ttt_review_finalize (GObject *object)
{
  TttReview *self = TTT_REVIEW (object);

  cancel_jobs (self);
  g_clear_object (&self->match);
  g_rc_box_release_full (self->judgements, judgements_clear);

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
  return ttt_review_new_sharing (match, NULL);
}

TttReview *
ttt_review_new_sharing (TttMatch *match, TttReview *other)
{
  TttReview *self = g_object_new (TTT_TYPE_REVIEW, NULL);

  self->match = ttt_match_copy (match);
  self->judgements = other != NULL && ttt_review_is_of (other, match)
                         ? g_rc_box_acquire (other->judgements)
                         : g_rc_box_new0 (Judgements);
  ttt_review_set_paused (self, FALSE);
  return self;
}

TttMatch *
ttt_review_get_match (TttReview *self)
{
  g_return_val_if_fail (TTT_IS_REVIEW (self), NULL);

  return self->match;
}

gboolean
ttt_review_is_of (TttReview *self, TttMatch *match)
{
  const TttSetup *ours = ttt_match_get_setup (ttt_review_get_match (self));
  const TttSetup *theirs = ttt_match_get_setup (match);

  if (ours->variant != theirs->variant || ours->first != theirs->first ||
      ttt_match_get_n_moves (self->match) != ttt_match_get_n_moves (match))
    return FALSE;

  for (int step = ttt_match_get_n_moves (match); step > 0; step--)
    if (ttt_position_get_last_move (ttt_match_get_position_at (self->match, step)) !=
        ttt_position_get_last_move (ttt_match_get_position_at (match, step)))
      return FALSE;

  return TRUE;
}

void
ttt_review_set_paused (TttReview *self, gboolean paused)
{
  g_return_if_fail (TTT_IS_REVIEW (self));

  if (paused)
    {
      cancel_jobs (self);
    }
  else if (self->cancellable == NULL)
    {
      self->cancellable = g_cancellable_new ();
      start_jobs (self);
    }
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

  return self->judgements->by_step[step];
}

gboolean
ttt_review_is_mistake (TttReview *self, int step)
{
  const TttJudgement *judgement = ttt_review_get_judgement (self, step);

  return judgement != NULL && judgement->verdict != TTT_VERDICT_OK;
}

const TttTeaching *
ttt_review_get_teaching (TttReview *self, int step)
{
  g_return_val_if_fail (step >= 0 && step <= ttt_match_get_n_moves (self->match), NULL);

  return self->judgements->teachings[step];
}

static int
get_chances_of_x (TttReview *self, int step, int chances_of_mover)
{
  return ttt_match_get_mover (self->match, step) == TTT_SIDE_X
             ? chances_of_mover
             : TTT_CHANCES_SURE - chances_of_mover;
}

int
ttt_review_get_chances (TttReview *self, int step)
{
  const TttJudgement *last = ttt_review_get_judgement (self, step);
  const TttJudgement *next = self->judgements->by_step[step + 1];

  /* A position is weighed with the move that leaves it, and also with the one that led to it. The
   * second is preferred where the commentary speaks of it. */
  if (last != NULL && (next == NULL || last->verdict != TTT_VERDICT_OK ||
                       last->played.outlook != TTT_OUTLOOK_UNKNOWN))
    return get_chances_of_x (self, step, last->chances_after);
  if (next != NULL)
    return get_chances_of_x (self, step + 1, next->chances_before);

  return TTT_CHANCES_UNKNOWN;
}

gboolean
ttt_review_is_complete (TttReview *self)
{
  for (int step = ttt_match_get_n_moves (self->match); step > 0; step--)
    if (self->judgements->by_step[step] == NULL)
      return FALSE;

  return TRUE;
}

gboolean
ttt_review_is_flawless (TttReview *self)
{
  for (int step = ttt_match_get_n_moves (self->match); step > 0; step--)
    {
      const TttJudgement *judgement = self->judgements->by_step[step];

      if (judgement == NULL || judgement->verdict != TTT_VERDICT_OK ||
          judgement->before == TTT_OUTLOOK_UNKNOWN)
        return FALSE;
    }

  return TRUE;
}

static TttDebrief
make_debrief (TttReview *self)
{
  TttDebrief debrief = { .n_moves = ttt_match_get_n_moves (self->match) };

  for (int step = 0; step <= debrief.n_moves; step++)
    {
      debrief.positions[step] = ttt_match_get_position_at (self->match, step);
      debrief.judgements[step] = ttt_review_get_judgement (self, step);
    }

  return debrief;
}

static int
find_deciding_step (TttReview *self, int *waits_for)
{
  TttDebrief debrief = make_debrief (self);

  return ttt_debrief_find_deciding_step (&debrief, waits_for);
}

TttTeachings
ttt_review_choose_teachings (TttReview *self)
{
  TttDebrief debrief = make_debrief (self);

  return ttt_debrief_choose_teachings (&debrief);
}

gboolean
ttt_review_is_settled (TttReview *self)
{
  int waits_for;

  find_deciding_step (self, &waits_for);
  return waits_for == 0;
}

int
ttt_review_get_deciding_step (TttReview *self)
{
  int waits_for;

  return find_deciding_step (self, &waits_for);
}

int
ttt_review_get_turning_step (TttReview *self)
{
  TttDebrief debrief = make_debrief (self);

  return ttt_debrief_find_turning_step (&debrief);
}
