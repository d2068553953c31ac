#include "model/learn/ttt-mistake-run.h"

#include <glib/gi18n.h>

#include "model/learn/ttt-puzzle-id.h"

struct _TttMistakeRun
{
  TttCourse parent_instance;

  TttPeople *people;
  TttRetry retries[TTT_MAX_PUZZLES];
  gboolean slipped[TTT_MAX_PUZZLES];
};

G_DEFINE_FINAL_TYPE (TttMistakeRun, ttt_mistake_run, TTT_TYPE_COURSE)

static void
remember (TttMistakeRun *self, int index)
{
  g_autofree char *id = ttt_puzzle_id_new (self->retries[index].puzzle.position);

  ttt_people_note_puzzle (self->people, ttt_course_get_player (TTT_COURSE (self)), id,
                          !self->slipped[index], ttt_mistakes_get_today ());
}

static const TttPuzzle *
ttt_mistake_run_make_puzzle (TttCourse *course, int index)
{
  return &TTT_MISTAKE_RUN (course)->retries[index].puzzle;
}

static const TttRetry *
ttt_mistake_run_get_retry (TttCourse *course, int index)
{
  return &TTT_MISTAKE_RUN (course)->retries[index];
}

/* Noted at once, so that going back and starting again does not make it a first try. */
static void
ttt_mistake_run_slipped (TttCourse *course, int index)
{
  TTT_MISTAKE_RUN (course)->slipped[index] = TRUE;
  remember (TTT_MISTAKE_RUN (course), index);
}

static void
ttt_mistake_run_solved (TttCourse *course, int index, const TttStory *story)
{
  remember (TTT_MISTAKE_RUN (course), index);
}

static void
ttt_mistake_run_finalize (GObject *object)
{
  TttMistakeRun *self = TTT_MISTAKE_RUN (object);

  g_object_unref (self->people);
  for (int i = 0; i < TTT_MAX_PUZZLES; i++)
    ttt_retry_clear (&self->retries[i]);

  G_OBJECT_CLASS (ttt_mistake_run_parent_class)->finalize (object);
}

static void
ttt_mistake_run_class_init (TttMistakeRunClass *klass)
{
  TttCourseClass *course_class = TTT_COURSE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ttt_mistake_run_finalize;
  /* Translators: the title of some puzzles, made from matches that the child played. */
  course_class->title = N_ ("From Your Matches");
  course_class->names_matches = TRUE;
  course_class->get_retry = ttt_mistake_run_get_retry;
  course_class->make_puzzle = ttt_mistake_run_make_puzzle;
  course_class->slipped = ttt_mistake_run_slipped;
  course_class->solved = ttt_mistake_run_solved;
}

static void
ttt_mistake_run_init (TttMistakeRun *self)
{
}

TttCourse *
ttt_mistake_run_new (TttMistakes *mistakes, TttPeople *people, TttPlayer *player)
{
  TttMistakeRun *self = g_object_new (TTT_TYPE_MISTAKE_RUN, NULL);
  int count = ttt_mistakes_get_count (mistakes);

  self->people = g_object_ref (people);
  for (int i = 0; i < count; i++)
    self->retries[i] = ttt_retry_copy (ttt_mistakes_get_retry (mistakes, i));

  ttt_course_begin (TTT_COURSE (self), player, count);
  return TTT_COURSE (self);
}
