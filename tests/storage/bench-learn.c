/* How long Learn keeps a player waiting: for a lesson's next puzzle, and for the first from a long
 * history on disk. And what a history with few mistakes costs to search. */

#include "engine/lessons/ttt-generator.h"
#include "engine/rules/ttt-shape.h"
#include "fixtures.h"
#include "model/learn/ttt-mistakes.h"
#include "model/learn/ttt-puzzle-id.h"
#include "storage/ttt-match-id.h"

#define N_RUNS 200
#define N_MATCHES 10000
/* Each is stored in its eight symmetries. */
#define N_WELL_PLAYED 60
#define WELL_PLAYED_WORK 1000
#define N_RANDOM_OPENINGS 3

static double
cpu_ms (void)
{
  return 1e3 * (double) clock () / CLOCKS_PER_SEC;
}

static void
measure_lesson (TttLesson lesson, GRand *rand)
{
  int count = ttt_lesson_count_puzzles (lesson);
  double total = 0;
  double longest = 0;

  for (int run = 0; run < N_RUNS; run++)
    {
      TttPuzzle puzzles[TTT_MAX_PUZZLES];

      for (int i = 0; i < count; i++)
        {
          double start = cpu_ms ();

          puzzles[i] = ttt_generator_make_puzzle (lesson, rand, puzzles, i);
          total += cpu_ms () - start;
          longest = MAX (longest, cpu_ms () - start);
        }

      for (int i = 0; i < count; i++)
        ttt_puzzle_clear (&puzzles[i]);
    }

  g_print ("%s: a puzzle in %.2f ms of CPU, and at most %.1f\n", ttt_lesson_get_key (lesson),
           total / (N_RUNS * count), longest);
}

/* Random moves, between Ann and somebody who plays on this board alone. */
static TttMatch *
play_match (TttVariant variant, const char *name, int minute, GRand *rand)
{
  g_autoptr (TttMatch) empty = make_match ("Ann", name, minute, "");
  TttSetup setup = *ttt_match_get_setup (empty);
  TttMatch *match;

  setup.variant = variant;
  match = ttt_match_new (&setup);
  while (!ttt_match_is_over (match))
    {
      int moves[TTT_MAX_CELLS];
      int n_moves = ttt_position_get_legal_moves (ttt_match_get_position (match), moves);

      ttt_match_play (match, moves[g_rand_int_range (rand, 0, n_moves)], NULL);
    }

  return match;
}

static void
record (const char *folder, TttMatch *match)
{
  g_autofree char *name = ttt_match_id_new (match);
  g_autofree char *file = g_build_filename ("matches", name, NULL);

  put_match (folder, file, match);
}

static void
measure_first_puzzle (const char *folder, const char *name)
{
  g_autoptr (TttStore) store = launch (folder);
  g_autoptr (TttPeople) people = ttt_people_new ();
  g_autoptr (TttPlayer) player = ttt_player_new_person (name, NULL);
  g_autoptr (TttMistakes) mistakes = ttt_mistakes_new (ttt_store_get_history (store), people);
  gint64 start = g_get_monotonic_time ();
  double cpu = cpu_ms ();

  ttt_mistakes_search (mistakes, player, ttt_mistakes_get_today ());
  while (ttt_mistakes_get_count (mistakes) == 0 && ttt_mistakes_get_searching (mistakes))
    g_main_context_iteration (NULL, TRUE);

  g_print ("%s: %d puzzle after %.0f ms, with %.0f ms of CPU\n", name,
           ttt_mistakes_get_count (mistakes), (double) (g_get_monotonic_time () - start) / 1000,
           cpu_ms () - cpu);
  ttt_mistakes_stop (mistakes);
  wait_for_history (ttt_store_get_history (store));
}

static void
record_well_played (const char *folder, int index, GRand *rand)
{
  const TttEffort effort = { .n_expansions = WELL_PLAYED_WORK };
  g_autoptr (TttMatch) played = play_match (TTT_VARIANT_ULTIMATE, "Careful", 0, rand);
  TttAdvice hint;

  ttt_match_rewind (played, N_RANDOM_OPENINGS);
  while (!ttt_match_is_over (played) &&
         ttt_coach_hint (ttt_match_get_position (played), &effort, &hint))
    ttt_match_play (played, hint.cell, NULL);

  for (int symmetry = 0; symmetry < TTT_N_SYMMETRIES; symmetry++)
    {
      g_autoptr (TttMatch) match =
          play_match (TTT_VARIANT_ULTIMATE, "Careful", 1 + index + symmetry * N_WELL_PLAYED, rand);

      ttt_match_rewind (match, 0);
      for (int step = 1; step <= ttt_match_get_n_moves (played); step++)
        {
          const TttPosition *position = ttt_match_get_position_at (played, step);
          int cell = ttt_position_get_last_move (position);

          ttt_match_play (match, ttt_position_map_cell (position, symmetry, cell), NULL);
        }
      record (folder, match);
    }
}

/* Opens Learn, and waits for the search to end. Returns the CPU time that it took. */
static double
open_learn (TttMistakes *mistakes, TttPlayer *player)
{
  double cpu = cpu_ms ();

  ttt_mistakes_search (mistakes, player, ttt_mistakes_get_today ());
  while (ttt_mistakes_get_searching (mistakes))
    g_main_context_iteration (NULL, TRUE);

  return cpu_ms () - cpu;
}

/* The player solves whatever is found, so that in the end every move has been judged. */
static void
measure_whole_search (const char *folder)
{
  g_autoptr (TttStore) store = launch (folder);
  g_autoptr (TttPeople) people = ttt_people_new ();
  g_autoptr (TttPlayer) player = ttt_player_new_person ("Careful", NULL);
  g_autoptr (TttMistakes) mistakes = ttt_mistakes_new (ttt_store_get_history (store), people);
  double total = open_learn (mistakes, player);

  g_print ("The first %d puzzles: %.0f ms of CPU\n", ttt_mistakes_get_count (mistakes), total);
  while (ttt_mistakes_get_count (mistakes) > 0)
    {
      for (int i = 0; i < ttt_mistakes_get_count (mistakes); i++)
        {
          g_autofree char *id =
              ttt_puzzle_id_new (ttt_mistakes_get_retry (mistakes, i)->puzzle.position);

          ttt_people_note_puzzle (people, player, id, TRUE, ttt_mistakes_get_today ());
        }
      total += open_learn (mistakes, player);
    }

  g_print ("All %u moves: %.1f s of CPU\n", ttt_mistakes_get_n_judged (mistakes), total / 1000);
  g_print ("Opening Learn again: %.0f ms of CPU\n", open_learn (mistakes, player));
}

static void
measure_well_played (GRand *rand)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (TttMatch) oldest = make_match ("Ann", "Careful", 0, X_WINS);

  record (folder, oldest);
  for (int i = 0; i < N_WELL_PLAYED; i++)
    record_well_played (folder, i, rand);

  g_print ("With %d well-played matches of Ultimate, and a missed block before them:\n",
           N_WELL_PLAYED * TTT_N_SYMMETRIES);
  measure_first_puzzle (folder, "Careful");
  measure_whole_search (folder);
}

int
main (void)
{
  static const char *const names[TTT_N_VARIANTS] = { "Classic", "Five", "Ultimate" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (TttMatch) oldest = make_match ("Ann", "Oldest", 0, X_WINS);

  for (TttLesson lesson = 0; lesson < TTT_N_LESSONS; lesson++)
    measure_lesson (lesson, rand);

  record (folder, oldest);
  for (int i = 1; i < N_MATCHES; i++)
    {
      TttVariant variant = i % TTT_N_VARIANTS;
      g_autoptr (TttMatch) match = play_match (variant, names[variant], i, rand);

      record (folder, match);
    }

  g_print ("With %d matches, for a player of one board, and for one of only the oldest match:\n",
           N_MATCHES);
  for (int i = 0; i < TTT_N_VARIANTS; i++)
    measure_first_puzzle (folder, names[i]);
  measure_first_puzzle (folder, "Oldest");

  measure_well_played (rand);
  return 0;
}
