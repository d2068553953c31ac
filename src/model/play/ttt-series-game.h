/* The game that counts: match after match of a series, each of them a record.
 *
 * Each person alone, and each pair, has a match of their own. When others take the board it waits,
 * if it is under way. A series between two matches counts as its next, empty one. Call
 * ttt_waiting_want() before asking whose matches there are, and ask again on its `changed`.
 *
 * Read-only properties:
 *   replaced  the TttMatch that a fresh start is about to end, or NULL. It waits, and undo brings
 *             it back, until a person moves.
 *
 * Signals:
 *   continued  people have sat down to the match on the board, which is not a new one
 */

#pragma once

#include "model/play/ttt-game.h"
#include "model/play/ttt-waiting.h"

G_BEGIN_DECLS

#define TTT_TYPE_SERIES_GAME (ttt_series_game_get_type ())
G_DECLARE_FINAL_TYPE (TttSeriesGame, ttt_series_game, TTT, SERIES_GAME, TttGame)

/* Takes @rand. The game has no match until one is begun or resumed. */
TttGame *ttt_series_game_new (GRand *rand, TttPeople *people);

/* Begins a series with the board, players, starter and goal of @choices. That replaces what
 * ttt_series_game_find() gives for its people. */
void ttt_series_game_begin (TttSeriesGame *self, const TttSetup *choices);
/* Begins one like the last, against the computer at @level. */
void ttt_series_game_change_level (TttSeriesGame *self, TttLevel level);
/* Goes on from a copy of @match. */
void ttt_series_game_resume (TttSeriesGame *self, TttMatch *match);

/* Whose matches there are. Any of a person's names will do. */

TttWaiting *ttt_series_game_get_waiting (TttSeriesGame *self);
/* The match under way of @person against @other, or against the computer where that is NULL, be it
 * waiting or on the board. A copy that the caller owns, or NULL. Of several it is the newest in
 * which a person has moved, or else the newest. */
TttMatch *ttt_series_game_find (TttSeriesGame *self, TttPlayer *person, TttPlayer *other);
/* All that are under way with @person in them, as copies in an array that the caller owns. */
GPtrArray *ttt_series_game_list (TttSeriesGame *self, TttPlayer *person);

/* Each of these takes a match that was found or listed. */

/* Puts @match on the board, unless it is there. */
void ttt_series_game_continue (TttSeriesGame *self, TttMatch *match);
/* Ends @match for good, and counts nothing. On the board it leaves an empty one, with no score. */
void ttt_series_game_end (TttSeriesGame *self, TttMatch *match);
/* Puts @match back on the board that it was taken from. What is under way there now waits. */
void ttt_series_game_bring_back (TttSeriesGame *self, TttMatch *match);

TttMatch *ttt_series_game_get_replaced (TttSeriesGame *self);
/* For a launch: the match on the board was begun in place of @match, which waits. */
void ttt_series_game_recall_replaced (TttSeriesGame *self, TttMatch *match);

G_END_DECLS
