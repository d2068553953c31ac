/* A match being played, with undo and redo. Its series says what follows it, its opponent makes the
 * computer's moves, and its adviser has the hint and the Helper. Practice is a game with no series.
 *
 * Read-only properties, which notify only on a change:
 *   match     the TttMatch on the board
 *   position  its last TttPosition, which changes whenever there is something new to save
 *   shown     a copy of the match under the players' names of today
 *   over      whether it has ended
 *   dead      whether it goes on, though nobody can win
 *   thinking  whether the computer's reply is on its way
 *   can-play  whether a person is to move
 *   can-undo, can-redo
 *
 * Signals, each emitted once the properties are up to date:
 *   started                  a new match began; not for a resumed one
 *   moved                    the match gained a move, by a person or the computer
 *   undone                   it lost a person's move, and any reply to that
 *   redone                   it has them back
 *   refused (GError *error)  a move cannot be played
 *   ended                    follows the "moved" that ends the match
 *   climbed                  follows the "ended" that earns a new star against Buddy
 */

#pragma once

#include "model/play/ttt-adviser.h"
#include "model/players/ttt-people.h"

G_BEGIN_DECLS

#define TTT_TYPE_GAME (ttt_game_get_type ())
G_DECLARE_FINAL_TYPE (TttGame, ttt_game, TTT, GAME, GObject)

/* Takes @rand. The game has no match until one is begun or resumed. */
TttGame *ttt_game_new_series (GRand *rand, TttPeople *people);
/* Takes @rand, and begins with ttt_practice_new_match() of the rest. Undo stops there. */
TttGame *
ttt_game_new_practice (GRand *rand, TttPeople *people, TttMatch *match, int step, TttSide side);

/* Sets the pause before the computer's reply, and how long a timed search may take. */
void ttt_game_set_pace (TttGame *self, int pause_ms, int think_ms);
/* While paused, the computer neither thinks nor moves. */
void ttt_game_set_paused (TttGame *self, gboolean paused);

/* Begins a series with the board, players, starter and goal of @choices. */
void ttt_game_begin (TttGame *self, const TttSetup *choices);
/* Begins one like the last, against the computer at @level. */
void ttt_game_change_level (TttGame *self, TttLevel level);
/* Goes on from a copy of @match. */
void ttt_game_resume (TttGame *self, TttMatch *match);
/* Once the match is over: the next of the series, or in practice another try. Else nothing. */
void ttt_game_play_again (TttGame *self);

/* NULL before the first match. The game changes it: copy it to keep it. */
TttMatch *ttt_game_get_match (TttGame *self);
TttMatch *ttt_game_get_shown (TttGame *self);
TttPosition *ttt_game_get_position (TttGame *self);
TttPeople *ttt_game_get_people (TttGame *self);
TttAdviser *ttt_game_get_adviser (TttGame *self);
gboolean ttt_game_is_practice (TttGame *self);
gboolean ttt_game_is_dead (TttGame *self);
gboolean ttt_game_get_thinking (TttGame *self);
gboolean ttt_game_can_play (TttGame *self);
gboolean ttt_game_can_undo (TttGame *self);

/* Plays a person's move, unless it is refused with a TTT_MOVE_ERROR or their Helper holds it. */
gboolean ttt_game_play (TttGame *self, int cell, GError **error);

/* Each of these does nothing where it cannot be done. */

/* Takes back a person's last move, with the computer's reply to it. */
void ttt_game_undo (TttGame *self);
/* Brings back what the last undo took, until a new move is made. */
void ttt_game_redo (TttGame *self);
/* Plays the rest of a dead match out, quickly. */
void ttt_game_finish (TttGame *self);

G_END_DECLS
