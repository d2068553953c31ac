#include "model/learn/ttt-tutor.h"

struct _TttTutor
{
  GObject parent_instance;

  TttCourse *course;
  GSignalGroup *exercise_signals;
  TttPhase phase;
  TttStory story;
  int frame;
};

G_DEFINE_FINAL_TYPE (TttTutor, ttt_tutor, G_TYPE_OBJECT)

enum
{
  PROP_FRAME = 1,
  PROP_PHASE,
  PROP_SOLVING,
  PROP_CAN_SKIP,
  PROP_CAN_TRY,
  PROP_CAN_GO_ON,
  PROP_CAN_PLAY_ON,
  PROP_CAN_STUDY,
  N_PROPS
};

enum
{
  SIGNAL_HINTED,
  SIGNAL_REFUSED,
  SIGNAL_DONE,
  N_SIGNALS
};

static GParamSpec *props[N_PROPS];
static guint signals[N_SIGNALS];

static TttExercise *
get_exercise (TttTutor *self)
{
  return ttt_course_get_exercise (self->course);
}

/* Whoever hears of the phase finds that all the rest has followed it. */
static void
enter (TttTutor *self, TttPhase phase, const TttStory *story)
{
  self->phase = phase;
  /* A verdict finds its first move already on the board. */
  self->frame = story != NULL && phase != TTT_PHASE_DEMONSTRATING && phase != TTT_PHASE_REWINDING;
  ttt_story_clear (&self->story);
  if (story != NULL)
    self->story = ttt_story_copy (story);

  for (int id = N_PROPS - 1; id >= PROP_PHASE; id--)
    g_object_notify_by_pspec (G_OBJECT (self), props[id]);
}

static void
ask_next (TttTutor *self)
{
  const TttRetry *retry;

  ttt_course_next (self->course);
  g_signal_group_set_target (self->exercise_signals, get_exercise (self));

  retry = ttt_course_get_retry (self->course);
  if (retry != NULL)
    {
      g_auto (TttStory) rewind = ttt_retry_rewind (retry);

      enter (self, TTT_PHASE_REWINDING, &rewind);
    }
  else
    {
      enter (self, TTT_PHASE_ASKING, NULL);
    }
}

static void
on_tried (TttTutor *self)
{
  enter (self, TTT_PHASE_JUDGING, NULL);
}

static void
on_wrong (TttTutor *self, const TttStory *story)
{
  enter (self, TTT_PHASE_REFUTING, story);
}

static void
on_explained (TttTutor *self, const TttStory *story)
{
  enter (self, TTT_PHASE_EXPLAINING, story);
}

static void
on_right (TttTutor *self, const TttStory *story)
{
  enter (self, TTT_PHASE_ANSWERING, story);
}

static void
on_refused (TttTutor *self, int cell, const GError *error)
{
  g_signal_emit (self, signals[SIGNAL_REFUSED], 0, cell, error);
}

static void
on_hinted (TttTutor *self)
{
  g_signal_emit (self, signals[SIGNAL_HINTED], 0);
}

/* A rewind is too short for a button. */
static gboolean
can_skip (TttTutor *self)
{
  return self->phase == TTT_PHASE_DEMONSTRATING || self->phase == TTT_PHASE_EXPLAINING;
}

static gboolean
can_study (TttTutor *self)
{
  TttLesson lesson;

  return self->phase == TTT_PHASE_SOLVED && ttt_course_get_remedy (self->course, &lesson);
}

static gboolean
is_without_slip (TttTutor *self)
{
  return ttt_exercise_get_puzzle (get_exercise (self))->goal == TTT_GOAL_IMPROVE;
}

static void
ttt_tutor_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  TttTutor *self = TTT_TUTOR (object);

  switch (prop_id)
    {
    case PROP_FRAME:
      g_value_set_int (value, self->frame);
      break;
    case PROP_PHASE:
      g_value_set_int (value, self->phase);
      break;
    case PROP_SOLVING:
      g_value_set_boolean (value, !can_skip (self) && self->phase != TTT_PHASE_SOLVED);
      break;
    case PROP_CAN_SKIP:
      g_value_set_boolean (value, can_skip (self));
      break;
    case PROP_CAN_TRY:
      g_value_set_boolean (value, ttt_tutor_can_try (self));
      break;
    case PROP_CAN_GO_ON:
      g_value_set_boolean (value, self->phase == TTT_PHASE_SOLVED);
      break;
    case PROP_CAN_PLAY_ON:
      g_value_set_boolean (value, ttt_tutor_can_play_on (self));
      break;
    case PROP_CAN_STUDY:
      g_value_set_boolean (value, can_study (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
ttt_tutor_finalize (GObject *object)
{
  TttTutor *self = TTT_TUTOR (object);

  g_object_unref (self->exercise_signals);
  g_object_unref (self->course);
  ttt_story_clear (&self->story);

  G_OBJECT_CLASS (ttt_tutor_parent_class)->finalize (object);
}

static void
ttt_tutor_class_init (TttTutorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = ttt_tutor_get_property;
  object_class->finalize = ttt_tutor_finalize;

  props[PROP_FRAME] = g_param_spec_int ("frame", NULL, NULL, 0, TTT_MAX_FRAMES, 0, flags);
  props[PROP_PHASE] = g_param_spec_int ("phase", NULL, NULL, 0, TTT_PHASE_SOLVED, 0, flags);
  props[PROP_SOLVING] = g_param_spec_boolean ("solving", NULL, NULL, FALSE, flags);
  props[PROP_CAN_SKIP] = g_param_spec_boolean ("can-skip", NULL, NULL, FALSE, flags);
  props[PROP_CAN_TRY] = g_param_spec_boolean ("can-try", NULL, NULL, FALSE, flags);
  props[PROP_CAN_GO_ON] = g_param_spec_boolean ("can-go-on", NULL, NULL, FALSE, flags);
  props[PROP_CAN_PLAY_ON] = g_param_spec_boolean ("can-play-on", NULL, NULL, FALSE, flags);
  props[PROP_CAN_STUDY] = g_param_spec_boolean ("can-study", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  signals[SIGNAL_HINTED] = g_signal_new ("hinted", TTT_TYPE_TUTOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                         NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_REFUSED] = g_signal_new ("refused", TTT_TYPE_TUTOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_ERROR);
  signals[SIGNAL_DONE] =
      g_signal_new ("done", TTT_TYPE_TUTOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
ttt_tutor_init (TttTutor *self)
{
  GSignalGroup *group = self->exercise_signals = g_signal_group_new (TTT_TYPE_EXERCISE);

  g_signal_group_connect_swapped (group, "tried", G_CALLBACK (on_tried), self);
  g_signal_group_connect_swapped (group, "missed", G_CALLBACK (on_wrong), self);
  g_signal_group_connect_swapped (group, "advanced", G_CALLBACK (on_right), self);
  g_signal_group_connect_swapped (group, "solved", G_CALLBACK (on_right), self);
  g_signal_group_connect_swapped (group, "explained", G_CALLBACK (on_explained), self);
  g_signal_group_connect_swapped (group, "refused", G_CALLBACK (on_refused), self);
  g_signal_group_connect_swapped (group, "hinted", G_CALLBACK (on_hinted), self);
}

TttTutor *
ttt_tutor_new (TttCourse *course)
{
  TttTutor *self;
  TttLesson lesson;

  g_return_val_if_fail (!ttt_course_is_finished (course), NULL);

  self = g_object_new (TTT_TYPE_TUTOR, NULL);
  self->course = g_object_ref (course);
  ask_next (self);

  if (ttt_tutor_get_tried_cell (self) != TTT_NO_CELL)
    {
      enter (self, TTT_PHASE_JUDGING, NULL);
    }
  else if (!ttt_course_is_under_way (course) && ttt_course_get_lesson (course, &lesson))
    {
      g_auto (TttStory) idea = ttt_story_of_lesson (lesson);

      enter (self, TTT_PHASE_DEMONSTRATING, &idea);
    }

  return self;
}

TttCourse *
ttt_tutor_get_course (TttTutor *self)
{
  return self->course;
}

TttPhase
ttt_tutor_get_phase (TttTutor *self)
{
  return self->phase;
}

gboolean
ttt_tutor_is_introducing (TttTutor *self)
{
  return can_skip (self) || self->phase == TTT_PHASE_REWINDING;
}

gboolean
ttt_tutor_can_try (TttTutor *self)
{
  return self->phase == TTT_PHASE_ASKING || self->phase == TTT_PHASE_ASKING_AGAIN;
}

gboolean
ttt_tutor_can_play_on (TttTutor *self)
{
  return self->phase == TTT_PHASE_SOLVED && ttt_course_get_sequel (self->course) != NULL;
}

const TttStory *
ttt_tutor_get_story (TttTutor *self)
{
  return self->story.n_frames > 0 ? &self->story : NULL;
}

gboolean
ttt_tutor_is_commenting (TttTutor *self)
{
  return self->phase == TTT_PHASE_EXPLAINING ||
         (self->phase == TTT_PHASE_REFUTING &&
          (is_without_slip (self) || self->story.is_near_miss));
}

int
ttt_tutor_get_frame (TttTutor *self)
{
  return self->frame;
}

int
ttt_tutor_get_tried_cell (TttTutor *self)
{
  return ttt_exercise_get_tried_cell (get_exercise (self));
}

void
ttt_tutor_next_frame (TttTutor *self)
{
  if (self->frame + 1 >= self->story.n_frames)
    return;

  self->frame++;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_FRAME]);
}

void
ttt_tutor_move_on (TttTutor *self)
{
  if (ttt_tutor_get_story (self) == NULL)
    return;

  if (ttt_exercise_is_solved (get_exercise (self)))
    enter (self, TTT_PHASE_SOLVED, NULL);
  else if (self->phase == TTT_PHASE_REFUTING)
    enter (self, TTT_PHASE_ASKING_AGAIN, NULL);
  else if (self->phase == TTT_PHASE_REWINDING && is_without_slip (self))
    ttt_exercise_explain (get_exercise (self));
  else
    enter (self, TTT_PHASE_ASKING, NULL);
}

void
ttt_tutor_try (TttTutor *self, int cell)
{
  if (ttt_tutor_is_introducing (self))
    ttt_tutor_move_on (self);
  else if (ttt_tutor_can_try (self))
    ttt_exercise_try (get_exercise (self), cell);
}

void
ttt_tutor_request_hint (TttTutor *self)
{
  if (ttt_tutor_can_try (self))
    ttt_exercise_request_hint (get_exercise (self));
}

void
ttt_tutor_go_on (TttTutor *self)
{
  if (self->phase != TTT_PHASE_SOLVED)
    return;

  if (ttt_course_is_finished (self->course))
    g_signal_emit (self, signals[SIGNAL_DONE], 0);
  else
    ask_next (self);
}
