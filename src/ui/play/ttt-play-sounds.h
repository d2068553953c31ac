/* Gives each event of a game its sound. */

#pragma once

#include "model/play/ttt-game.h"
#include "ui/sound/ttt-sound.h"

G_BEGIN_DECLS

/* It lasts for as long as both do. */
void ttt_play_sounds_connect (TttGame *game, TttSound *sound);

G_END_DECLS
