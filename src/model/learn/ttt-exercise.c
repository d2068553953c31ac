#include "model/learn/ttt-exercise.h"

#include "model/ttt-match.h"
#include "model/ttt-thinker.h"

struct _TttExercise
{
  GObject parent_instance;

  TttPuzzle puzzle;
  TttSide side;
  gboolean solved;
  TttPoint point;
  gboolean is_lost;
  gboolean was_hinted;
  TttHintStage hint_stage;
  TttClue hint;
  GCancellable *judging;
  int tried_cell;
};

G_DEFINE_FINAL_TYPE (TttExercise, ttt_exercise, G_TYPE_OBJECT)

enum
{
  SIGNAL_TRIED,
  SIGNAL_MISSED,
  SIGNAL_ADVANCED,
  SIGNAL_SOLVED,
  SIGNAL_EXPLAINED,
  SIGNAL_REFUSED,
  SIGNAL_HINTED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

/* What the worker is given, and fills in. */
typedef struct
{
  TttPuzzle puzzle;
  TttAttempt attempt;
} Trial;

static void
trial_free (gpointer data)
{
  Trial *trial = data;

  ttt_puzzle_clear (&trial->puzzle);
  g_free (trial);
}

static void
judge (gpointer data, TttEffort *effort)
{
  Trial *trial = data;
  /* The same attempt always gets the same answer. */
  g_autoptr (GRand) rand = g_rand_new_with_seed (trial->attempt.cell);

  effort->rand = rand;
  ttt_puzzle_judge (&trial->puzzle, trial->attempt.cell, effort, &trial->attempt);
}

static void
show_more_of_hint (TttExercise *self)
{
  if (self->hint_stage == TTT_HINT_NONE)
    self->hint = ttt_clue_for_hint (&self->puzzle);

  if (self->hint_stage == TTT_HINT_NONE &&
      (self->hint.lines.count > 0 || self->hint.point == TTT_POINT_SENDS))
    self->hint_stage = TTT_HINT_LINE;
  else
    self->hint_stage = TTT_HINT_SQUARE;

  self->was_hinted = TRUE;
}

/* "A better move" is no goal that a child can see, so its line is shown for nothing. An arrow would
 * be the answer itself. */
static void
show_where_to_look (TttExercise *self)
{
  self->hint = ttt_clue_for_hint (&self->puzzle);
  if (self->hint_stage == TTT_HINT_NONE && self->hint.lines.count > 0)
    self->hint_stage = TTT_HINT_LINE;
}

static void
accept_verdict (TttExercise *self, const TttAttempt *attempt)
{
  g_auto (TttStory) story = ttt_story_of_attempt (&self->puzzle, attempt);

  g_clear_object (&self->judging);

  if (attempt->result == TTT_ATTEMPT_WRONG)
    {
      if (self->puzzle.goal == TTT_GOAL_IMPROVE)
        show_more_of_hint (self);

      g_signal_emit (self, signals[SIGNAL_MISSED], 0, &story);
      return;
    }

  ttt_puzzle_advance (&self->puzzle, attempt);
  self->hint_stage = TTT_HINT_NONE;
  self->point = story.frames[1].clue.point;
  self->is_lost = attempt->is_lost;
  self->solved = attempt->result == TTT_ATTEMPT_SOLVED;
  g_signal_emit (self, signals[self->solved ? SIGNAL_SOLVED : SIGNAL_ADVANCED], 0, &story);
}

static void
on_judged (gpointer self, gpointer data)
{
  const Trial *trial = data;

  accept_verdict (self, &trial->attempt);
}

static void
on_explained (gpointer owner, gpointer data)
{
  TttExercise *self = owner;
  const Trial *trial = data;
  g_auto (TttStory) story = ttt_story_of_attempt (&self->puzzle, &trial->attempt);

  g_clear_object (&self->judging);
  show_where_to_look (self);
  g_signal_emit (self, signals[SIGNAL_EXPLAINED], 0, &story);
}

static const TttSearchKind trial_kind = { judge, on_judged, trial_free };
static const TttSearchKind explanation_kind = { judge, on_explained, trial_free };

static void
start_judging (TttExercise *self, const TttSearchKind *kind, int cell)
{
  Trial *trial = g_new0 (Trial, 1);

  trial->puzzle = ttt_puzzle_copy (&self->puzzle);
  trial->attempt.cell = cell;

  self->tried_cell = cell;
  self->judging = g_cancellable_new ();
  ttt_thinker_start (kind, trial, self, self->judging);
  g_signal_emit (self, signals[SIGNAL_TRIED], 0, cell);
}

static void
ttt_exercise_finalize (GObject *object)
{
  TttExercise *self = TTT_EXERCISE (object);

  ttt_thinker_cancel (&self->judging);
  ttt_puzzle_clear (&self->puzzle);

  G_OBJECT_CLASS (ttt_exercise_parent_class)->finalize (object);
}

static guint
new_story_signal (const char *name)
{
  return g_signal_new (name, TTT_TYPE_EXERCISE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       1, G_TYPE_POINTER);
}

static void
ttt_exercise_class_init (TttExerciseClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_exercise_finalize;

  signals[SIGNAL_TRIED] = g_signal_new ("tried", TTT_TYPE_EXERCISE, G_SIGNAL_RUN_LAST, 0, NULL,
                                        NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  signals[SIGNAL_MISSED] = new_story_signal ("missed");
  signals[SIGNAL_ADVANCED] = new_story_signal ("advanced");
  signals[SIGNAL_SOLVED] = new_story_signal ("solved");
  signals[SIGNAL_EXPLAINED] = new_story_signal ("explained");
  signals[SIGNAL_REFUSED] = g_signal_new ("refused", TTT_TYPE_EXERCISE, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_ERROR);
  signals[SIGNAL_HINTED] = g_signal_new ("hinted", TTT_TYPE_EXERCISE, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 0);
}

static void
ttt_exercise_init (TttExercise *self)
{
}

TttExercise *
ttt_exercise_new (const TttPuzzle *puzzle)
{
  TttExercise *self = g_object_new (TTT_TYPE_EXERCISE, NULL);

  self->puzzle = ttt_puzzle_copy (puzzle);
  self->side = ttt_position_get_turn (puzzle->position);
  return self;
}

const TttPuzzle *
ttt_exercise_get_puzzle (TttExercise *self)
{
  return &self->puzzle;
}

TttSide
ttt_exercise_get_side (TttExercise *self)
{
  return self->side;
}

gboolean
ttt_exercise_is_solved (TttExercise *self)
{
  return self->solved;
}

TttPoint
ttt_exercise_get_point (TttExercise *self)
{
  return self->point;
}

gboolean
ttt_exercise_is_lost (TttExercise *self)
{
  return self->is_lost;
}

gboolean
ttt_exercise_was_hinted (TttExercise *self)
{
  return self->was_hinted;
}

void
ttt_exercise_count_as_hinted (TttExercise *self)
{
  self->was_hinted = TRUE;
}

int
ttt_exercise_get_tried_cell (TttExercise *self)
{
  return self->judging != NULL ? self->tried_cell : TTT_NO_CELL;
}

void
ttt_exercise_try (TttExercise *self, int cell)
{
  g_autoptr (GError) error = NULL;

  if (self->solved || self->judging != NULL)
    return;

  if (!ttt_move_check (self->puzzle.position, cell, &error))
    {
      g_signal_emit (self, signals[SIGNAL_REFUSED], 0, cell, error);
      return;
    }

  start_judging (self, &trial_kind, cell);
}

void
ttt_exercise_explain (TttExercise *self)
{
  g_return_if_fail (ttt_puzzle_get_mistake (&self->puzzle) != TTT_NO_CELL);

  if (!self->solved && self->judging == NULL)
    start_judging (self, &explanation_kind, self->puzzle.mistake);
}

void
ttt_exercise_request_hint (TttExercise *self)
{
  if (self->solved || self->judging != NULL || self->hint_stage == TTT_HINT_SQUARE)
    return;

  show_more_of_hint (self);
  g_signal_emit (self, signals[SIGNAL_HINTED], 0);
}

TttHintStage
ttt_exercise_get_hint_stage (TttExercise *self)
{
  return self->hint_stage;
}

const TttClue *
ttt_exercise_get_hint (TttExercise *self)
{
  return self->hint_stage != TTT_HINT_NONE ? &self->hint : NULL;
}
