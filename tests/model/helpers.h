/* Shorthand for the model's tests. Moves are written "11 22": a row and a column each. */

#pragma once

#include "model/play/ttt-series-game.h"

/* "easy", "medium", "hard" and "buddy" are the computer; any other name is a person. */
TttPlayer *make_player (const char *name);
void play_moves (TttMatch *match, const char *moves);
/* X goes first. */
TttMatch *make_match (TttVariant variant, const char *x, const char *o, const char *moves);

/* A game with no pauses, a seeded coin and players of its own. */
TttGame *make_game (void);
/* Runs the main context until the computer has replied. */
void settle (TttGame *game);

/* Takes @actual. */
#define assert_phrase(actual, expected)                                                            \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *phrase = (actual);                                                            \
    g_assert_cmpstr (phrase, ==, (expected));                                                      \
  }                                                                                                \
  G_STMT_END
