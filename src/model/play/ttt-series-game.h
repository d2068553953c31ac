/* The game that counts: match after match of a series, each of them a record. */

#pragma once

#include "model/play/ttt-game.h"

G_BEGIN_DECLS

#define TTT_TYPE_SERIES_GAME (ttt_series_game_get_type ())
G_DECLARE_FINAL_TYPE (TttSeriesGame, ttt_series_game, TTT, SERIES_GAME, TttGame)

/* Takes @rand. The game has no match until one is begun or resumed. */
TttGame *ttt_series_game_new (GRand *rand, TttPeople *people);

/* Begins a series with the board, players, starter and goal of @choices. */
void ttt_series_game_begin (TttSeriesGame *self, const TttSetup *choices);
/* Begins one like the last, against the computer at @level. */
void ttt_series_game_change_level (TttSeriesGame *self, TttLevel level);
/* Goes on from a copy of @match. */
void ttt_series_game_resume (TttSeriesGame *self, TttMatch *match);

G_END_DECLS
