/* Textbook UCT for Ultimate, with uniformly random playouts. It uses the engine's bitboards, and
 * nothing of its search. */

#pragma once

#include "engine/rules/ttt-position.h"

G_BEGIN_DECLS

int uct_choose (const TttPosition *position, int n_playouts, GRand *rand);

G_END_DECLS
