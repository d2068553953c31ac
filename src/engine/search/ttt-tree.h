/* A search tree for Ultimate, which several threads can grow together. Private to the engine. */

#pragma once

#include "engine/search/ttt-node.h"

G_BEGIN_DECLS

#define TTT_TREE_MIN_NODES 4096

typedef struct _TttTree TttTree;

/* @board must be unfinished. Only the nodes that come into use take up memory. */
TttTree *ttt_tree_new (const TttUltimate *board, int mover, guint32 max_nodes);
void ttt_tree_free (TttTree *self);

/* Any number of threads may call this at once, each with a grower of its own, which starts with
 * nothing but a network. It makes a few expansions, at most @limit, and returns how many. That is
 * none only if the tree is solved or full. */
int ttt_tree_grow (TttTree *self, TttGrower *grower, int limit);

/* The rest are for when nobody is growing the tree. */

/* The root's move is the one before the position, so its value is the waiting player's. */
const TttNode *ttt_tree_get_root (const TttTree *self);
const TttNode *ttt_tree_get_nodes (const TttTree *self);

/* Replaces all that @self knows with the most searched part of what @source knows of its position,
 * if that is at most two moves on from the position of @source. Growers must then start afresh. */
void ttt_tree_learn_from (TttTree *self, const TttTree *source);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TttTree, ttt_tree_free)

G_END_DECLS
