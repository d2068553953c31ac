/* What a long history costs the storage layer, with no window. */

#include <malloc.h>

#include "fixtures.h"
#include "storage/ttt-match-id.h"

static double
ms_since (gint64 start)
{
  return (double) (g_get_monotonic_time () - start) / 1000;
}

static double
cpu_ms (clockid_t clock)
{
  struct timespec now;

  clock_gettime (clock, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static void
fill (const char *folder, int count)
{
  for (int i = 0; i < count; i++)
    {
      g_autoptr (TttMatch) match = make_match (i % 2 ? "Ann" : NULL, "Ben", i, DRAW);
      g_autofree char *name = ttt_match_id_new (match);
      g_autofree char *file = g_build_filename ("matches", name, NULL);

      put_match (folder, file, match);
      if (i == count - 1)
        {
          put_match (folder, CURRENT, match);
          put_match (folder, LAST, match);
        }
    }
}

static void
measure (int count)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (TttStore) store = ttt_store_new (folder);
  g_autoptr (TttMatch) match = NULL;
  TttHistory *history = ttt_store_get_history (store);
  double resume;
  double first_rows = 0;
  double longest = 0;
  double cpu;
  gsize heap;
  gint64 start;

  fill (folder, count);
  start = g_get_monotonic_time ();
  match = ttt_store_resume (store);
  resume = ms_since (start);
  ttt_store_flush (store);

  cpu = cpu_ms (CLOCK_PROCESS_CPUTIME_ID);
  heap = mallinfo2 ().uordblks;
  start = g_get_monotonic_time ();
  ttt_history_load (history);
  while (ttt_history_get_loading (history))
    {
      double before = cpu_ms (CLOCK_THREAD_CPUTIME_ID);

      g_main_context_iteration (NULL, TRUE);
      longest = MAX (longest, cpu_ms (CLOCK_THREAD_CPUTIME_ID) - before);
      if (first_rows == 0 && g_list_model_get_n_items (G_LIST_MODEL (history)) > 0)
        first_rows = ms_since (start);
    }

  g_print ("%d matches: resume %.2f ms, first rows %.1f ms, all %.0f ms of CPU, "
           "longest step on the main thread %.2f ms of CPU, heap %zu KiB\n",
           count, resume, first_rows, cpu_ms (CLOCK_PROCESS_CPUTIME_ID) - cpu, longest,
           (mallinfo2 ().uordblks - heap) / 1024);
}

int
main (void)
{
  measure (1000);
  measure (10000);

  return 0;
}
