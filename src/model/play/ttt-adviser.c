#include "model/play/ttt-adviser.h"

#include "model/ttt-thinker.h"

struct _TttAdviser
{
  GObject parent_instance;

  TttPosition *position;
  GCancellable *thinking;
  TttAdvice *hint;
  TttSlip *slip;
  int held_cell;
};

typedef struct
{
  TttPosition *position;
  TttAdvice hint;
} HintJob;

G_DEFINE_FINAL_TYPE (TttAdviser, ttt_adviser, G_TYPE_OBJECT)

enum
{
  PROP_HINT = 1,
  PROP_SLIP,
  N_PROPS
};

enum
{
  SIGNAL_HINTED,
  SIGNAL_HELD,
  N_SIGNALS
};

static GParamSpec *props[N_PROPS];
static guint signals[N_SIGNALS];

/* Copies both, and gives up any search for a hint. */
static void
set_advice (TttAdviser *self, const TttAdvice *hint, const TttSlip *slip)
{
  g_autofree TttAdvice *old_hint = self->hint;
  g_autofree TttSlip *old_slip = self->slip;

  ttt_thinker_cancel (&self->thinking);
  self->hint = g_memdup2 (hint, sizeof *hint);
  self->slip = g_memdup2 (slip, sizeof *slip);

  if (self->hint != old_hint)
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_HINT]);
  if (self->slip != old_slip)
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_SLIP]);
}

static void
hint_job_free (gpointer data)
{
  HintJob *job = data;

  ttt_position_unref (job->position);
  g_free (job);
}

/* A hint is bounded by work, so that it is the same at every asking. */
static void
find_hint (gpointer data, TttEffort *effort)
{
  HintJob *job = data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (0);

  effort->rand = rand;
  ttt_coach_hint (job->position, effort, &job->hint);
}

static void
on_hint_found (gpointer self, gpointer data)
{
  const HintJob *job = data;

  set_advice (self, &job->hint, NULL);
  g_signal_emit (self, signals[SIGNAL_HINTED], 0);
}

static const TttSearchKind hint_kind = { find_hint, on_hint_found, hint_job_free };

static void
ttt_adviser_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  TttAdviser *self = TTT_ADVISER (object);

  switch (prop_id)
    {
    case PROP_HINT:
      g_value_set_pointer (value, self->hint);
      break;
    case PROP_SLIP:
      g_value_set_pointer (value, self->slip);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
ttt_adviser_finalize (GObject *object)
{
  TttAdviser *self = TTT_ADVISER (object);

  ttt_thinker_cancel (&self->thinking);
  g_clear_pointer (&self->position, ttt_position_unref);
  g_free (self->hint);
  g_free (self->slip);

  G_OBJECT_CLASS (ttt_adviser_parent_class)->finalize (object);
}

static void
ttt_adviser_class_init (TttAdviserClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = ttt_adviser_get_property;
  object_class->finalize = ttt_adviser_finalize;

  props[PROP_HINT] = g_param_spec_pointer ("hint", NULL, NULL, flags);
  props[PROP_SLIP] = g_param_spec_pointer ("slip", NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  signals[SIGNAL_HINTED] = g_signal_new ("hinted", TTT_TYPE_ADVISER, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_HELD] = g_signal_new ("held", TTT_TYPE_ADVISER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                       NULL, G_TYPE_NONE, 0);
}

static void
ttt_adviser_init (TttAdviser *self)
{
  self->held_cell = TTT_NO_CELL;
}

TttAdviser *
ttt_adviser_new (void)
{
  return g_object_new (TTT_TYPE_ADVISER, NULL);
}

void
ttt_adviser_set_position (TttAdviser *self, TttPosition *position)
{
  g_return_if_fail (TTT_IS_ADVISER (self));

  g_clear_pointer (&self->position, ttt_position_unref);
  self->position = position != NULL ? ttt_position_ref (position) : NULL;
  self->held_cell = TTT_NO_CELL;
  set_advice (self, NULL, NULL);
}

void
ttt_adviser_request_hint (TttAdviser *self)
{
  g_return_if_fail (TTT_IS_ADVISER (self));

  if (self->hint != NULL)
    {
      g_signal_emit (self, signals[SIGNAL_HINTED], 0);
    }
  else if (self->position != NULL && self->thinking == NULL)
    {
      HintJob *job = g_new0 (HintJob, 1);

      job->position = ttt_position_ref (self->position);
      self->thinking = g_cancellable_new ();
      ttt_thinker_start (&hint_kind, job, self, self->thinking);
    }
}

const TttAdvice *
ttt_adviser_get_hint (TttAdviser *self)
{
  g_return_val_if_fail (TTT_IS_ADVISER (self), NULL);

  return self->hint;
}

gboolean
ttt_adviser_hold (TttAdviser *self, int cell)
{
  TttSlip slip;

  g_return_val_if_fail (TTT_IS_ADVISER (self), FALSE);

  if (self->position == NULL || cell == self->held_cell ||
      ttt_position_check_move (self->position, cell) != TTT_MOVE_LEGAL ||
      !ttt_slip_find (self->position, cell, NULL, &slip))
    return FALSE;

  self->held_cell = cell;
  set_advice (self, NULL, &slip);
  g_signal_emit (self, signals[SIGNAL_HELD], 0);
  return TRUE;
}

const TttSlip *
ttt_adviser_get_slip (TttAdviser *self)
{
  g_return_val_if_fail (TTT_IS_ADVISER (self), NULL);

  return self->slip;
}

int
ttt_adviser_get_held_cell (TttAdviser *self)
{
  g_return_val_if_fail (TTT_IS_ADVISER (self), TTT_NO_CELL);

  return self->held_cell;
}
