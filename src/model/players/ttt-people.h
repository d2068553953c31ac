/* The people who play: their faces, their earlier names and their progress.
 *
 * Matches hold names only, each as a TttPlayer. Every function takes any name that a person has
 * had, known or not, and an unknown one has the defaults. For the main thread only.
 *
 * Signals:
 *   changed  anything at all has changed
 *   renamed  ttt_players_resolve() may give a new answer for some name; `changed` follows
 *   wanted   somebody is about to list the players, so those of the history are needed
 */

#pragma once

#include <gio/gio.h>

#include "model/players/ttt-person.h"
#include "model/ttt-match.h"

G_BEGIN_DECLS

#define TTT_TYPE_PLAYERS (ttt_players_get_type ())
G_DECLARE_FINAL_TYPE (TttPlayers, ttt_players, TTT, PLAYERS, GObject)

TttPlayers *ttt_players_new (void);
/* Takes in whatever the TttPersons of @persons have that is newer or better. */
void ttt_players_join (TttPlayers *self, GPtrArray *persons);
/* A TttPerson for each name, in an array that the caller owns and may hand to another thread. */
GPtrArray *ttt_players_copy_persons (TttPlayers *self);

/* Who is who */

/* @player under their name of today, borrowed until the next change. The computer and an unknown
 * person are returned as they are. */
TttPlayer *ttt_players_resolve (TttPlayers *self, TttPlayer *player);
/* A copy of @match under today's names, for wording it; owned by the caller. Two names that are
 * now one player stay as they were. */
TttMatch *ttt_players_resolve_match (TttPlayers *self, TttMatch *match);
gboolean ttt_players_knows (TttPlayers *self, TttPlayer *person);
/* The known player whose name, or earlier name, reads like @typed; borrowed, or NULL. */
TttPlayer *ttt_players_recognise (TttPlayers *self, TttPlayer *typed);
/* The other names that @person has had, each a TttPlayer, in an array that the caller owns. */
GPtrArray *ttt_players_get_earlier_names (TttPlayers *self, TttPlayer *person);
/* A TttPlayer for each person who is not hidden, the latest to play first, in a list that the
 * caller owns and that does not follow later changes. */
GListModel *ttt_players_list (TttPlayers *self);
/* Emits `wanted`. */
void ttt_players_want_everyone (TttPlayers *self);

/* Notes that the people in @match are playing, which brings back one who was hidden. */
void ttt_players_meet (TttPlayers *self, TttMatch *match);
/* Makes a player of everyone in @setups, the TttSetups of the history. Whoever is hidden stays
 * so, and being told twice changes nothing. */
void ttt_players_meet_all (TttPlayers *self, GPtrArray *setups);
/* Makes a player of somebody who has yet to play, and puts them first in the list. */
void ttt_players_add (TttPlayers *self, TttPlayer *person, TttAnimal animal);

/* What a person has chosen. TttPlayersEdit changes names and faces, and hides people. */

TttAnimal ttt_players_get_animal (TttPlayers *self, TttPlayer *person);
/* The animal that the fewest listed players have, and not @taken; -1 leaves none out. */
TttAnimal ttt_players_suggest_animal (TttPlayers *self, int taken);
/* How many of the listed players have this face. */
int ttt_players_count_animal (TttPlayers *self, TttAnimal animal);
/* FALSE for the computer. */
gboolean ttt_players_get_helper (TttPlayers *self, TttPlayer *player);
void ttt_players_set_helper (TttPlayers *self, TttPlayer *person, gboolean helper);
gboolean ttt_players_get_hidden (TttPlayers *self, TttPlayer *person);

/* Progress against Buddy */

/* The step for the next match, and the highest ever reached: both from 1 to TTT_LADDER_TOP. */
int ttt_players_get_step (TttPlayers *self, TttPlayer *person, TttVariant variant);
int ttt_players_get_highest_step (TttPlayers *self, TttPlayer *person, TttVariant variant);
/* Counts a finished @match between a person and Buddy at @step, and returns the step that follows:
 * one up for a win, one down for a loss or a second draw in a row. Counting the same match again
 * gives the same step, so nobody climbs twice. */
int ttt_players_count_buddy_match (TttPlayers *self, TttMatch *match, int step);

/* Progress in Learn. A lesson or a puzzle is named by up to TTT_MAX_ID_LENGTH of a-z, 0-9 and "-".
 */

/* From 0 to 3. */
int ttt_players_get_stars (TttPlayers *self, TttPlayer *person, const char *lesson);
/* Keeps the best. */
void ttt_players_award_stars (TttPlayers *self, TttPlayer *person, const char *lesson, int stars);

/* Whether to offer a puzzle on @today, a Julian day of GDate: one that was never tried, or that
 * was missed on an earlier day. */
gboolean
ttt_players_is_puzzle_due (TttPlayers *self, TttPlayer *person, const char *puzzle, int today);
/* A puzzle that was @found at once is never due again. */
void ttt_players_note_puzzle (TttPlayers *self,
                              TttPlayer *person,
                              const char *puzzle,
                              gboolean found,
                              int today);

G_END_DECLS
