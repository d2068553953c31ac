/* What is remembered under one name. A renamed or merged player is several of these, which
 * TttPeople reads as one.
 *
 * Two copies of the game may change the same person, so any two versions can be joined, value by
 * value. Whatever can change either way has a stamp of its own, and the later one wins.
 */

#pragma once

#include "model/players/ttt-gains.h"
#include "model/ttt-player.h"

G_BEGIN_DECLS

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

/* What a person can choose. A row in ttt_preference_kinds is all that it takes for one to be
 * stored, joined, carried to a new name and undone. */
typedef enum
{
  TTT_PREFERENCE_FACE, /* a TttAnimal */
  TTT_PREFERENCE_HELPER,
  TTT_PREFERENCE_HIDDEN,
  TTT_PREFERENCE_REMOVED,
  TTT_PREFERENCE_HAT, /* 0 for whichever is the newest, or else 1 more than a TttHat */
  /* How they play alone, each 0 until it is chosen. */
  TTT_PREFERENCE_OPPONENT,
  TTT_PREFERENCE_BOARD,
  TTT_PREFERENCE_MARK,
  TTT_PREFERENCE_STARTER,
  TTT_N_PREFERENCES,
} TttPreference;

typedef struct
{
  const char *key;             /* in the file */
  const char *const *keywords; /* for each value, or NULL for a boolean; "" is not written */
} TttPreferenceKind;

extern const TttPreferenceKind ttt_preference_kinds[TTT_N_PREFERENCES];

typedef struct
{
  int value;
  gint64 stamp; /* TTT_STAMP_NEVER for a default, which therefore never beats a choice */
} TttChosen;

/* How a name gave way to another. */
typedef enum
{
  TTT_LINK_UNKNOWN, /* version 1 of the file did not say */
  TTT_LINK_RENAMED, /* one person took a new name */
  TTT_LINK_MERGED,  /* two players were made one */
} TttLink;

extern const char *const ttt_link_keywords[];

/* When a grown-up last made a player start again. Undoing that puts the times back. */
typedef struct
{
  gint64 progress; /* by a reset or a removal */
  gint64 player;   /* by a removal */
  gint64 stamp;    /* of both */
} TttRestart;

typedef struct
{
  TttPlayer *name;
  TttPlayer *became; /* the name that this one gave way to, or NULL */
  TttLink link;
  gint64 name_stamp; /* of all three */
  gint64 added;      /* TTT_STAMP_NEVER for a name that was only found in a match */
  gint64 played;
  TttRestart restart;
  TttChosen choices[TTT_N_PREFERENCES];
  TttGains progress;
} TttPerson;

TttPerson *ttt_person_new (TttPlayer *name);
TttPerson *ttt_person_copy (const TttPerson *self);
void ttt_person_free (TttPerson *self);

/* Takes in whatever @other, another version of the same name, has that is newer or better, and
 * returns whether there was anything. Where two choices tie, as defaults do, the stored one stays:
 * the player has seen it before. */
gboolean ttt_person_join (TttPerson *self, const TttPerson *other, gboolean other_is_stored);

/* @became may be NULL. */
void ttt_person_set_became (TttPerson *self, TttPlayer *became, TttLink link);
void ttt_person_set_restart (TttPerson *self, gint64 progress, gint64 player);
/* Returns whether that was a change. Keeping a value is not choosing it. */
gboolean ttt_person_choose (TttPerson *self, TttPreference which, int value);
gboolean ttt_person_choose_hat (TttPerson *self, TttHat hat);
/* The one to wear, of the hats up to @newest. */
TttHat ttt_person_get_hat (const TttPerson *self, TttHat newest);

/* The face of somebody who has not chosen one: the same on every machine. */
TttAnimal ttt_animal_for_name (TttPlayer *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TttPerson, ttt_person_free)

G_END_DECLS
