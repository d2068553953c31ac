/* Keeps a game's waiting matches in the store's folder. */

#pragma once

#include "model/play/ttt-series-game.h"
#include "storage/ttt-store.h"

G_BEGIN_DECLS

/* Call once the stored match, if there is one, is on the board. The waiting matches are read only
 * when they are wanted. */
void ttt_waiting_files_attach (TttStore *store, TttSeriesGame *game);

G_END_DECLS
