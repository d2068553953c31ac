#include "engine/search/ttt-search.h"

#include "engine/search/ttt-quickest.h"
#include "engine/search/ttt-tree.h"

/* With a network of 3 MiB for each thread, a search stays within 64 MiB. */
#define MAX_NODES (24 * 1024 * 1024 / sizeof (TttNode))
#define KEPT_NODES (4 * 1024 * 1024 / sizeof (TttNode))

/* The rest of the time is for summing up, so that the answer is not late. */
#define GROWING_US_IN_A_MS 975

typedef struct
{
  const TttEffort *effort;
  TttTree *tree;
  gint64 deadline;
  int finished; /* atomic */
  int stopped;  /* atomic */
} Search;

typedef struct
{
  Search *search;
  TttNetwork *network;
  gint64 n_expansions;
  gint64 n_positions;
} Worker;

/* Goes on until the search is finished, or the tree is solved or full. */
static gpointer
work (gpointer data)
{
  Worker *worker = data;
  Search *search = worker->search;
  int quota = search->effort->n_expansions;
  TttGrower grower = { .network = worker->network };

  while (!g_atomic_int_get (&search->finished))
    {
      int limit = quota > 0 ? quota - (int) worker->n_expansions : G_MAXINT;
      int made = ttt_tree_grow (search->tree, &grower, limit);
      gboolean spent = quota > 0 ? made == limit : g_get_monotonic_time () >= search->deadline;
      gboolean stopped = ttt_effort_should_stop (search->effort);

      worker->n_expansions += made;

      if (stopped)
        g_atomic_int_set (&search->stopped, TRUE);
      if (stopped || spent)
        g_atomic_int_set (&search->finished, TRUE);
      if (made == 0)
        break;
    }

  worker->n_positions += grower.n_positions;

  return NULL;
}

static void
work_together (Worker *workers, int n_workers)
{
  GThread *threads[TTT_SEARCH_MAX_THREADS] = { NULL };

  /* The calling thread is the first worker, so a thread that cannot be had only costs strength. */
  for (int i = 1; i < n_workers; i++)
    threads[i] = g_thread_try_new ("ttt-search", work, &workers[i], NULL);
  work (&workers[0]);

  for (int i = 1; i < n_workers; i++)
    if (threads[i] != NULL)
      g_thread_join (threads[i]);
}

static TttTree *
new_tree (const TttState *state, gsize max_nodes)
{
  return ttt_tree_new (&state->ultimate, ttt_side_index (state->turn), max_nodes);
}

/* Makes room by forgetting the least searched branches. */
static void
prune (TttTree *tree, const TttState *state)
{
  g_autoptr (TttTree) kept = new_tree (state, KEPT_NODES);

  ttt_tree_learn_from (kept, tree);
  ttt_tree_learn_from (tree, kept);
}

static void
recall (TttTree *tree, TttMemory *memory)
{
  g_autoptr (TttTree) kept = ttt_memory_exchange (memory, NULL);

  if (kept != NULL)
    ttt_tree_learn_from (tree, kept);
}

static void
remember (const TttTree *tree, const TttState *next, TttMemory *memory)
{
  g_autoptr (TttTree) kept = NULL;

  if (next->turn != TTT_SIDE_NONE)
    {
      kept = new_tree (next, KEPT_NODES);
      ttt_tree_learn_from (kept, tree);
    }

  kept = ttt_memory_exchange (memory, kept);
}

static double
score_of (float value)
{
  return ((double) value + 1.0) / 2.0;
}

static void
conclude (const TttTree *tree, TttSearchResult *result)
{
  const TttNode *root = ttt_tree_get_root (tree);
  const TttNode *nodes = ttt_tree_get_nodes (tree);
  const TttNode *best = ttt_node_get_best (root, nodes);

  for (int i = 0; i < root->n_children; i++)
    {
      const TttNode *child = &nodes[root->first_child + i];
      int cell = ttt_ultimate_cell_at (child->block, child->square);

      result->score_after[cell] = score_of (child->value);
      result->outlook_after[cell] = child->outlook;
      result->distance_after[cell] = child->distance;
      result->at_least = MAX (result->at_least, (TttOutlook) child->outlook);
    }

  result->best = ttt_ultimate_cell_at (best->block, best->square);
  result->score = score_of (best->value);
  result->outlook = ttt_outlook_reverse (root->outlook);
  result->distance = best->distance;
}

/* The tree stops at the first win that it proves, which need not be the shortest. */
static void
prefer_quickest_win (const TttState *state, TttSearchResult *result)
{
  int moves[TTT_MAX_CELLS];
  int n_moves = ttt_state_get_legal_moves (state, moves);
  int length = ttt_quickest_filter (state, moves, &n_moves);

  if (length == 0)
    return;

  for (int i = 0; i < n_moves; i++)
    {
      result->score_after[moves[i]] = 1.0;
      result->outlook_after[moves[i]] = TTT_OUTLOOK_WIN;
      result->distance_after[moves[i]] = length;
    }

  result->best = moves[0];
  result->score = 1.0;
  result->outlook = TTT_OUTLOOK_WIN;
  result->at_least = TTT_OUTLOOK_WIN;
  result->distance = length;
}

static int
count_threads (const TttEffort *effort)
{
  int wanted = effort->n_threads > 0 ? effort->n_threads : (int) g_get_num_processors ();

  return effort->n_expansions > 0 ? 1 : CLAMP (wanted, 1, TTT_SEARCH_MAX_THREADS);
}

/* A small tree is quicker to set up. */
static gsize
count_nodes (const TttEffort *effort)
{
  gsize enough = (gsize) effort->n_expansions * TTT_MAX_CELLS + TTT_TREE_MIN_NODES;

  return effort->n_expansions > 0 && effort->memory == NULL ? MIN (enough, MAX_NODES) : MAX_NODES;
}

gboolean
ttt_search_run (const TttState *state, const TttEffort *effort, TttSearchResult *result)
{
  g_autoptr (TttTree) tree = new_tree (state, count_nodes (effort));
  Search search = {
    .effort = effort,
    .tree = tree,
    .deadline = g_get_monotonic_time () + (gint64) effort->think_ms * GROWING_US_IN_A_MS,
  };
  Worker workers[TTT_SEARCH_MAX_THREADS];
  int n_workers = count_threads (effort);

  for (int i = 0; i < n_workers; i++)
    workers[i] = (Worker){
      .search = &search,
      .network = ttt_network_new (&ttt_weights_learned, ttt_kernel_get_best ()),
    };

  if (effort->memory != NULL)
    recall (tree, effort->memory);

  work_together (workers, n_workers);
  while (!search.finished && ttt_tree_get_root (tree)->outlook == TTT_OUTLOOK_UNKNOWN)
    {
      prune (tree, state);
      work_together (workers, n_workers);
    }

  *result = (TttSearchResult){ .n_threads = n_workers };
  conclude (tree, result);

  for (int i = 0; i < n_workers; i++)
    {
      result->n_expansions += workers[i].n_expansions;
      result->n_positions += workers[i].n_positions;
      ttt_network_free (workers[i].network);
    }

  if (search.stopped)
    return FALSE;

  if (effort->n_expansions == 0 || result->outlook == TTT_OUTLOOK_WIN)
    prefer_quickest_win (state, result);

  if (effort->memory != NULL)
    {
      TttState next = ttt_state_play (state, result->best);

      remember (tree, &next, effort->memory);
    }

  return TRUE;
}

gboolean
ttt_search_run_move (const TttState *state, int cell, const TttEffort *effort, TttMoveValue *value)
{
  TttState next = ttt_state_play (state, cell);
  TttSearchResult reply;
  gboolean completed;

  if (next.turn == TTT_SIDE_NONE)
    {
      *value = next.winner == state->turn ? (TttMoveValue){ 1.0, TTT_OUTLOOK_WIN, 1 }
                                          : (TttMoveValue){ 0.5, TTT_OUTLOOK_DRAW, 0 };
      return TRUE;
    }

  completed = ttt_search_run (&next, effort, &reply);

  value->score = 1.0 - reply.score;
  value->outlook = ttt_outlook_reverse (reply.outlook);
  value->distance = reply.distance + (reply.outlook == TTT_OUTLOOK_LOSS);

  return completed;
}

double
ttt_search_guess (const TttState *state)
{
  g_autoptr (TttNetwork) network = ttt_network_new (&ttt_weights_learned, ttt_kernel_get_best ());

  return score_of (ttt_network_judge (network, &state->ultimate, ttt_side_index (state->turn)));
}
