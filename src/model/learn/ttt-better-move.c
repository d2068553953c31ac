#include "model/learn/ttt-better-move.h"

#include <glib/gi18n.h>

#include "engine/coach/ttt-dead-match.h"

struct _TttBetterMove
{
  TttCourse parent_instance;

  TttRetry retries[TTT_MAX_TEACHINGS];
  TttMatch *sequel;
};

G_DEFINE_FINAL_TYPE (TttBetterMove, ttt_better_move, TTT_TYPE_COURSE)

static guint found_unaided_signal;

static const TttRetry *
ttt_better_move_get_retry (TttCourse *course, int index)
{
  return &TTT_BETTER_MOVE (course)->retries[index];
}

static const TttPuzzle *
ttt_better_move_make_puzzle (TttCourse *course, int index)
{
  return &TTT_BETTER_MOVE (course)->retries[index].puzzle;
}

static void
ttt_better_move_solved (TttCourse *course, int index, const TttStory *story)
{
  TttBetterMove *self = TTT_BETTER_MOVE (course);
  const TttRetry *retry = &self->retries[index];
  const TttFrame *found = &story->frames[1];

  g_clear_object (&self->sequel);
  if (!story->is_lost && !ttt_position_is_over (found->position) &&
      !ttt_position_is_dead (found->position))
    {
      self->sequel = ttt_match_copy (retry->match);
      ttt_match_rewind (self->sequel, retry->step - 1);
      ttt_match_play (self->sequel, found->clue.cell, NULL);
    }

  if (!ttt_exercise_was_hinted (ttt_course_get_exercise (course)))
    g_signal_emit (self, found_unaided_signal, 0);
}

static TttMatch *
ttt_better_move_get_sequel (TttCourse *course)
{
  return TTT_BETTER_MOVE (course)->sequel;
}

static void
ttt_better_move_finalize (GObject *object)
{
  TttBetterMove *self = TTT_BETTER_MOVE (object);

  g_clear_object (&self->sequel);
  for (int i = 0; i < TTT_MAX_TEACHINGS; i++)
    ttt_retry_clear (&self->retries[i]);

  G_OBJECT_CLASS (ttt_better_move_parent_class)->finalize (object);
}

static void
ttt_better_move_class_init (TttBetterMoveClass *klass)
{
  TttCourseClass *course_class = TTT_COURSE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ttt_better_move_finalize;
  course_class->title = N_ ("Find a Better Move");
  course_class->leads_to_match = TRUE;
  course_class->make_puzzle = ttt_better_move_make_puzzle;
  course_class->solved = ttt_better_move_solved;
  course_class->get_retry = ttt_better_move_get_retry;
  course_class->get_sequel = ttt_better_move_get_sequel;

  found_unaided_signal = g_signal_new ("found-unaided", TTT_TYPE_BETTER_MOVE, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
ttt_better_move_init (TttBetterMove *self)
{
}

TttCourse *
ttt_better_move_new (TttMatch *match, const TttTeaching *teachings, int count)
{
  TttBetterMove *self;

  g_return_val_if_fail (count >= 1 && count <= TTT_MAX_TEACHINGS, NULL);

  self = g_object_new (TTT_TYPE_BETTER_MOVE, NULL);
  for (int i = 0; i < count; i++)
    self->retries[i] = ttt_retry_new (match, &teachings[i]);

  ttt_course_begin (TTT_COURSE (self), ttt_retry_get_player (&self->retries[0]), count);
  return TTT_COURSE (self);
}
