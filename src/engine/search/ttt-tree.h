/* One thread's Monte Carlo search tree for Ultimate. Private to the engine. */

#pragma once

#include "engine/rules/ttt-position.h"
#include "engine/rules/ttt-ultimate.h"
#include "engine/search/ttt-outlook.h"

G_BEGIN_DECLS

typedef struct _TttTree TttTree;

/* What is known of one move, from the mover's side. */
typedef struct
{
  TttOutlook outlook; /* unknown unless proved */
  double visits;
  double score; /* summed over the visits */
} TttMoveTally;

/* @board must be unfinished. The nodes live in @memory, which is borrowed, need not be cleared,
 * and holds at least 4 KiB. When it is full the tree stops growing, but goes on learning. */
TttTree *
ttt_tree_new (const TttUltimate *board, int player, gpointer memory, gsize size, guint32 seed);
void ttt_tree_free (TttTree *self);

/* Runs up to @n_playouts, and returns how many. There are none to run once it is solved. */
int ttt_tree_grow (TttTree *self, int n_playouts);
gboolean ttt_tree_is_solved (const TttTree *self);

/* Adds what the tree knows of each legal move to @tallies, which is indexed by cell. */
void ttt_tree_add_tallies (const TttTree *self, TttMoveTally tallies[TTT_MAX_CELLS]);

G_END_DECLS
