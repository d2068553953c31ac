/* The nodes of Ultimate's search tree, and how one thread grows them. Private to the engine. */

#pragma once

#include "engine/rules/ttt-types.h"
#include "engine/search/ttt-network.h"
#include "engine/search/ttt-outlook.h"

G_BEGIN_DECLS

/* A move, and the position after it, as the player who made it sees them. */
typedef struct
{
  float value;         /* from -1 for a loss to 1 for a win */
  guint32 visits;      /* the expansions made at and below it */
  guint32 first_child; /* the children lie side by side */
  guint8 n_children;
  guint8 distance; /* of a proved win or loss, in the winner's moves */
  guint8 block : 4;
  guint8 square : 4;
  guint8 outlook : 2;
  guint8 claimed : 1; /* by a thread, with all that lies below it */
} TttNode;

/* What one thread needs to grow nodes. */
typedef struct
{
  TttNetwork *network;
  TttNode *nodes;     /* all those of the tree */
  guint32 next;       /* this thread may use the nodes from here... */
  guint32 end;        /* ...to here */
  gint64 n_positions; /* that the network has judged */
} TttGrower;

static inline gboolean
ttt_grower_has_room (const TttGrower *self)
{
  return self->next + TTT_MAX_CELLS <= self->end;
}

/* Makes up to @budget expansions at and below @node, and returns how many. It stops early for a
 * proof, or for want of room. @board is the position at @node, with @mover to move. */
int
ttt_node_grow (TttNode *node, TttGrower *grower, const TttUltimate *board, int mover, int budget);

/* How many expansions @node is given each time that it is chosen. */
int ttt_node_get_budget (const TttNode *node);
/* The child to search next, or NULL if all are proved or claimed. */
TttNode *ttt_node_select (const TttNode *node, TttNode *nodes);
/* Works out the value and the outlook from those of the children. */
void ttt_node_update (TttNode *node, const TttNode *nodes);
/* The child to play. */
const TttNode *ttt_node_get_best (const TttNode *node, const TttNode *nodes);

G_END_DECLS
