/* Matches of Ultimate between the levels, and against plain UCT. They are bounded by work, so no
 * other load on the machine changes a result. */

#pragma once

#include "engine/search/ttt-computer.h"

G_BEGIN_DECLS

/* UCT if it has playouts, and otherwise a level. */
typedef struct
{
  TttLevel level;
  int n_expansions; /* for a move of Hard */
  int n_playouts;
} Contestant;

/* The first contestant's results. */
typedef struct
{
  int won;
  int drawn;
  int lost;
  double score;      /* in per cent, with a draw as half */
  double margin;     /* half the width of the score's 95% interval */
  double mean_ms[2]; /* of CPU time for a move, by contestant */
} Standing;

/* Each opening is two random moves, and is played from both sides. */
Standing play_pairing (Contestant first, Contestant second, int n_openings, guint32 seed);

G_END_DECLS
