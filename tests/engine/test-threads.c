#include "engine/coach/ttt-coach.h"
#include "engine/search/ttt-computer.h"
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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/threads/stop", test_stop);
  g_test_add_func ("/threads/callers-share-a-position", test_callers_share_a_position);
  g_test_add_func ("/threads/any-number", test_any_number_of_threads);

  return g_test_run ();
}
