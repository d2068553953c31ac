/* Best-first search, with no playouts. An expansion has the network judge every move of a leaf.
 * Values and proofs then pass up the tree, and decide which leaf is next. */

#include "engine/search/ttt-node.h"

/* Tuned by matches at equal work. */
#define EXPLORATION 0.14f
#define DOUBT 0.04f
#define VISITS_BEFORE_DOUBT 128
#define TRUST_IN_BEST 0.8f
#define CAUTION 0.5f
#define BUDGET_SHARE 8

#define MAX_BUDGET 256

static void
prove (TttNode *node, TttOutlook outlook, int distance)
{
  node->outlook = outlook;
  node->distance = outlook == TTT_OUTLOOK_DRAW ? 0 : distance;
  node->value = (float) ((int) outlook - TTT_OUTLOOK_DRAW);
}

/* Whether some line of blocks holds none that is lost or full. */
static gboolean
has_hope (const TttUltimate *board, int player)
{
  guint blocks = board->won[player] | board->open;

  return (ttt_ultimate_completions[blocks] & blocks) != 0;
}

/* Proves the move if that takes only a glance, and otherwise asks the prepared network. */
static TttNode
make_leaf (TttGrower *grower, const TttUltimate *board, int mover, int block, int square)
{
  TttNode leaf = { .block = block, .square = square };
  TttUltimate next = *board;

  ttt_ultimate_play (&next, mover, block, square);

  if (ttt_ultimate_has_won (&next, mover))
    prove (&leaf, TTT_OUTLOOK_WIN, 1);
  else if (ttt_ultimate_can_win (&next, !mover))
    prove (&leaf, TTT_OUTLOOK_LOSS, 1);
  else if (!has_hope (&next, mover) && !has_hope (&next, !mover))
    prove (&leaf, TTT_OUTLOOK_DRAW, 0);
  else
    leaf.value = -ttt_network_judge_prepared (grower->network, &next);

  grower->n_positions += leaf.outlook == TTT_OUTLOOK_UNKNOWN;

  return leaf;
}

static void
expand (TttNode *node, TttGrower *grower, const TttUltimate *board, int mover)
{
  node->first_child = grower->next;

  for (guint blocks = board->playable; blocks != 0; blocks &= blocks - 1)
    {
      int block = __builtin_ctz (blocks);

      ttt_network_prepare (grower->network, board, !mover, block);
      for (guint empty = ttt_ultimate_get_empty (board, block); empty != 0; empty &= empty - 1)
        grower->nodes[grower->next++] =
            make_leaf (grower, board, mover, block, __builtin_ctz (empty));
    }

  node->n_children = grower->next - node->first_child;
}

int
ttt_node_grow (TttNode *node, TttGrower *grower, const TttUltimate *board, int mover, int budget)
{
  int total = 0;

  while (total < budget && node->outlook == TTT_OUTLOOK_UNKNOWN && ttt_grower_has_room (grower))
    {
      int made = 1;

      if (node->n_children == 0)
        {
          expand (node, grower, board, mover);
        }
      else
        {
          TttNode *child = ttt_node_select (node, grower->nodes);
          int share = ttt_node_get_budget (child);
          TttUltimate next = *board;

          ttt_ultimate_play (&next, mover, child->block, child->square);
          made = ttt_node_grow (child, grower, &next, !mover, MIN (share, budget - total));
        }

      node->visits += made;
      total += made;
      ttt_node_update (node, grower->nodes);
    }

  return total;
}

/* One more expansion hardly changes a node that has had many. Making several at a time saves most
 * of the walks down the tree. */
int
ttt_node_get_budget (const TttNode *node)
{
  return MIN (1 + node->visits / BUDGET_SHARE, MAX_BUDGET);
}

/* The highest upper confidence bound. The length of a number in bits serves as its logarithm.
 *
 * That bound alone would never try a move that the network has badly misjudged. So a node that is
 * visited often begins to doubt, and gives every move a few visits. */
TttNode *
ttt_node_select (const TttNode *node, TttNode *nodes)
{
  TttNode *children = &nodes[node->first_child];
  float spread = EXPLORATION * EXPLORATION * (float) g_bit_storage (node->visits);
  float doubt = DOUBT * sqrtf (MAX ((float) node->visits - VISITS_BEFORE_DOUBT, 0.0f));
  float best_bound = -2.0f;
  int best = -1;

  for (int i = 0; i < node->n_children; i++)
    {
      float visits = (float) (children[i].visits + 1);
      float bound = children[i].value + sqrtf (spread / visits) + doubt / visits;

      if (children[i].outlook != TTT_OUTLOOK_UNKNOWN || children[i].claimed)
        continue;

      best = bound > best_bound ? i : best;
      best_bound = MAX (best_bound, bound);
    }

  return best >= 0 ? &children[best] : NULL;
}

/* The best child alone would pass on every error of the network, and the average alone would
 * count moves that nobody would play. The value lies between the two. */
void
ttt_node_update (TttNode *node, const TttNode *nodes)
{
  const TttNode *children = &nodes[node->first_child];
  guint outlooks = 0; /* a set */
  float best = -1.0f;
  float sum = 0.0f;
  float weight = 0.0f;
  float value;

  for (int i = 0; i < node->n_children; i++)
    {
      float visits = children[i].outlook == TTT_OUTLOOK_LOSS ? 0.0f : (float) children[i].visits;

      outlooks |= 1u << children[i].outlook;
      best = MAX (best, children[i].value);
      sum += visits * children[i].value;
      weight += visits;
    }

  /* One winning reply proves a move lost. Anything else takes a proof of every reply. */
  if ((outlooks & 1u << TTT_OUTLOOK_WIN) || !(outlooks & 1u << TTT_OUTLOOK_UNKNOWN))
    {
      const TttNode *reply = ttt_node_get_best (node, nodes);

      prove (node, ttt_outlook_reverse (reply->outlook),
             reply->distance + (reply->outlook == TTT_OUTLOOK_LOSS));
      return;
    }

  value = TRUST_IN_BEST * best + (1.0f - TRUST_IN_BEST) * (sum + best) / (weight + 1.0f);

  /* A player with a proved draw would not choose worse. */
  node->value = (outlooks & 1u << TTT_OUTLOOK_DRAW) ? -MAX (value, 0.0f) : -value;
}

/* A proved win beats all else, and a proved loss is the last resort. */
static float
rate (const TttNode *node)
{
  switch ((TttOutlook) node->outlook)
    {
    case TTT_OUTLOOK_WIN:
      return 100.0f - (float) node->distance;
    case TTT_OUTLOOK_LOSS:
      return -100.0f + (float) node->distance;
    case TTT_OUTLOOK_DRAW:
      return 0.0f;
    case TTT_OUTLOOK_UNKNOWN:
      break;
    }

  return node->value - CAUTION / sqrtf ((float) node->visits + 1.0f);
}

const TttNode *
ttt_node_get_best (const TttNode *node, const TttNode *nodes)
{
  const TttNode *children = &nodes[node->first_child];
  const TttNode *best = &children[0];

  /* Of equal results, the one that took longest to prove leaves the most room for a slip. */
  for (const TttNode *child = &children[1]; child < &children[node->n_children]; child++)
    if (rate (child) > rate (best) || (rate (child) == rate (best) && child->visits > best->visits))
      best = child;

  return best;
}
