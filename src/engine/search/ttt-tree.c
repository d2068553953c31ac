#include "engine/search/ttt-tree.h"

#include <math.h>

#include "engine/search/ttt-playout.h"

/* Tuned by self-play. */
#define EXPLORATION 0.5f
#define VISITS_BEFORE_EXPANDING 2
#define PRIOR_VISITS 4
#define PRIOR_CAPTURE 0.2f
#define PRIOR_FREE_MOVE 0.2f
#define PRIOR_GIFT 0.1f

/* A move, and the position after it. The score and outlook are those of the player who made it. */
typedef struct
{
  float mean;
  guint32 visits;
  guint32 first_child; /* the children lie side by side */
  guint8 n_children;
  guint8 block;
  guint8 square;
  guint8 outlook;
} Node;

struct _TttTree
{
  TttUltimate board;
  int player;
  Node *nodes; /* the root comes first */
  gsize n_nodes;
  gsize max_nodes;
  TttPlayout playout;
};

static float
score_of (TttOutlook outlook)
{
  if (outlook == TTT_OUTLOOK_DRAW)
    return 0.5f;

  return outlook == TTT_OUTLOOK_WIN ? 1.0f : 0.0f;
}

/* Proves the move if that takes only a glance. Otherwise a guess at its worth stands in for its
 * first few playouts. */
static Node
make_node (const TttUltimate *board, int player, int block, int square)
{
  Node node = { .block = block, .square = square, .mean = 0.5f };
  TttUltimate next = *board;

  ttt_ultimate_play (&next, player, block, square);

  if (next.open == 0)
    node.outlook = ttt_ultimate_has_won (&next, player) ? TTT_OUTLOOK_WIN : TTT_OUTLOOK_DRAW;
  else if (ttt_ultimate_can_win (&next, !player))
    node.outlook = TTT_OUTLOOK_LOSS;
  else
    node.visits = PRIOR_VISITS;

  if (next.won[player] != board->won[player])
    node.mean += PRIOR_CAPTURE;

  if (!(next.open >> square & 1))
    node.mean -= PRIOR_FREE_MOVE;
  else if (ttt_ultimate_get_captures (&next, !player, square) != 0)
    node.mean -= PRIOR_GIFT;

  return node;
}

/* One winning reply proves a move lost. Anything else takes a proof of every reply. */
static void
try_to_prove (const TttTree *self, Node *node)
{
  const Node *children = &self->nodes[node->first_child];
  TttOutlook best = TTT_OUTLOOK_UNKNOWN;
  gboolean all_proved = TRUE;

  for (int i = 0; i < node->n_children; i++)
    {
      best = MAX (best, (TttOutlook) children[i].outlook);
      all_proved &= children[i].outlook != TTT_OUTLOOK_UNKNOWN;
    }

  if (all_proved || best == TTT_OUTLOOK_WIN)
    node->outlook = ttt_outlook_reverse (best);
}

static void
expand (TttTree *self, Node *node, const TttUltimate *board, int player)
{
  node->first_child = self->n_nodes;

  for (guint blocks = board->playable; blocks != 0; blocks &= blocks - 1)
    {
      int block = __builtin_ctz (blocks);

      for (guint empty = ttt_ultimate_get_empty (board, block); empty != 0; empty &= empty - 1)
        self->nodes[self->n_nodes++] = make_node (board, player, block, __builtin_ctz (empty));
    }

  node->n_children = self->n_nodes - node->first_child;
  try_to_prove (self, node);
}

/* The unproved child with the highest upper confidence bound. An unproved node always has one. */
static Node *
select_child (const TttTree *self, const Node *node, gboolean *can_draw)
{
  Node *children = &self->nodes[node->first_child];
  float spread = EXPLORATION * EXPLORATION * logf ((float) node->visits);
  float best_bound = -1.0f;
  int best = 0;

  *can_draw = FALSE;

  for (int i = 0; i < node->n_children; i++)
    {
      float bound;

      if (children[i].outlook != TTT_OUTLOOK_UNKNOWN)
        {
          *can_draw |= children[i].outlook == TTT_OUTLOOK_DRAW;
          continue;
        }

      bound = children[i].mean + sqrtf (spread / (float) children[i].visits);
      best = bound > best_bound ? i : best;
      best_bound = MAX (bound, best_bound);
    }

  return &children[best];
}

/* Runs one playout through the unproved @node, and returns the score of the player who moved into
 * it. @board is the position there, with @player to move, and is used up. */
static float
visit (TttTree *self, Node *node, TttUltimate *board, int player)
{
  float score;

  if (node->n_children == 0 && node->visits >= PRIOR_VISITS + VISITS_BEFORE_EXPANDING &&
      self->n_nodes + TTT_MAX_CELLS <= self->max_nodes)
    expand (self, node, board, player);

  if (node->outlook != TTT_OUTLOOK_UNKNOWN)
    {
      score = score_of (node->outlook);
    }
  else if (node->n_children == 0)
    {
      score = 1.0f - ttt_playout_run (&self->playout, board, player);
    }
  else
    {
      gboolean can_draw;
      Node *child = select_child (self, node, &can_draw);

      ttt_ultimate_play (board, player, child->block, child->square);
      score = 1.0f - visit (self, child, board, !player);

      /* A player with a proved draw would not choose worse. The worse move is searched all the
       * same, because proving it is what proves this node. */
      if (can_draw && (child->mean < 0.5f || child->outlook == TTT_OUTLOOK_LOSS))
        score = 0.5f;

      if (child->outlook != TTT_OUTLOOK_UNKNOWN)
        try_to_prove (self, node);
    }

  node->visits++;
  node->mean += (score - node->mean) / (float) node->visits;

  return score;
}

TttTree *
ttt_tree_new (const TttUltimate *board, int player, gpointer memory, gsize size, guint32 seed)
{
  TttTree *self = g_new (TttTree, 1);

  self->board = *board;
  self->player = player;
  ttt_playout_init (&self->playout, seed);

  self->nodes = memory;
  self->max_nodes = size / sizeof (Node);
  self->nodes[0] = (Node){ .visits = PRIOR_VISITS };
  self->n_nodes = 1;
  expand (self, &self->nodes[0], board, player);

  return self;
}

void
ttt_tree_free (TttTree *self)
{
  g_free (self);
}

int
ttt_tree_grow (TttTree *self, int n_playouts)
{
  int done = 0;

  for (; done < n_playouts && !ttt_tree_is_solved (self); done++)
    {
      TttUltimate board = self->board;

      visit (self, &self->nodes[0], &board, self->player);
    }

  return done;
}

gboolean
ttt_tree_is_solved (const TttTree *self)
{
  return self->nodes[0].outlook != TTT_OUTLOOK_UNKNOWN;
}

void
ttt_tree_add_tallies (const TttTree *self, TttMoveTally tallies[TTT_MAX_CELLS])
{
  const Node *root = &self->nodes[0];

  for (int i = 0; i < root->n_children; i++)
    {
      const Node *child = &self->nodes[root->first_child + i];
      TttMoveTally *tally = &tallies[ttt_ultimate_cell_at (child->block, child->square)];

      tally->visits += child->visits;
      tally->score += (double) child->mean * child->visits;
      if (child->outlook != TTT_OUTLOOK_UNKNOWN)
        tally->outlook = child->outlook;
    }
}
