/* Shorthand for the model's tests. Moves are written "11 22": a row and a column each. */

#pragma once

#include "model/ttt-match.h"

/* "easy", "medium" and "hard" are the computer; any other name is a person. */
TttPlayer *make_player (const char *name);
/* X goes first. */
TttMatch *make_match (TttVariant variant, const char *x, const char *o, const char *moves);

/* Takes @actual. */
#define assert_phrase(actual, expected)                                                            \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *phrase = (actual);                                                            \
    g_assert_cmpstr (phrase, ==, (expected));                                                      \
  }                                                                                                \
  G_STMT_END
