#include "engine/coach/ttt-coach.h"
#include "engine/search/ttt-computer.h"
#include "engine/search/ttt-tree.h"
#include "reference.h"

/* These searches end by a proof or by being stopped, so none takes this long. */
#define FOR_EVER_MS 600000
#define N_CALLERS 3

/* Says "go on" as many times as @data counts, and "stop" from then on. */
static gboolean
count_down (gpointer data)
{
  return g_atomic_int_add ((int *) data, -1) <= 0;
}

static void
assert_stops (TttVariant variant, int n_polls)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (TttPosition) empty = ttt_position_new (variant, TTT_SIDE_X);
  int left;
  TttEffort effort = {
    .rand = rand,
    .think_ms = FOR_EVER_MS,
    .n_threads = 4,
    .should_stop = count_down,
    .stop_data = &left,
  };
  TttJudgement judgement;
  TttAdvice hint;

  /* No thread goes on working, and so polling, after it has been told to stop. */
  left = n_polls;
  g_assert_cmpint (ttt_computer_choose (empty, TTT_LEVEL_HARD, &effort), ==, TTT_NO_CELL);
  g_assert_cmpint (-left, <=, effort.n_threads);

  left = n_polls;
  g_assert_false (ttt_coach_hint (empty, &effort, &hint));
  g_assert_cmpint (-left, <=, effort.n_threads);

  left = n_polls;
  g_assert_false (ttt_coach_judge (empty, 0, &effort, &judgement));
  g_assert_cmpint (-left, <=, effort.n_threads);
}

static void
test_stop (void)
{
  for (TttVariant variant = 0; variant < TTT_N_VARIANTS; variant++)
    assert_stops (variant, 0);

  assert_stops (TTT_VARIANT_FIVE, 5);
  assert_stops (TTT_VARIANT_ULTIMATE, 50);
}

typedef struct
{
  TttPosition *position;
  int move;
  TttAdvice hint;
  TttJudgement judgement;
} Call;

static gpointer
call_everything (gpointer data)
{
  Call *call = data;
  g_autoptr (TttPosition) position = ttt_position_ref (call->position);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  TttEffort effort = { .rand = rand, .think_ms = FOR_EVER_MS, .n_threads = 3 };

  call->move = ttt_computer_choose (position, TTT_LEVEL_HARD, &effort);
  g_assert_true (ttt_coach_hint (position, &effort, &call->hint));
  g_assert_true (ttt_coach_judge (position, call->move, &effort, &call->judgement));

  return NULL;
}

static void
test_callers_share_a_position (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 4 * TTT_N_VARIANTS; i++)
    {
      g_auto (Pair) pair = pair_new_late (i % TTT_N_VARIANTS, 10, rand);
      TttOutlook outlook = board_minimax (&pair.board, pair.board.turn);
      GThread *threads[N_CALLERS];
      Call calls[N_CALLERS];

      for (int j = 0; j < N_CALLERS; j++)
        {
          calls[j] = (Call){ .position = pair.position };
          threads[j] = g_thread_new ("caller", call_everything, &calls[j]);
        }

      for (int j = 0; j < N_CALLERS; j++)
        {
          g_thread_join (threads[j]);
          g_assert_cmpint (calls[j].hint.outlook, ==, outlook);
          g_assert_cmpint (calls[j].judgement.played.outlook, ==, outlook);
        }
    }
}

static void
test_any_number_of_threads (void)
{
  static const int counts[] = { 0, 1, 3, 7, 1000 };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_auto (Pair) pair = pair_new_from_moves (TTT_VARIANT_ULTIMATE, "55");

  for (gsize i = 0; i < G_N_ELEMENTS (counts); i++)
    {
      TttEffort effort = { .rand = rand, .think_ms = 20, .n_threads = counts[i] };
      int cell = ttt_computer_choose (pair.position, TTT_LEVEL_HARD, &effort);

      g_assert_cmpint (ttt_position_check_move (pair.position, cell), ==, TTT_MOVE_LEGAL);
    }
}

static gpointer
grow_until_full (gpointer tree)
{
  g_autoptr (TttNetwork) network = ttt_network_new (&ttt_weights_learned, ttt_kernel_get_best ());
  TttGrower grower = { .network = network };
  int total = 0;
  int made;

  while ((made = ttt_tree_grow (tree, &grower, G_MAXINT)) > 0)
    total += made;

  return GINT_TO_POINTER (total);
}

/* Returns the expansions that were made at and below @node, going by the nodes that are there. */
static guint
assert_visits_add_up (const TttNode *node, const TttNode *nodes)
{
  guint total = node->n_children > 0;

  for (int i = 0; i < node->n_children; i++)
    total += assert_visits_add_up (&nodes[node->first_child + i], nodes);

  g_assert_false (node->claimed);
  g_assert_cmpuint (node->visits, ==, total);

  return total;
}

/* The tree is large enough for the threads to work side by side, and none may lose another's work
 * or write past its end. */
static void
test_full_tree (void)
{
  g_autoptr (TttTree) tree = ttt_tree_new (&TTT_ULTIMATE_INIT, 0, 24 * TTT_TREE_MIN_NODES);
  GThread *threads[N_CALLERS];
  guint total = 0;

  for (int i = 0; i < N_CALLERS; i++)
    threads[i] = g_thread_new ("grower", grow_until_full, tree);
  for (int i = 0; i < N_CALLERS; i++)
    total += GPOINTER_TO_INT (g_thread_join (threads[i]));

  g_assert_cmpuint (total, >, 10000);
  g_assert_cmpuint (assert_visits_add_up (ttt_tree_get_root (tree), ttt_tree_get_nodes (tree)), ==,
                    total);
}

static gpointer
play_with_memory (gpointer memory)
{
  g_auto (Pair) pair = pair_new_from_moves (TTT_VARIANT_ULTIMATE, "55");
  TttEffort effort = { .think_ms = 5, .n_threads = 2, .memory = memory };

  for (int i = 0; i < 4; i++)
    {
      int cell = ttt_computer_choose (pair.position, TTT_LEVEL_HARD, &effort);

      g_assert_true (board_is_legal (&pair.board, cell));
      pair_advance (&pair, cell);
    }

  return NULL;
}

/* A cancelled search may still be running when the next one starts. */
static void
test_callers_share_a_memory (void)
{
  g_autoptr (TttMemory) memory = ttt_memory_new ();
  GThread *other = g_thread_new ("caller", play_with_memory, memory);

  play_with_memory (memory);
  g_thread_join (other);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/threads/stop", test_stop);
  g_test_add_func ("/threads/callers-share-a-position", test_callers_share_a_position);
  g_test_add_func ("/threads/any-number", test_any_number_of_threads);
  g_test_add_func ("/threads/full-tree", test_full_tree);
  g_test_add_func ("/threads/callers-share-a-memory", test_callers_share_a_memory);

  return g_test_run ();
}
