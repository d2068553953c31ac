/* A feat is a move whose merit a child can see. @cell is a legal move, and neither question
 * searches. */

#pragma once

#include "engine/rules/ttt-position.h"

G_BEGIN_DECLS

/* Whether @cell is the only square where the opponent would win the match. */
gboolean ttt_feat_is_block (const TttPosition *position, int cell);
/* Whether it makes two ways to win, on a grid. */
gboolean ttt_feat_is_two_ways (const TttPosition *position, int cell);

G_END_DECLS
