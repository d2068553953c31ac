/* What the application makes once, and lends to its window for as long as that is open. */

#pragma once

#include "model/awards/ttt-awards.h"
#include "model/play/ttt-game.h"
#include "model/players/ttt-people.h"
#include "storage/ttt-store.h"
#include "ui/sound/ttt-sound.h"

G_BEGIN_DECLS

typedef struct
{
  GSettings *settings;
  TttSound *sound;
  GAppLaunchContext *launcher; /* for other programs, which get the user's own variables */
  TttStore *store;
  TttPeople *people;
  TttGame *game;
  TttAwards *awards;
} TttContext;

G_END_DECLS
