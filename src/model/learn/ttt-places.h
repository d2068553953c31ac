/* Each player's place in each lesson that they have begun, with its misses and hints. Nothing of
 * it is stored. */

#pragma once

#include "model/learn/ttt-course.h"
#include "model/players/ttt-people.h"

G_BEGIN_DECLS

#define TTT_TYPE_PLACES (ttt_places_get_type ())
G_DECLARE_FINAL_TYPE (TttPlaces, ttt_places, TTT, PLACES, GObject)

TttPlaces *ttt_places_new (TttPeople *people);

/* The run of @lesson that @player left unfinished, under any of their names, or else a new one.
 * Borrowed until the next call. */
TttCourse *ttt_places_open_lesson (TttPlaces *self, TttPlayer *player, TttLesson lesson);

G_END_DECLS
