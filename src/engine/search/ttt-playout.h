/* Plays Ultimate matches to their end, fast and half sensibly. Private to the engine. */

#pragma once

#include "engine/rules/ttt-ultimate.h"

G_BEGIN_DECLS

/* One thread's dice. */
typedef struct
{
  guint64 random;
  guint8 sizes[TTT_ALL_NINE + 1];      /* by set */
  guint8 members[TTT_ALL_NINE + 1][9]; /* by set, in order */
} TttPlayout;

void ttt_playout_init (TttPlayout *self, guint32 seed);

/* Returns the score of @player, who is to move: 1 for a win, 0.5 for a draw, 0 for a loss. */
float ttt_playout_run (TttPlayout *self, const TttUltimate *start, int player);

G_END_DECLS
