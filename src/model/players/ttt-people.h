/* The people who play: their faces, their earlier names and their progress.
 *
 * Matches hold names only, each as a TttPlayer. Every function takes any name that a person has
 * had, known or not, and an unknown one has the defaults. For the main thread only.
 *
 * Properties:
 *   solo  who is playing alone: a TttPlayer under today's name, or NULL until somebody is chosen
 *
 * Signals:
 *   changed  anything at all has changed
 *   edited   it was changed here, not by a join, and so needs saving; `changed` follows
 *   renamed  ttt_people_resolve() may give a new answer for some name; `changed` follows
 *   wanted   somebody is about to list the players, so those of the history are needed
 */

#pragma once

#include <gio/gio.h>

#include "model/players/ttt-roster.h"
#include "model/ttt-match.h"

G_BEGIN_DECLS

/* So many faces can be known by their places. */
#define TTT_FEW_PLAYERS 6

#define TTT_TYPE_PEOPLE (ttt_people_get_type ())
G_DECLARE_FINAL_TYPE (TttPeople, ttt_people, TTT, PEOPLE, GObject)

TttPeople *ttt_people_new (void);
/* Takes in whatever @stored has that is newer or better. */
void ttt_people_join (TttPeople *self, const TttRoster *stored);
/* Owned by the caller. */
TttRoster *ttt_people_copy_roster (TttPeople *self);

/* Who is who */

/* @player under their name of today, borrowed until the next change. The computer and an unknown
 * person are returned as they are. */
TttPlayer *ttt_people_resolve (TttPeople *self, TttPlayer *player);
/* A copy of @match under today's names, for wording it; owned by the caller. Two names that are
 * now one player stay as they were. */
TttMatch *ttt_people_resolve_match (TttPeople *self, TttMatch *match);
gboolean ttt_people_knows (TttPeople *self, TttPlayer *person);
/* The known player whose name, or earlier name, reads like @typed; borrowed, or NULL. */
TttPlayer *ttt_people_recognise (TttPeople *self, TttPlayer *typed);
/* Whether ttt_people_recognise() finds somebody by a name that they no longer go by. */
gboolean ttt_people_is_earlier_name (TttPeople *self, TttPlayer *typed);
/* The other names that @person has had, each a TttPlayer, in an array that the caller owns. */
GPtrArray *ttt_people_get_earlier_names (TttPeople *self, TttPlayer *person);
/* A TttPlayer for each person who is not hidden, in a list that the caller owns and that does not
 * follow later changes. Up to TTT_FEW_PLAYERS keep their places; of more, the latest come first. */
GListModel *ttt_people_list (TttPeople *self);
/* The same, followed by those who are hidden. */
GListModel *ttt_people_list_with_hidden (TttPeople *self);
/* Emits `wanted`. */
void ttt_people_want_everyone (TttPeople *self);

/* Borrowed until the next change, or NULL. */
TttPlayer *ttt_people_get_solo (TttPeople *self);
/* Choosing a stranger does not make a player of them. */
void ttt_people_set_solo (TttPeople *self, TttPlayer *person);
/* Who takes a removed player's place: whoever plays alone, or the first in the list, or Player 1.
 * Owned by the caller. */
TttPlayer *ttt_people_dup_stand_in (TttPeople *self);

/* Notes that the people in @match are playing, which brings back one who was hidden. */
void ttt_people_meet (TttPeople *self, TttMatch *match);
/* Makes a player of everyone in @setups, the TttSetups of the history. Whoever is hidden stays
 * so, and being told twice changes nothing. */
void ttt_people_meet_all (TttPeople *self, GPtrArray *setups);
/* The same for one @match, such as the one that was left on the board. */
void ttt_people_meet_again (TttPeople *self, TttMatch *match);
/* Makes a player of somebody who has yet to play, or who was removed. Should they turn out to be
 * stored already, they keep the face that they had. */
void ttt_people_add (TttPeople *self, TttPlayer *person, TttAnimal animal);

/* After a reset or a removal, in this copy of the game or another. TttPeopleEdit makes those. */

/* Such a name is nobody's, until it is added or plays again. */
gboolean ttt_people_is_removed (TttPeople *self, TttPlayer *name);
/* FALSE for a match that began before the progress of @name, as the match has it, was emptied. */
gboolean ttt_people_counts_match (TttPeople *self, TttPlayer *name, const TttSetup *setup);
/* When a match of these players starts: now, unless that would make it one from before a reset.
 * Owned by the caller. */
GDateTime *ttt_people_date_new_match (TttPeople *self, const TttSetup *setup);
/* Whether a match must leave the board, and may not wait. */
gboolean ttt_people_has_ended_match (TttPeople *self, const TttSetup *setup);
/* Whether a finished match is a removed player's against the computer, and must go with them. */
gboolean ttt_people_has_removed_match (TttPeople *self, const TttSetup *setup);

/* What a person has chosen. TttPeopleEdit changes names and faces, and hides people. */

TttAnimal ttt_people_get_animal (TttPeople *self, TttPlayer *person);
/* The face of somebody who is not known, as in a match from a file. It differs from @rival's. */
TttAnimal ttt_people_get_stranger_animal (TttPeople *self, TttPlayer *stranger, TttPlayer *rival);
/* The animal that the fewest listed players have, and not @taken; -1 leaves none out. */
TttAnimal ttt_people_suggest_animal (TttPeople *self, int taken);
/* How many of the listed players have this face. */
int ttt_people_count_animal (TttPeople *self, TttAnimal animal);
/* FALSE for the computer. */
gboolean ttt_people_get_helper (TttPeople *self, TttPlayer *player);
void ttt_people_set_helper (TttPeople *self, TttPlayer *person, gboolean helper);
gboolean ttt_people_get_hidden (TttPeople *self, TttPlayer *person);

/* How a person plays alone */

typedef struct
{
  TttLevel level;
  TttVariant variant;
  TttSide side;
  TttStarter starter; /* never the loser */
} TttSoloSetup;

/* What a new player starts with. */
#define TTT_FIRST_SOLO_SETUP                                                                       \
  ((TttSoloSetup){ TTT_LEVEL_BUDDY, TTT_VARIANT_CLASSIC, TTT_SIDE_X, TTT_STARTER_COIN })

/* Leaves @setup alone, and returns FALSE, for somebody who has none of their own yet. */
gboolean ttt_people_get_solo_setup (TttPeople *self, TttPlayer *person, TttSoloSetup *setup);
void ttt_people_set_solo_setup (TttPeople *self, TttPlayer *person, TttSoloSetup setup);
/* Gives @setup to every listed player who has none. */
void ttt_people_offer_solo_setup (TttPeople *self, TttSoloSetup setup);

/* Whether @person, who may be NULL, is Player 1 or Player 2, and either plays alone or played last.
 * A newcomer who takes their seat is then likely to be the same child. */
gboolean ttt_people_is_unnamed_at_play (TttPeople *self, TttPlayer *person);
/* Whether there is a star or a sticker to show. */
gboolean ttt_people_has_progress (TttPeople *self, TttPlayer *person);
/* Gives @person all that @model has earned, which @model keeps. If they have one animal, @model
 * gets another, since a child knows their own by it. */
void ttt_people_copy_progress (TttPeople *self, TttPlayer *model, TttPlayer *person);

/* Progress against Buddy */

/* The step for the next match, and the highest ever reached: both from 1 to TTT_BUDDY_LAST_STEP. */
int ttt_people_get_step (TttPeople *self, TttPlayer *person, TttVariant variant);
int ttt_people_get_highest_step (TttPeople *self, TttPlayer *person, TttVariant variant);
/* Counts a @match between a person and Buddy at @step, and returns the person's step: at least one
 * above @step after a win, and one lower than it was after a loss or a second draw in a row. An
 * unfinished match counts as lost. Counting the last match again changes no step. */
int ttt_people_count_buddy_match (TttPeople *self, TttMatch *match, int step);
/* Whether @match started after the last that was counted for its person. */
gboolean ttt_people_missed_buddy_match (TttPeople *self, TttMatch *match);

/* Progress in Learn. A lesson or a puzzle is named by up to TTT_MAX_ID_LENGTH of a-z, 0-9 and "-".
 */

/* From 0 to 3. */
int ttt_people_get_stars (TttPeople *self, TttPlayer *person, const char *lesson);
/* Keeps the best. */
void ttt_people_award_stars (TttPeople *self, TttPlayer *person, const char *lesson, int stars);

/* Whether to offer a puzzle on @today, a Julian day of GDate: one that was never tried, or that
 * was missed on an earlier day. */
gboolean
ttt_people_is_puzzle_due (TttPeople *self, TttPlayer *person, const char *puzzle, int today);
/* A puzzle that was @found at once is never due again. */
void ttt_people_note_puzzle (TttPeople *self,
                             TttPlayer *person,
                             const char *puzzle,
                             gboolean found,
                             int today);

G_END_DECLS
