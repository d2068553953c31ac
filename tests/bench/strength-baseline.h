/* The yardstick for Ultimate: textbook UCT on one thread, with uniformly random playouts. It uses
 * the engine's bitboards, and nothing of its search. */

#pragma once

#include "engine/rules/ttt-position.h"

G_BEGIN_DECLS

/* Returns a move, and adds the playouts that it took to @n_playouts. */
int baseline_choose (const TttPosition *position, int think_ms, guint32 seed, gint64 *n_playouts);

G_END_DECLS
