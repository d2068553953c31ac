#include "uct.h"

#include <math.h>

#include "engine/rules/ttt-state.h"

/* UCB1's constant, for scores from 0 to 1. */
#define EXPLORATION 1.41421356f

typedef struct
{
  float score; /* for the player who made the move */
  int visits;
  int first_child;
  guint8 n_children;
  guint8 move; /* block * 16 + square */
} Node;

typedef struct
{
  Node *nodes;
  int n_nodes;
  guint32 random;
} Tree;

static int
random_below (Tree *tree, int limit)
{
  tree->random ^= tree->random << 13;
  tree->random ^= tree->random >> 17;
  tree->random ^= tree->random << 5;

  return (int) ((guint64) tree->random * limit >> 32);
}

static int
list_moves (const TttUltimate *board, guint8 moves[TTT_MAX_CELLS])
{
  int count = 0;

  for (guint blocks = board->playable; blocks != 0; blocks &= blocks - 1)
    {
      int block = __builtin_ctz (blocks);

      for (guint empty = ttt_ultimate_get_empty (board, block); empty != 0; empty &= empty - 1)
        moves[count++] = block * 16 + __builtin_ctz (empty);
    }

  return count;
}

static float
play_out (Tree *tree, TttUltimate *board, int player)
{
  guint8 moves[TTT_MAX_CELLS] = { 0 };

  for (int mover = player; board->open != 0; mover = !mover)
    {
      int move = moves[random_below (tree, list_moves (board, moves))];

      ttt_ultimate_play (board, mover, move / 16, move % 16);
    }

  if (ttt_ultimate_has_won (board, player))
    return 1.0f;

  return ttt_ultimate_has_won (board, !player) ? 0.0f : 0.5f;
}

static void
expand (Tree *tree, Node *node, const TttUltimate *board)
{
  guint8 moves[TTT_MAX_CELLS];

  node->first_child = tree->n_nodes;
  node->n_children = list_moves (board, moves);

  /* In random order, since a few playouts reach only the first of them. */
  for (int left = node->n_children; left > 0; left--)
    {
      int i = random_below (tree, left);

      tree->nodes[tree->n_nodes++] = (Node){ .move = moves[i] };
      moves[i] = moves[left - 1];
    }
}

static Node *
select_child (const Tree *tree, const Node *node)
{
  Node *children = &tree->nodes[node->first_child];
  float log_visits = logf ((float) node->visits);
  float best_bound = -1.0f;
  Node *best = children;

  for (int i = 0; i < node->n_children; i++)
    {
      float visits = (float) children[i].visits;
      float bound;

      if (children[i].visits == 0)
        return &children[i];

      bound = children[i].score / visits + EXPLORATION * sqrtf (log_visits / visits);
      if (bound > best_bound)
        {
          best_bound = bound;
          best = &children[i];
        }
    }

  return best;
}

/* Returns the score of the player who moved into @node. */
static float
visit (Tree *tree, Node *node, TttUltimate *board, int player)
{
  float score;

  if (node->n_children == 0 && node->visits > 0)
    expand (tree, node, board);

  if (node->n_children == 0)
    {
      score = 1.0f - play_out (tree, board, player);
    }
  else
    {
      Node *child = select_child (tree, node);

      ttt_ultimate_play (board, player, child->move / 16, child->move % 16);
      score = 1.0f - visit (tree, child, board, !player);
    }

  node->visits++;
  node->score += score;

  return score;
}

int
uct_choose (const TttPosition *position, int n_playouts, GRand *rand)
{
  const TttState *state = ttt_position_get_state (position);
  g_autofree Node *nodes = g_new (Node, 1 + (n_playouts + 1) * TTT_MAX_CELLS);
  Tree tree = { .nodes = nodes, .n_nodes = 1, .random = g_rand_int (rand) | 1 };
  const Node *best = &nodes[1];

  nodes[0] = (Node){ 0 };
  expand (&tree, &nodes[0], &state->ultimate);

  for (int i = 0; i < n_playouts; i++)
    {
      TttUltimate board = state->ultimate;

      visit (&tree, &nodes[0], &board, ttt_side_index (state->turn));
    }

  for (const Node *child = &nodes[1]; child <= &nodes[nodes[0].n_children]; child++)
    if (child->visits > best->visits)
      best = child;

  return ttt_ultimate_cell_at (best->move / 16, best->move % 16);
}
