/* What a long history costs the storage layer, with no window.
 *
 * "bench-history FOLDER COUNT" only fills a data folder, for tests/bench/history.py. */

#include <glib/gstdio.h>
#include <malloc.h>

#include "fixtures.h"
#include "storage/ttt-match-id.h"
#include "storage/ttt-match-json.h"

/* Longer than a new file is read again for, whether or not it has changed. */
#define SETTLING_TIME (G_USEC_PER_SEC * 7 / 2)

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

static TttPlayer *
make_opponent (GRand *rand)
{
  static const TttLevel levels[] = { TTT_LEVEL_EASY, TTT_LEVEL_MEDIUM, TTT_LEVEL_HARD };
  int choice = g_rand_int_range (rand, 0, 5);

  if (choice < 3)
    return ttt_player_new_computer (levels[choice]);

  return ttt_player_new_person (choice == 3 ? "Ben" : "Cleo", NULL);
}

/* The boards take turns, and the moves are random. */
static TttMatch *
play_match (int number, GRand *rand)
{
  g_autoptr (TttPlayer) x = ttt_player_new_person ("Ann", NULL);
  g_autoptr (TttPlayer) o = make_opponent (rand);
  g_autoptr (GDateTime) started = g_date_time_new_from_unix_utc (1767225600 + 60 * (gint64) number);
  TttMatch *match = ttt_match_new (&(TttSetup){ .variant = number % TTT_N_VARIANTS,
                                                .x = x,
                                                .o = o,
                                                .first = TTT_SIDE_X,
                                                .started = started });
  int size = ttt_position_get_size (ttt_match_get_position (match));

  while (!ttt_match_is_over (match))
    {
      int cell = g_rand_int_range (rand, 0, size * size);

      if (ttt_position_check_move (ttt_match_get_position (match), cell) == TTT_MOVE_LEGAL)
        ttt_match_play (match, cell, NULL);
    }

  return match;
}

static void
fill (const char *folder, int count)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autofree char *matches = g_build_filename (folder, "matches", NULL);

  g_assert_no_errno (g_mkdir_with_parents (matches, 0700));
  for (int i = 0; i < count; i++)
    {
      g_autoptr (TttMatch) match = play_match (i, rand);
      g_autofree char *name = ttt_match_id_new (match);
      g_autofree char *path = g_build_filename (matches, name, NULL);
      g_autofree char *text = ttt_match_json_write (match);

      g_assert_true (
          g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
      if (i == count - 1)
        put_match (folder, LAST, match);
    }
}

static void
measure_load (TttHistory *history, const char *what)
{
  double first_rows = 0;
  double longest = 0;
  double cpu = cpu_ms (CLOCK_PROCESS_CPUTIME_ID);
  gint64 start = g_get_monotonic_time ();

  ttt_history_load (history);
  while (ttt_history_get_loading (history))
    {
      double before = cpu_ms (CLOCK_THREAD_CPUTIME_ID);

      g_main_context_iteration (NULL, TRUE);
      longest = MAX (longest, cpu_ms (CLOCK_THREAD_CPUTIME_ID) - before);
      if (first_rows == 0 && g_list_model_get_n_items (G_LIST_MODEL (history)) > 0)
        first_rows = ms_since (start);
    }

  g_print ("  %s: first rows %.1f ms, all %.0f ms of CPU, "
           "longest step on the main thread %.2f ms of CPU\n",
           what, first_rows, cpu_ms (CLOCK_PROCESS_CPUTIME_ID) - cpu, longest);
}

static gsize
heap_size (void)
{
  return mallinfo2 ().uordblks + mallinfo2 ().hblkhd;
}

static void
measure (int count)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (TttStore) store = ttt_store_new (folder);
  g_autoptr (TttMatch) match = NULL;
  gsize heap;
  gint64 start;

  fill (folder, count);
  g_usleep (SETTLING_TIME);
  start = g_get_monotonic_time ();
  match = ttt_store_resume (store);
  g_print ("%d matches: resume %.2f ms\n", count, ms_since (start));
  ttt_store_flush (store);

  heap = heap_size ();
  measure_load (ttt_store_get_history (store), "first load");
  measure_load (ttt_store_get_history (store), "second load");
  g_print ("  heap: %zu bytes a match\n", (heap_size () - heap) / count);
}

int
main (int argc, char **argv)
{
  if (argc == 3)
    {
      fill (argv[1], (int) g_ascii_strtoll (argv[2], NULL, 10));
      return 0;
    }

  measure (1000);
  measure (10000);

  return 0;
}
