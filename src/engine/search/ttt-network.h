/* Judges positions of Ultimate. Private to the engine.
 *
 * A network belongs to one thread. A value lies between -1 for a loss and 1 for a win, and is that
 * of the player to move in the position that is judged, which must be unfinished.
 */

#pragma once

#include "engine/search/ttt-kernel.h"

G_BEGIN_DECLS

typedef struct _TttNetwork TttNetwork;

/* Borrows @weights, which must not change. */
TttNetwork *ttt_network_new (const TttWeights *weights, const TttKernel *kernel);
void ttt_network_free (TttNetwork *self);

float ttt_network_judge (TttNetwork *self, const TttUltimate *board, int mover);

/* The quick way to judge several moves in one block. Prepare with the position before them and the
 * player who will move after them, and then judge the position after each. */
void ttt_network_prepare (TttNetwork *self, const TttUltimate *board, int mover, int block);
float ttt_network_judge_prepared (TttNetwork *self, const TttUltimate *board);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TttNetwork, ttt_network_free)

G_END_DECLS
