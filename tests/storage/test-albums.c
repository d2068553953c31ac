/* Stickers in the players' file: over a restart, a reset, two copies and the releases' own files.
 */

#include "copy.h"
#include "model/awards/ttt-awards.h"
#include "model/players/ttt-people-stickers.h"
#include "sitting.h"

/* X makes two ways to win with move 5, and O has blocked with move 4. */
#define FORK "0148632"

typedef struct
{
  Sitting *sitting;
  TttPeople *people;
  TttHistory *history;
  TttAwards *awards;
  int n_loads;
} Run;

static void
count (int *counter)
{
  ++*counter;
}

static Run *
run_launch (const char *folder)
{
  Run *run = g_new0 (Run, 1);

  run->sitting = sitting_launch (folder);
  run->people = run->sitting->people;
  run->history = ttt_store_get_history (run->sitting->store);
  run->awards = ttt_awards_new (run->sitting->game, run->history);
  g_signal_connect_swapped (run->history, "load", G_CALLBACK (count), &run->n_loads);
  return run;
}

static void
run_quit (Run *run)
{
  g_assert_finalize_object (run->awards);
  sitting_quit (run->sitting);
  g_free (run);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Run, run_quit)

static void
rest (Run *run)
{
  while (ttt_awards_is_busy (run->awards) || ttt_history_get_loading (run->history))
    g_main_context_iteration (NULL, TRUE);
  ttt_store_flush (run->sitting->store);
}

static void
catch_up (Run *run)
{
  ttt_history_load (run->history);
  rest (run);
}

/* The first of @pair opens. */
static void
play (Run *run, const char *pair, const char *moves)
{
  /* Matches and resets are told apart by their times. */
  g_usleep (2 * G_TIME_SPAN_MILLISECOND);
  sitting_start (run->sitting, pair);
  sitting_play (run->sitting, moves);
  rest (run);
  g_usleep (2 * G_TIME_SPAN_MILLISECOND);
}

static const char *
stickers_of (Run *run, const char *name)
{
  GString *list = g_string_new (NULL);

  for (TttSticker sticker = 0; sticker < TTT_N_STICKERS; sticker++)
    if (ttt_people_has_sticker (run->people, person (name), sticker))
      g_string_append_printf (list, "%s ", ttt_sticker_keywords[sticker]);

  g_test_queue_free (list->str);
  return g_strchomp (g_string_free (list, FALSE));
}

static void
reset (Run *run, const char *name)
{
  g_autoptr (TttPeopleEdit) edit = ttt_people_edit_new (run->people);

  ttt_people_edit_reset (edit, person (name));
  rest (run);
}

static void
test_kept_without_the_history (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (Run) run = run_launch (folder);

  play (run, "AB", FORK);
  play (run, "AB", X_WINS);
  ttt_history_clear (run->history);
  run_quit (run);

  run = run_launch (folder);
  g_assert_cmpstr (stickers_of (run, "A"), ==, "first-win two-ways");
  g_assert_cmpint (ttt_people_get_moment (run->people, person ("A"), TTT_STICKER_TWO_WAYS).move, ==,
                   5);

  play (run, "AB", X_WINS);
  g_assert_cmpstr (stickers_of (run, "B"), ==, "blocker good-sport");
  g_assert_cmpint (run->n_loads, ==, 0);
}

static void
test_reset_is_not_undone_by_the_history (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (Run) run = run_launch (folder);

  play (run, "AB", FORK);
  play (run, "AB", O_WINS);
  play (run, "AB", O_WINS);
  ttt_people_set_hat (run->people, person ("A"), TTT_HAT_NONE);
  reset (run, "A");
  run_quit (run);

  run = run_launch (folder);
  catch_up (run);
  g_assert_cmpstr (stickers_of (run, "A"), ==, "");
  g_assert_cmpstr (stickers_of (run, "B"), ==, "first-win blocker");

  play (run, "AB", X_WINS);
  g_assert_cmpstr (stickers_of (run, "A"), ==, "first-win");

  /* A hat comes as it does to a newcomer. */
  ttt_people_give_sticker (run->people, person ("A"), TTT_STICKER_BLOCKER, TTT_NO_MOMENT);
  ttt_people_give_sticker (run->people, person ("A"), TTT_STICKER_BEAT_EASY, TTT_NO_MOMENT);
  g_assert_cmpint (ttt_people_get_hat (run->people, person ("A")), ==, TTT_HAT_PARTY);
}

static void
test_undoing_a_reset_brings_them_back (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (Run) run = run_launch (folder);
  g_autoptr (TttPeopleEdit) edit = ttt_people_edit_new (run->people);

  play (run, "AB", FORK);
  ttt_people_edit_reset (edit, person ("A"));
  rest (run);
  ttt_people_edit_undo (edit);
  run_quit (run);

  run = run_launch (folder);
  g_assert_cmpstr (stickers_of (run, "A"), ==, "first-win two-ways");
}

static void
test_two_copies_lose_none (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (Run) one = run_launch (folder);
  g_autoptr (Run) other = run_launch (folder);

  ttt_people_give_sticker (other->people, person ("A"), TTT_STICKER_BETTER_MOVE, TTT_NO_MOMENT);
  play (one, "AB", FORK);
  rest (other);
  run_quit (g_steal_pointer (&one));
  run_quit (g_steal_pointer (&other));

  one = run_launch (folder);
  g_assert_cmpstr (stickers_of (one, "A"), ==, "first-win two-ways better-move");
}

/* The other copy has never heard of A, nor of the reset, when it reads the history. */
static void
test_another_copy_does_not_undo_a_reset (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (Run) one = run_launch (folder);
  g_autoptr (Run) other = run_launch (folder);

  play (one, "AB", FORK);
  reset (one, "A");
  run_quit (g_steal_pointer (&one));
  g_usleep (2 * G_TIME_SPAN_MILLISECOND);

  catch_up (other);
  g_assert_cmpstr (stickers_of (other, "B"), ==, "blocker");
  g_assert_cmpstr (stickers_of (other, "A"), ==, "");
  run_quit (g_steal_pointer (&other));

  one = run_launch (folder);
  g_assert_cmpstr (stickers_of (one, "A"), ==, "");
}

static void
copy_files (const char *from, const char *folder, const char *within)
{
  g_autofree char *path = g_build_filename (from, within, NULL);
  g_autoptr (GDir) files = g_dir_open (path, 0, NULL);

  for (const char *name; (name = g_dir_read_name (files)) != NULL;)
    {
      g_autofree char *source = g_build_filename (path, name, NULL);
      g_autofree char *file = g_build_filename (within, name, NULL);
      g_autofree char *text = NULL;

      if (g_file_get_contents (source, &text, NULL, NULL))
        put_text (folder, file, text);
    }
}

static Run *
launch_release (const char *folder, const char *release)
{
  g_autofree char *data = sample_path (release, "data");
  Run *run;

  copy_files (data, folder, "");
  copy_files (data, folder, "matches");
  run = run_launch (folder);
  rest (run);
  g_assert_cmpint (run->n_loads, ==, 0);
  return run;
}

static void
test_release_1_0 (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (Run) run = launch_release (folder, "../releases/1.0");

  ttt_people_want_everyone (run->people);
  rest (run);
  g_assert_cmpstr (stickers_of (run, "Mia"), ==,
                   "first-win blocker two-ways beat-easy five-win ultimate-win");
  g_assert_cmpstr (stickers_of (run, "Zoë"), ==, "first-win two-ways");
  g_assert_null (ttt_awards_peek (run->awards, (TttPlayer *[]){ person ("Mia"), NULL }));
}

static void
test_release_1_1 (void)
{
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (Run) run = launch_release (folder, "../releases/1.1");

  g_assert_cmpstr (stickers_of (run, "Mia"), ==, "six-stars");

  ttt_people_want_everyone (run->people);
  rest (run);
  g_assert_cmpstr (stickers_of (run, "Mia"), ==,
                   "first-win blocker two-ways beat-easy five-win six-stars");
  g_assert_cmpstr (stickers_of (run, "Leo"), ==, "blocker");
  g_assert_cmpstr (stickers_of (run, "Zoë"), ==, "");
  g_assert_cmpint (ttt_people_get_hat (run->people, person ("Mia")), ==, TTT_HAT_CAP);
  g_assert_null (ttt_awards_peek (run->awards, (TttPlayer *[]){ person ("Mia"), NULL }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/albums/kept-without-the-history", test_kept_without_the_history);
  g_test_add_func ("/albums/reset", test_reset_is_not_undone_by_the_history);
  g_test_add_func ("/albums/reset-undone", test_undoing_a_reset_brings_them_back);
  g_test_add_func ("/albums/two-copies", test_two_copies_lose_none);
  g_test_add_func ("/albums/two-copies-and-a-reset", test_another_copy_does_not_undo_a_reset);
  g_test_add_func ("/albums/release-1.0", test_release_1_0);
  g_test_add_func ("/albums/release-1.1", test_release_1_1);
  return g_test_run ();
}
