/* A running copy of the game with its board, joined to the store as the application joins them.
 * A pair is two letters, which are its people's names: "AB". */

#pragma once

#include "fixtures.h"
#include "model/play/ttt-series-game.h"

typedef struct
{
  TttStore *store;
  TttPeople *people;
  TttGame *game;
} Sitting;

Sitting *sitting_launch (const char *folder);
void sitting_quit (Sitting *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Sitting, sitting_quit)

/* Reads the waiting matches, as New Game does when it opens. */
void sitting_look (Sitting *self);
/* These two look first. A series is first to 3, and takes turns. */
void sitting_start (Sitting *self, const char *pair);
void sitting_continue (Sitting *self, const char *pair);
/* A digit for each cell. */
void sitting_play (Sitting *self, const char *moves);

/* Every match under way, as in "AB 1-0 2, CD 0-0 1": its pair, its score and its number of moves.
 * Looks first. Lasts until the end of the test. */
const char *sitting_list (Sitting *self);
