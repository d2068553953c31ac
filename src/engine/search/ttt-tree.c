/* The top of the tree is shared, under one lock. A thread walks down it to a small branch, claims
 * that, and grows it for a while with no lock, since nobody else may enter. It then passes the news
 * back up. So the lock is held for a small part of the time. */

#include "engine/search/ttt-tree.h"

#include <pthread.h>
#include <string.h>

#include "engine/search/ttt-mapping.h"

/* A node with more visits than this belongs to the shared top. */
#define MAX_BRANCH_VISITS 2048
#define NODES_FOR_A_GROWER TTT_TREE_MIN_NODES
#define MAX_MOVES_AHEAD 2

/* Leaving out the nodes with under 1/n of the visits leaves about this many times n. */
#define NODES_FOR_A_SHARE 32

struct _TttTree
{
  TttUltimate board;
  int mover;
  TttNode *nodes;
  guint32 max_nodes;

  /* Not a GMutex, which ThreadSanitizer cannot see. */
  pthread_mutex_t lock;
  pthread_cond_t branch_returned;
  TttNode root;
  guint32 n_nodes;
};

typedef struct
{
  TttNode *path[TTT_MAX_CELLS + 1]; /* from the root to the branch */
  int depth;                        /* of the branch */
  TttUltimate board;
  int mover;
  int budget;
} Claim;

TttTree *
ttt_tree_new (const TttUltimate *board, int mover, guint32 max_nodes)
{
  TttTree *self = g_new0 (TttTree, 1);

  self->board = *board;
  self->mover = mover;
  self->nodes = ttt_mapping_new (max_nodes * sizeof (TttNode));
  self->max_nodes = max_nodes;
  pthread_mutex_init (&self->lock, NULL);
  pthread_cond_init (&self->branch_returned, NULL);

  return self;
}

void
ttt_tree_free (TttTree *self)
{
  ttt_mapping_free (self->nodes, self->max_nodes * sizeof (TttNode));
  pthread_mutex_destroy (&self->lock);
  pthread_cond_destroy (&self->branch_returned);
  g_free (self);
}

static gboolean
find_room (TttTree *self, TttGrower *grower)
{
  if (!ttt_grower_has_room (grower) && self->n_nodes + NODES_FOR_A_GROWER <= self->max_nodes)
    {
      grower->nodes = self->nodes;
      grower->next = self->n_nodes;
      self->n_nodes += NODES_FOR_A_GROWER;
      grower->end = self->n_nodes;
    }

  return ttt_grower_has_room (grower);
}

/* Fails if other threads hold all the branches at the end of the best path. */
static gboolean
claim_branch (TttTree *self, int limit, Claim *claim)
{
  TttNode *node = &self->root;

  claim->board = self->board;
  claim->mover = self->mover;
  claim->depth = 0;

  if (node->claimed)
    return FALSE;

  while (node->visits > MAX_BRANCH_VISITS && node->n_children > 0)
    {
      claim->path[claim->depth++] = node;
      node = ttt_node_select (node, self->nodes);
      if (node == NULL)
        return FALSE;

      ttt_ultimate_play (&claim->board, claim->mover, node->block, node->square);
      claim->mover = !claim->mover;
    }

  claim->path[claim->depth] = node;
  claim->budget = MIN (ttt_node_get_budget (node), limit);
  node->claimed = TRUE;

  /* Counting the visits in advance steers the other threads elsewhere. */
  for (int i = 0; i < claim->depth; i++)
    claim->path[i]->visits += claim->budget;

  return TRUE;
}

static void
return_branch (TttTree *self, const Claim *claim, TttNode branch, int made)
{
  branch.claimed = FALSE;
  *claim->path[claim->depth] = branch;

  for (int i = claim->depth - 1; i >= 0; i--)
    {
      claim->path[i]->visits -= claim->budget - made;
      ttt_node_update (claim->path[i], self->nodes);
    }

  pthread_cond_broadcast (&self->branch_returned);
}

int
ttt_tree_grow (TttTree *self, TttGrower *grower, int limit)
{
  int made = 0;

  pthread_mutex_lock (&self->lock);

  while (made == 0 && self->root.outlook == TTT_OUTLOOK_UNKNOWN && find_room (self, grower))
    {
      Claim claim;
      TttNode branch;

      if (!claim_branch (self, limit, &claim))
        {
          pthread_cond_wait (&self->branch_returned, &self->lock);
          continue;
        }

      /* The others go on reading the branch's own node, so the work is done on a copy. */
      branch = *claim.path[claim.depth];

      pthread_mutex_unlock (&self->lock);
      made = ttt_node_grow (&branch, grower, &claim.board, claim.mover, claim.budget);
      pthread_mutex_lock (&self->lock);

      return_branch (self, &claim, branch, made);
    }

  pthread_mutex_unlock (&self->lock);

  return made;
}

const TttNode *
ttt_tree_get_root (const TttTree *self)
{
  return &self->root;
}

const TttNode *
ttt_tree_get_nodes (const TttTree *self)
{
  return self->nodes;
}

/* Looks for the position of @self at and below @node, which is one of @nodes and stands for @board
 * with @mover to move. */
static const TttNode *
find_position (const TttTree *self,
               const TttNode *nodes,
               const TttNode *node,
               const TttUltimate *board,
               int mover,
               int depth)
{
  const TttNode *found = NULL;

  if (mover == self->mover && memcmp (board, &self->board, sizeof *board) == 0)
    return node;

  for (int i = 0; i < node->n_children && depth < MAX_MOVES_AHEAD && found == NULL; i++)
    {
      const TttNode *child = &nodes[node->first_child + i];
      TttUltimate next = *board;

      ttt_ultimate_play (&next, mover, child->block, child->square);
      found = find_position (self, nodes, child, &next, !mover, depth + 1);
    }

  return found;
}

/* @node is a copy, whose children are still among @source. If they are left behind, it keeps its
 * value and its visits. */
static void
copy_children (TttTree *self, TttNode *node, const TttNode *source, guint32 min_visits)
{
  TttNode *children = &self->nodes[self->n_nodes];

  if (node->visits < min_visits || self->n_nodes + node->n_children > self->max_nodes)
    node->n_children = 0;

  memcpy (children, &source[node->first_child], node->n_children * sizeof (TttNode));
  node->first_child = node->n_children > 0 ? self->n_nodes : 0;
  self->n_nodes += node->n_children;

  for (int i = 0; i < node->n_children; i++)
    if (children[i].n_children > 0)
      copy_children (self, &children[i], source, min_visits);
}

void
ttt_tree_learn_from (TttTree *self, const TttTree *source)
{
  const TttNode *found =
      find_position (self, source->nodes, &source->root, &source->board, source->mover, 0);

  self->root = (TttNode){ 0 };
  self->n_nodes = 0;

  /* A root needs its children, even if it is proved, since one of them is the move to play. */
  if (found == NULL || found->n_children == 0)
    return;

  self->root = *found;
  copy_children (self, &self->root, source->nodes,
                 (guint64) found->visits * NODES_FOR_A_SHARE / self->max_nodes);
}
