/* Each thread grows a tree of its own, and their tallies are added up at the end. They share one
 * flag and nothing else, so there is nothing to lock. */

#include "engine/search/ttt-search.h"

#include <errno.h>
#include <sys/mman.h>

#include "engine/search/ttt-tree.h"

#define MAX_TREE_BYTES ((gsize) 56 * 1024 * 1024) /* all the trees of one search */
#define PLAYOUTS_BETWEEN_POLLS 64

typedef struct
{
  const TttEffort *effort;
  gint64 deadline;
  int finished; /* atomic */
} Search;

typedef struct
{
  Search *search;
  GThread *thread;
  TttTree *tree;
  gint64 n_playouts;
  gboolean stopped;
} Worker;

/* Not from malloc, which may touch all of it or keep it afterwards. This way only the pages that
 * the trees grow into become resident, and only until the search ends. */
static guint8 *
map_tree_memory (void)
{
  void *memory =
      mmap (NULL, MAX_TREE_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

  /* As g_malloc () would. */
  if (memory == MAP_FAILED)
    g_error ("No memory for the search: %s", g_strerror (errno));

  return memory;
}

static gpointer
work (gpointer data)
{
  Worker *worker = data;
  Search *search = worker->search;

  while (!g_atomic_int_get (&search->finished))
    {
      worker->n_playouts += ttt_tree_grow (worker->tree, PLAYOUTS_BETWEEN_POLLS);
      worker->stopped = ttt_effort_should_stop (search->effort);

      if (worker->stopped || ttt_tree_is_solved (worker->tree) ||
          g_get_monotonic_time () >= search->deadline)
        g_atomic_int_set (&search->finished, TRUE);
    }

  return NULL;
}

/* Returns TTT_NO_CELL if no legal move has that outlook. */
static int
find_most_visited (const TttState *state, const TttMoveTally *tallies, TttOutlook outlook)
{
  int moves[TTT_MAX_CELLS];
  int n_moves = ttt_state_get_legal_moves (state, moves);
  int best = TTT_NO_CELL;

  for (int i = 0; i < n_moves; i++)
    if (tallies[moves[i]].outlook == outlook &&
        (best == TTT_NO_CELL || tallies[moves[i]].visits > tallies[best].visits))
      best = moves[i];

  return best;
}

static void
conclude (const TttState *state, const TttMoveTally *tallies, TttSearchResult *result)
{
  int win = find_most_visited (state, tallies, TTT_OUTLOOK_WIN);
  int draw = find_most_visited (state, tallies, TTT_OUTLOOK_DRAW);
  int open = find_most_visited (state, tallies, TTT_OUTLOOK_UNKNOWN);

  for (int cell = 0; cell < TTT_MAX_CELLS; cell++)
    result->outlook_after[cell] = tallies[cell].outlook;

  if (win != TTT_NO_CELL)
    {
      result->outlook = TTT_OUTLOOK_WIN;
      result->best = win;
    }
  else if (open != TTT_NO_CELL)
    {
      gboolean looks_bad = tallies[open].score < tallies[open].visits / 2;

      result->outlook = TTT_OUTLOOK_UNKNOWN;
      result->best = draw != TTT_NO_CELL && looks_bad ? draw : open;
    }
  else if (draw != TTT_NO_CELL)
    {
      result->outlook = TTT_OUTLOOK_DRAW;
      result->best = draw;
    }
  else
    {
      /* The loss that took longest to prove is the one an opponent is likeliest to miss. */
      result->outlook = TTT_OUTLOOK_LOSS;
      result->best = find_most_visited (state, tallies, TTT_OUTLOOK_LOSS);
    }
}

gboolean
ttt_search_run (const TttState *state, const TttEffort *effort, TttSearchResult *result)
{
  Search search = {
    .effort = effort,
    .deadline = g_get_monotonic_time () + effort->think_ms * G_TIME_SPAN_MILLISECOND,
  };
  int wanted = effort->n_threads > 0 ? effort->n_threads : (int) g_get_num_processors ();
  int n_workers = CLAMP (wanted, 1, TTT_SEARCH_MAX_THREADS);
  guint8 *memory = map_tree_memory ();
  gsize share = MAX_TREE_BYTES / n_workers / G_MEM_ALIGN * G_MEM_ALIGN;
  Worker workers[TTT_SEARCH_MAX_THREADS] = { 0 };
  TttMoveTally tallies[TTT_MAX_CELLS] = { 0 };
  gboolean stopped = FALSE;

  for (int i = 0; i < n_workers; i++)
    {
      workers[i].search = &search;
      workers[i].tree = ttt_tree_new (&state->ultimate, ttt_player_of (state->turn),
                                      memory + i * share, share, g_rand_int (effort->rand));
    }

  /* The calling thread is the first worker, so a thread that cannot be had only costs strength. */
  for (int i = 1; i < n_workers; i++)
    workers[i].thread = g_thread_try_new ("ttt-search", work, &workers[i], NULL);
  work (&workers[0]);

  *result = (TttSearchResult){ .n_threads = n_workers };

  for (int i = 0; i < n_workers; i++)
    {
      if (workers[i].thread != NULL)
        g_thread_join (workers[i].thread);

      stopped |= workers[i].stopped;
      result->n_playouts += workers[i].n_playouts;
      ttt_tree_add_tallies (workers[i].tree, tallies);
      ttt_tree_free (workers[i].tree);
    }

  munmap (memory, MAX_TREE_BYTES);
  conclude (state, tallies, result);

  return !stopped;
}
