/* What is remembered under one name. A renamed or merged player is several of these, which
 * TttPeople reads as one; since each keeps its own progress, they can be parted again.
 *
 * Two copies of the game may change the same person, so any two versions can be joined. Progress
 * only ever rises, and each part that can go either way has a stamp: the later one wins. Times and
 * stamps are milliseconds since 1970, and 0 for never.
 */

#pragma once

#include "engine/rules/ttt-types.h"
#include "model/ttt-player.h"

G_BEGIN_DECLS

#define TTT_MAX_STARS 3
#define TTT_MAX_ID_LENGTH 32
/* Later than any day, for a puzzle that is not to come back. */
#define TTT_PUZZLE_FOUND 9999999

typedef enum
{
  TTT_ANIMAL_FOX,
  TTT_ANIMAL_FROG,
  TTT_ANIMAL_PANDA,
  TTT_ANIMAL_CAT,
  TTT_ANIMAL_OWL,
  TTT_ANIMAL_BEAR,
  TTT_ANIMAL_PIG,
  TTT_ANIMAL_PENGUIN,
} TttAnimal;

#define TTT_N_ANIMALS 8

/* How files and pictures name the animals. Ends with NULL. */
extern const char *const ttt_animal_keywords[];

typedef struct
{
  TttAnimal animal;
  gboolean helper;
  gboolean hidden;
  gint64 stamp;
} TttProfile;

/* The climb against Buddy on one board. */
typedef struct
{
  int step;
  int highest;
  gint64 match;     /* when the last match to be counted started */
  int draws_before; /* 1 if the match before that one was a first draw */
  int draws;        /* 1 if that match was */
  gint64 stamp;
} TttLadder;

typedef struct
{
  TttPlayer *name;
  TttPlayer *became; /* the name that this one gave way to, or NULL */
  gint64 name_stamp; /* of both */
  gint64 played;
  TttProfile profile;
  TttLadder ladders[TTT_N_VARIANTS];
  GHashTable *stars;   /* bests: for each lesson */
  GHashTable *puzzles; /* bests: the day on which each was last missed, or TTT_PUZZLE_FOUND */
} TttPerson;

TttPerson *ttt_person_new (TttPlayer *name);
TttPerson *ttt_person_copy (const TttPerson *self);
void ttt_person_free (TttPerson *self);
/* Takes in whatever @other, another version of the same name, has that is newer or better.
 * Returns whether there was anything. */
gboolean ttt_person_join (TttPerson *self, const TttPerson *other);
void ttt_person_set_names (TttPerson *self, TttPlayer *name, TttPlayer *became);

/* An empty array that owns its TttPersons. */
GPtrArray *ttt_persons_new (void);
/* Joins each of @others to the one of its name in @persons, or adds a copy. Returns whether
 * anything changed. */
gboolean ttt_persons_join (GPtrArray *persons, GPtrArray *others);

/* The face of somebody who has not chosen one: the same on every machine. */
TttAnimal ttt_animal_for_name (TttPlayer *name);
/* The time, or just after @previous where the clock has been set back. */
gint64 ttt_stamp_after (gint64 previous);

/* A table of bests maps ids to numbers that only rise. It is NULL while it is empty. */
gboolean ttt_bests_is_id (const char *id);
int ttt_bests_get (GHashTable *bests, const char *id);
/* Returns whether @number was higher. */
gboolean ttt_bests_raise (GHashTable **bests, const char *id, int number);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TttPerson, ttt_person_free)

G_END_DECLS
