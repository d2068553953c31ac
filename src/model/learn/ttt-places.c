#include "model/learn/ttt-places.h"

#include "model/learn/ttt-lesson-run.h"

struct _TttPlaces
{
  GObject parent_instance;

  TttPeople *people;
  GPtrArray *runs[TTT_N_LESSONS];
};

G_DEFINE_FINAL_TYPE (TttPlaces, ttt_places, G_TYPE_OBJECT)

static gboolean
belongs_to (TttPlaces *self, TttCourse *run, TttPlayer *player)
{
  return ttt_player_equal (ttt_people_resolve (self->people, ttt_course_get_player (run)),
                           ttt_people_resolve (self->people, player));
}

static void
drop_idle (GPtrArray *runs)
{
  for (guint i = runs->len; i-- > 0;)
    if (ttt_course_is_finished (runs->pdata[i]) || !ttt_course_is_under_way (runs->pdata[i]))
      g_ptr_array_remove_index (runs, i);
}

static void
ttt_places_finalize (GObject *object)
{
  TttPlaces *self = TTT_PLACES (object);

  g_object_unref (self->people);
  for (TttLesson lesson = 0; lesson < TTT_N_LESSONS; lesson++)
    g_ptr_array_unref (self->runs[lesson]);

  G_OBJECT_CLASS (ttt_places_parent_class)->finalize (object);
}

static void
ttt_places_class_init (TttPlacesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_places_finalize;
}

static void
ttt_places_init (TttPlaces *self)
{
  for (TttLesson lesson = 0; lesson < TTT_N_LESSONS; lesson++)
    self->runs[lesson] = g_ptr_array_new_with_free_func (g_object_unref);
}

TttPlaces *
ttt_places_new (TttPeople *people)
{
  TttPlaces *self = g_object_new (TTT_TYPE_PLACES, NULL);

  self->people = g_object_ref (people);
  return self;
}

TttCourse *
ttt_places_open_lesson (TttPlaces *self, TttPlayer *player, TttLesson lesson)
{
  GPtrArray *runs = self->runs[lesson];
  TttCourse *furthest = NULL;

  drop_idle (runs);

  /* Two players who were merged may each have left one. */
  for (guint i = 0; i < runs->len; i++)
    if (belongs_to (self, runs->pdata[i], player) &&
        (furthest == NULL ||
         ttt_course_get_n_solved (runs->pdata[i]) > ttt_course_get_n_solved (furthest)))
      furthest = runs->pdata[i];

  if (furthest == NULL)
    {
      furthest = ttt_lesson_run_new (lesson, self->people, player, g_rand_new ());
      g_ptr_array_add (runs, furthest);
    }

  return furthest;
}
