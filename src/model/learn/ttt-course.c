#include "model/learn/ttt-course.h"

typedef struct
{
  TttPlayer *player;
  TttPlayer *opponent;
  TttExercise *exercise;
  int n_puzzles;
  int index;
  int n_slips;
  int n_right_moves;
} TttCoursePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (TttCourse, ttt_course, G_TYPE_OBJECT)

enum
{
  PROP_EXERCISE = 1,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static TttCoursePrivate *
private_of (TttCourse *self)
{
  return ttt_course_get_instance_private (self);
}

static void
on_slipped (TttCourse *self)
{
  private_of (self)->n_slips++;
  if (TTT_COURSE_GET_CLASS (self)->slipped != NULL)
    TTT_COURSE_GET_CLASS (self)->slipped (self, private_of (self)->index);
}

static void
on_advanced (TttCourse *self)
{
  private_of (self)->n_right_moves++;
}

static void
on_solved (TttCourse *self, const TttStory *story)
{
  on_advanced (self);
  if (TTT_COURSE_GET_CLASS (self)->solved != NULL)
    TTT_COURSE_GET_CLASS (self)->solved (self, private_of (self)->index, story);
}

static TttPlayer *
create_opponent (TttCourse *self, const TttPuzzle *puzzle)
{
  const TttRetry *retry = ttt_course_get_retry (self);

  if (retry != NULL)
    return g_object_ref (ttt_retry_get_opponent (retry));

  return ttt_player_new_computer (puzzle->goal == TTT_GOAL_HOLD ? TTT_LEVEL_HARD : TTT_LEVEL_BUDDY);
}

static void
take_up (TttCourse *self, int index)
{
  TttCoursePrivate *priv = private_of (self);
  g_autoptr (TttExercise) exercise =
      ttt_exercise_new (TTT_COURSE_GET_CLASS (self)->make_puzzle (self, index));

  g_signal_connect_object (exercise, "missed", G_CALLBACK (on_slipped), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (exercise, "hinted", G_CALLBACK (on_slipped), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (exercise, "advanced", G_CALLBACK (on_advanced), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (exercise, "solved", G_CALLBACK (on_solved), self, G_CONNECT_SWAPPED);

  priv->index = index;
  g_set_object (&priv->exercise, exercise);
  g_clear_object (&priv->opponent);
  priv->opponent = create_opponent (self, ttt_exercise_get_puzzle (exercise));
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_EXERCISE]);
}

static void
ttt_course_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, ttt_course_get_exercise (TTT_COURSE (object)));
}

static void
ttt_course_finalize (GObject *object)
{
  TttCoursePrivate *priv = private_of (TTT_COURSE (object));

  g_clear_object (&priv->player);
  g_clear_object (&priv->opponent);
  g_clear_object (&priv->exercise);

  G_OBJECT_CLASS (ttt_course_parent_class)->finalize (object);
}

static void
ttt_course_class_init (TttCourseClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ttt_course_get_property;
  object_class->finalize = ttt_course_finalize;

  props[PROP_EXERCISE] = g_param_spec_object ("exercise", NULL, NULL, TTT_TYPE_EXERCISE,
                                              G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
ttt_course_init (TttCourse *self)
{
}

void
ttt_course_begin (TttCourse *self, TttPlayer *player, int n_puzzles)
{
  g_return_if_fail (n_puzzles > 0);

  g_set_object (&private_of (self)->player, player);
  private_of (self)->n_puzzles = n_puzzles;
  take_up (self, 0);
}

TttPlayer *
ttt_course_get_player (TttCourse *self)
{
  return private_of (self)->player;
}

TttPlayer *
ttt_course_get_opponent (TttCourse *self)
{
  return private_of (self)->opponent;
}

const TttRetry *
ttt_course_get_retry (TttCourse *self)
{
  if (TTT_COURSE_GET_CLASS (self)->get_retry == NULL)
    return NULL;

  return TTT_COURSE_GET_CLASS (self)->get_retry (self, private_of (self)->index);
}

TttExercise *
ttt_course_get_exercise (TttCourse *self)
{
  return private_of (self)->exercise;
}

int
ttt_course_get_n_puzzles (TttCourse *self)
{
  return private_of (self)->n_puzzles;
}

int
ttt_course_get_index (TttCourse *self)
{
  return private_of (self)->index;
}

int
ttt_course_get_n_solved (TttCourse *self)
{
  return private_of (self)->index + (ttt_exercise_is_solved (private_of (self)->exercise) ? 1 : 0);
}

gboolean
ttt_course_is_finished (TttCourse *self)
{
  return ttt_course_get_n_solved (self) == private_of (self)->n_puzzles;
}

gboolean
ttt_course_is_under_way (TttCourse *self)
{
  return private_of (self)->n_slips > 0 || private_of (self)->n_right_moves > 0;
}

gboolean
ttt_course_get_lesson (TttCourse *self, TttLesson *lesson)
{
  if (TTT_COURSE_GET_CLASS (self)->get_lesson == NULL)
    return FALSE;

  *lesson = TTT_COURSE_GET_CLASS (self)->get_lesson (self);
  return TRUE;
}

gboolean
ttt_course_get_remedy (TttCourse *self, TttLesson *lesson)
{
  const TttPuzzle *puzzle = ttt_exercise_get_puzzle (private_of (self)->exercise);

  if (puzzle->slip.kind == TTT_SLIP_NONE)
    return FALSE;

  *lesson = ttt_lesson_for_slip (puzzle->slip.kind, ttt_position_get_variant (puzzle->position));
  return TRUE;
}

int
ttt_course_get_stars (TttCourse *self)
{
  if (TTT_COURSE_GET_CLASS (self)->count_stars == NULL || !ttt_course_is_finished (self))
    return 0;

  return TTT_COURSE_GET_CLASS (self)->count_stars (self, private_of (self)->n_slips);
}

TttMatch *
ttt_course_get_sequel (TttCourse *self)
{
  if (TTT_COURSE_GET_CLASS (self)->get_sequel == NULL ||
      !ttt_exercise_is_solved (private_of (self)->exercise))
    return NULL;

  return TTT_COURSE_GET_CLASS (self)->get_sequel (self);
}

void
ttt_course_next (TttCourse *self)
{
  if (ttt_exercise_is_solved (private_of (self)->exercise) && !ttt_course_is_finished (self))
    take_up (self, private_of (self)->index + 1);
}
