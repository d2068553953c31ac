#include "model/learn/ttt-lesson-run.h"

#include "engine/lessons/ttt-generator.h"

#define MOST_SLIPS_FOR_TWO_STARS 2

struct _TttLessonRun
{
  TttCourse parent_instance;

  TttLesson lesson;
  TttPeople *people;
  GRand *rand;
  TttPuzzle puzzles[TTT_MAX_PUZZLES];
};

G_DEFINE_FINAL_TYPE (TttLessonRun, ttt_lesson_run, TTT_TYPE_COURSE)

static const TttPuzzle *
ttt_lesson_run_make_puzzle (TttCourse *course, int index)
{
  TttLessonRun *self = TTT_LESSON_RUN (course);

  self->puzzles[index] = ttt_generator_make_puzzle (self->lesson, self->rand, self->puzzles, index);
  return &self->puzzles[index];
}

static TttLesson
ttt_lesson_run_get_lesson (TttCourse *course)
{
  return TTT_LESSON_RUN (course)->lesson;
}

static int
ttt_lesson_run_count_stars (TttCourse *course, int n_slips)
{
  if (n_slips == 0)
    return TTT_MAX_STARS;

  return n_slips <= MOST_SLIPS_FOR_TWO_STARS ? 2 : 1;
}

static void
ttt_lesson_run_solved (TttCourse *course, int index, const TttStory *story)
{
  TttLessonRun *self = TTT_LESSON_RUN (course);

  if (ttt_course_is_finished (course))
    ttt_people_award_stars (self->people, ttt_course_get_player (course),
                            ttt_lesson_get_key (self->lesson), ttt_course_get_stars (course));
}

static void
ttt_lesson_run_finalize (GObject *object)
{
  TttLessonRun *self = TTT_LESSON_RUN (object);

  g_object_unref (self->people);
  g_rand_free (self->rand);
  for (int i = 0; i < TTT_MAX_PUZZLES; i++)
    ttt_puzzle_clear (&self->puzzles[i]);

  G_OBJECT_CLASS (ttt_lesson_run_parent_class)->finalize (object);
}

static void
ttt_lesson_run_class_init (TttLessonRunClass *klass)
{
  TttCourseClass *course_class = TTT_COURSE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ttt_lesson_run_finalize;
  course_class->make_puzzle = ttt_lesson_run_make_puzzle;
  course_class->solved = ttt_lesson_run_solved;
  course_class->get_lesson = ttt_lesson_run_get_lesson;
  course_class->count_stars = ttt_lesson_run_count_stars;
}

static void
ttt_lesson_run_init (TttLessonRun *self)
{
}

TttCourse *
ttt_lesson_run_new (TttLesson lesson, TttPeople *people, TttPlayer *player, GRand *rand)
{
  TttLessonRun *self = g_object_new (TTT_TYPE_LESSON_RUN, NULL);

  self->lesson = lesson;
  self->people = g_object_ref (people);
  self->rand = rand;
  ttt_course_begin (TTT_COURSE (self), player, ttt_lesson_count_puzzles (lesson));
  return TTT_COURSE (self);
}
