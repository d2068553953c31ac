/* A dead match is one that nobody can win, even with the opponent's help. */

#pragma once

#include "engine/rules/ttt-position.h"

G_BEGIN_DECLS

/* Whether the match goes on, and every way of playing it out is a draw. Once TRUE, it stays so
 * until the last move.
 *
 * It is exact on the grids. On Ultimate it gives up after a few milliseconds' work and answers
 * FALSE, so it may be a move late, but never calls a live match dead. */
gboolean ttt_position_is_dead (const TttPosition *position);

G_END_DECLS
