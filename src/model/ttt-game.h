/* A match being played, with undo and the hint. Its series says what follows it, and its opponent
 * makes the computer's moves. Practice is a game with no series.
 *
 * Read-only properties, which notify only on a change:
 *   match     the TttMatch on the board
 *   position  its last TttPosition, which changes whenever there is something new to save
 *   over      whether it has ended
 *   can-play  whether a person is to move
 *   can-undo
 *   thinking  whether a reply or a hint is on its way
 *   hint      a TttAdvice, or NULL
 *
 * Signals, each emitted once the properties are up to date:
 *   started                  a new match began; not for a resumed one
 *   moved                    the match gained a move, by a person or the computer
 *   undone                   it lost a person's move, and any reply to that
 *   refused (GError *error)  a move was not played
 *   hinted                   a hint was asked for, and is there
 *   ended                    follows the "moved" that ends the match
 */

#pragma once

#include "engine/coach/ttt-coach.h"
#include "model/ttt-match.h"

G_BEGIN_DECLS

#define TTT_TYPE_GAME (ttt_game_get_type ())
G_DECLARE_FINAL_TYPE (TttGame, ttt_game, TTT, GAME, GObject)

/* Takes @rand. The game has no match until it is started or resumed. */
TttGame *ttt_game_new (GRand *rand);

/* Sets the pause before the computer's reply, and how long a timed search may take. */
void ttt_game_set_pace (TttGame *self, int pause_ms, int think_ms);
/* While paused, the computer neither thinks nor moves. */
void ttt_game_set_paused (TttGame *self, gboolean paused);

/* Begins a series, with the score at nothing. */
void
ttt_game_start (TttGame *self, TttVariant variant, TttPlayer *x, TttPlayer *o, TttStarter starter);
/* Goes on from a copy of @match. */
void ttt_game_resume (TttGame *self, TttMatch *match);
/* Plays on from @step of @match, as the side to move, against Hard. Undo stops at that step. */
void ttt_game_practise (TttGame *self, TttMatch *match, int step);
/* Once the match is over: the next of the series, or in practice another try. Else nothing. */
void ttt_game_play_again (TttGame *self);

/* NULL before the first start. The game changes it: copy it to keep it. */
TttMatch *ttt_game_get_match (TttGame *self);
TttPosition *ttt_game_get_position (TttGame *self);
gboolean ttt_game_is_practice (TttGame *self);
gboolean ttt_game_get_thinking (TttGame *self);

gboolean ttt_game_can_play (TttGame *self);
/* Plays a person's move, or refuses with a TTT_MOVE_ERROR. */
gboolean ttt_game_play (TttGame *self, int cell, GError **error);

gboolean ttt_game_can_undo (TttGame *self);
/* Takes back a person's last move, with the computer's reply to it. Else nothing. */
void ttt_game_undo (TttGame *self);

/* Looks for a hint if a person is to move. It lasts until the match changes. */
void ttt_game_request_hint (TttGame *self);
/* NULL while there is none. */
const TttAdvice *ttt_game_get_hint (TttGame *self);

/* Whether the match just ended makes three wins or losses in a row, with a level to move to. */
gboolean ttt_game_suggest_level (TttGame *self, TttLevel *level);
/* Begins a series against the suggested level, if there is one. */
void ttt_game_accept_level (TttGame *self);

G_END_DECLS
