/* A child's progress outlasts absent drives, second copies, changes of name, wrong clocks, flaws in
 * the file and a lock that is never let go. */

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "copy.h"
#include "model/play/ttt-series.h"

#define CLASSIC TTT_VARIANT_CLASSIC
/* Buddy is X. */
#define WIN O_WINS
#define LOSS X_WINS

#define FILE_OF(players) "{\"version\": 1, \"players\": [" players "]}"
#define MIA_WITH(more)                                                                             \
  "{\"name\": \"Mia\", \"played\": 1600000000000, \"face\": \"owl\", \"helper\": true,"            \
  " \"chosen\": 1600000000000, \"stars\": {\"fork\": 2}, \"buddy\": {\"classic\":"                 \
  " {\"step\": 9, \"match\": 1600000000000, \"moved\": 1600000001000}}" more "}"
#define MIA MIA_WITH ("")
/* In the year 5138. */
#define AHEAD "99999999999999"

static Folder *
folder_with (const char *players)
{
  Folder *folder = folder_new ();

  put_text (folder, PLAYERS, players);
  return folder;
}

static int
get_step (Copy *copy, const char *name)
{
  return ttt_people_get_step (copy->people, person (name), CLASSIC);
}

static int
get_stars (Copy *copy, const char *name)
{
  return ttt_people_get_stars (copy->people, person (name), "fork");
}

static void
assert_mia (Copy *copy, int step)
{
  g_assert_cmpint (get_step (copy, "Mia"), ==, step);
  g_assert_cmpint (get_stars (copy, "Mia"), ==, 2);
  g_assert_cmpint (ttt_people_get_animal (copy->people, person ("Mia")), ==, TTT_ANIMAL_OWL);
  g_assert_true (ttt_people_get_helper (copy->people, person ("Mia")));
}

static void
assert_mia_is_stored (const char *folder, int step)
{
  g_autoptr (Copy) copy = copy_launch (folder);

  assert_mia (copy, step);
}

static TttMatch *
make_buddy_match (const char *name, int step, gint64 start, const char *moves)
{
  g_autoptr (TttMatch) model = make_match (NULL, name, 0, moves);
  g_autoptr (TttPlayer) buddy = ttt_player_new_buddy (step);
  g_autoptr (GDateTime) started = g_date_time_new_from_unix_utc (start);
  TttSetup setup = *ttt_match_get_setup (model);

  setup.x = buddy;
  setup.started = started;
  return ttt_match_branch (model, &setup, ttt_match_get_n_moves (model));
}

/* Ends a match that is later than any before, and saves. */
static void
play (Copy *copy, const char *name, int step, const char *moves)
{
  static gint64 start = 1700000000;
  g_autoptr (TttSeries) series = ttt_series_new (copy->people, 1);
  g_autoptr (TttMatch) match = make_buddy_match (name, step, start++, moves);

  /* Stamps are in milliseconds. */
  g_usleep (2 * G_TIME_SPAN_MILLISECOND);
  ttt_series_count (series, match);
  ttt_store_flush (copy->store);
}

static void
separate (Copy *copy, const char *name)
{
  g_autoptr (TttPeopleEdit) edit = ttt_people_edit_new (copy->people);

  ttt_people_edit_separate (edit, person (name));
  ttt_store_flush (copy->store);
}

static void
test_absent_drive (void)
{
  static const struct
  {
    const char *before; /* the drive returns */
    const char *after;
    int step;
  } cases[] = { { NULL, WIN, 9 }, { WIN, WIN, 9 }, { LOSS, WIN, 9 }, { WIN, LOSS, 8 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Folder) drive = folder_with (FILE_OF (MIA));
      g_autoptr (Folder) home = folder_new ();
      g_autofree char *link = g_build_filename (home, "link", NULL);
      g_autofree char *mount = g_build_filename (home, "mount", NULL);
      g_autoptr (Copy) copy = NULL;
      int step;

      g_assert_no_errno (symlink (mount, link));
      copy = copy_launch (link);
      ttt_people_add (copy->people, person ("Mia"), TTT_ANIMAL_FOX);
      if (cases[i].before != NULL)
        play (copy, "Mia", 1, cases[i].before);
      ttt_store_flush (copy->store);
      g_assert_nonnull (ttt_store_get_problem (copy->store));

      step = get_step (copy, "Mia");
      g_assert_no_errno (symlink (drive, mount));
      play (copy, "Mia", step, cases[i].after);
      assert_mia (copy, cases[i].step);
      assert_mia_is_stored (drive, cases[i].step);
      g_assert_no_errno (g_unlink (mount));
      g_assert_no_errno (g_unlink (link));
    }
}

static void
test_merged_during_a_match (void)
{
  g_autoptr (Folder) folder = folder_with (FILE_OF (MIA));
  g_autoptr (Copy) copy = copy_launch (folder);

  play (copy, "Mai", 1, WIN);
  play (copy, "Mai", 2, LOSS);
  rename_player (copy, "Mai", "Mia");
  play (copy, "Mai", 1, WIN);
  assert_mia_is_stored (folder, 9);
  play (copy, "Mai", 1, LOSS);
  assert_mia_is_stored (folder, 8);
}

static void
test_older_match_on_the_board (void)
{
  static const char *const endings[] = { WIN, LOSS, DRAW };
  g_autoptr (Folder) folder = folder_with (FILE_OF (MIA));
  g_autoptr (Copy) copy = copy_launch (folder);
  g_autoptr (TttSeries) series = ttt_series_new (copy->people, 1);

  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++)
    {
      g_autoptr (TttMatch) old = make_buddy_match ("Mia", 1, 1500000000, endings[i]);
      g_autoptr (TttMatch) next = ttt_series_follow (series, old);

      g_assert_cmpint (ttt_player_get_step (ttt_match_get_player (next, TTT_SIDE_X)), ==, 9);
      assert_mia (copy, 9);
    }
}

static void
test_two_copies_play (void)
{
  g_autoptr (Folder) folder = folder_with (FILE_OF (MIA));
  g_autoptr (Copy) one = copy_launch (folder);
  g_autoptr (Copy) winner = copy_launch (folder);
  g_autoptr (Copy) loser = copy_launch (folder);
  g_autoptr (Copy) idler = copy_launch (folder);

  for (int step = 9; step < 12; step++)
    play (one, "Mia", step, WIN);
  play (winner, "Mia", 9, WIN);
  assert_mia_is_stored (folder, 12);
  play (loser, "Mia", 9, LOSS);
  assert_mia_is_stored (folder, 11);

  /* Nor does a copy that is behind undo losses. */
  for (int step = 11; step > 6; step--)
    play (loser, "Mia", step, LOSS);
  play (idler, "Leo", 1, WIN);
  play (one, "Leo", 1, WIN);
  assert_mia_is_stored (folder, 6);
}

static void
test_two_copies_choose (void)
{
  g_autoptr (Folder) folder = folder_with (FILE_OF ("{\"name\": \"Leo\", \"face\": \"cat\"}"));
  g_autoptr (Copy) one = copy_launch (folder);
  g_autoptr (Copy) two = copy_launch (folder);
  g_autoptr (TttPeopleEdit) edit = ttt_people_edit_new (two->people);
  g_autoptr (Copy) next = NULL;

  ttt_people_set_helper (one->people, person ("Leo"), TRUE);
  ttt_store_flush (one->store);
  ttt_people_edit_set_animal (edit, person ("Leo"), TTT_ANIMAL_BEAR);
  ttt_store_flush (two->store);

  next = copy_launch (folder);
  g_assert_true (ttt_people_get_helper (next->people, person ("Leo")));
  g_assert_cmpint (ttt_people_get_animal (next->people, person ("Leo")), ==, TTT_ANIMAL_BEAR);
}

static void
test_untick_after_rename (void)
{
  g_autoptr (Folder) folder = folder_with (FILE_OF (MIA));
  g_autoptr (Copy) stale = copy_launch (folder);
  g_autoptr (Copy) copy = NULL;
  Copy *earlier = copy_launch (folder);

  rename_player (earlier, "Mia", "Mira");
  rename_player (earlier, "Mira", "Zoe");
  copy_quit (earlier);

  copy = copy_launch (folder);
  separate (copy, "Mira");
  separate (copy, "Mia");
  play (stale, "Leo", 1, WIN);

  g_assert_cmpint (get_step (stale, "Zoe"), ==, 9);
  g_assert_cmpint (get_stars (stale, "Zoe"), ==, 2);
  g_assert_cmpint (get_step (stale, "Mia") + get_step (stale, "Mira"), ==, 2);
  g_assert_cmpint (get_stars (stale, "Mia") + get_stars (stale, "Mira"), ==, 0);
}

/* What she earned under her first name leaves with her, too. */
static void
test_untick_after_merge (void)
{
  g_autoptr (Folder) folder = folder_with (FILE_OF (MIA ", {\"name\": \"Leo\"}"));
  g_autoptr (Copy) copy = NULL;
  Copy *earlier = copy_launch (folder);

  play (earlier, "Leo", 1, WIN);
  rename_player (earlier, "Mia", "Zoe");
  rename_player (earlier, "Zoe", "Leo");
  copy_quit (earlier);

  copy = copy_launch (folder);
  g_assert_cmpint (get_step (copy, "Leo"), ==, 9);
  separate (copy, "Zoe");
  g_assert_cmpint (get_step (copy, "Zoe"), ==, 9);
  g_assert_cmpint (get_stars (copy, "Zoe"), ==, 2);
  g_assert_cmpint (get_step (copy, "Leo"), ==, 2);
  g_assert_cmpint (get_stars (copy, "Leo"), ==, 0);
}

static void
test_untick_in_version_1 (void)
{
  g_autoptr (Folder) folder = folder_with (
      FILE_OF (MIA_WITH (", \"became\": \"Zoe\"") ", {\"name\": \"Zoe\", \"buddy\": {\"classic\":"
                                                  " {\"step\": 6, \"highest\": 9,"
                                                  " \"moved\": 1600000009000}}}"));
  g_autoptr (Copy) copy = copy_launch (folder);

  g_assert_cmpint (get_step (copy, "Zoe"), ==, 6);
  separate (copy, "Mia");
  g_assert_cmpint (get_stars (copy, "Zoe"), ==, 2);
  g_assert_cmpint (get_step (copy, "Zoe"), ==, 6);
  assert_mia_is_stored (folder, 6);
}

static void
test_clock_was_ahead (void)
{
  g_autoptr (Folder) folder = folder_with (FILE_OF (
      "{\"name\": \"Ann\", \"played\": " AHEAD ", \"chosen\": " AHEAD ", \"named\": " AHEAD ","
      " \"puzzles\": {\"a1\": 1800000}, \"buddy\": {\"classic\":"
      " {\"step\": 5, \"highest\": 7, \"match\": " AHEAD ", \"moved\": " AHEAD "}}}"));
  g_autoptr (Copy) copy = copy_launch (folder);
  g_autoptr (Copy) next = NULL;
  g_autoptr (GListModel) list = NULL;
  g_autoptr (TttPlayer) latest = NULL;
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  int today = 719163 + (int) (g_date_time_to_unix (now) / 86400);
  TttPlayer *ann = person ("Ann");

  /* Only in a crowd does the latest come first. */
  for (int i = 0; i < TTT_FEW_PLAYERS; i++)
    ttt_people_add (copy->people, person (ttt_animal_keywords[i]), i);
  play (copy, "Leo", 1, WIN);
  list = ttt_people_list (copy->people);
  latest = g_list_model_get_item (list, 0);
  g_assert_cmpstr (ttt_player_get_name (latest), ==, "Leo");
  g_assert_cmpint (get_step (copy, "Ann"), ==, 5);

  g_assert_true (ttt_people_is_puzzle_due (copy->people, ann, "a1", today));
  ttt_people_note_puzzle (copy->people, ann, "a1", FALSE, today);
  ttt_people_set_helper (copy->people, ann, TRUE);
  rename_player (copy, "Ann", "Anne");
  play (copy, "Anne", 5, LOSS);

  next = copy_launch (folder);
  g_assert_false (ttt_people_is_puzzle_due (next->people, ann, "a1", today));
  g_assert_true (ttt_people_is_puzzle_due (next->people, ann, "a1", today + 1));
  g_assert_true (ttt_people_get_helper (next->people, ann));
  g_assert_cmpstr (ttt_player_get_name (ttt_people_resolve (next->people, ann)), ==, "Anne");
  g_assert_cmpint (get_step (next, "Anne"), ==, 4);
}

static void
test_loose_spelling (void)
{
  g_autoptr (Folder) folder = folder_with (
      FILE_OF ("{\"Name\": \"Mia\", \"played\": \"1600000000000\", \"chosen\": 1.6e12,"
               " \"face\": \" Owl\", \"helper\": \"True\", \"stars\": {\"Fork\": \"2\"},"
               " \"buddy\": {\"Classic\": {\"step\": 9.0}}}"));
  g_autoptr (Copy) copy = copy_launch (folder);

  g_assert_cmpstr (copy->notices->str, ==, "");
  assert_mia (copy, 9);
}

static void
test_one_flaw (void)
{
#define BEN(flaw) FILE_OF ("{\"name\": \"Ben\", " flaw "}, " MIA)
#define STARS "\"stars\": {\"fork\": 1}, "
  static const struct
  {
    const char *text;
    const char *told;
    int stars; /* Ben's */
  } cases[] = {
    { FILE_OF ("7, " MIA), "“players.1”", 0 },
    { FILE_OF ("{\"name\": \" \"}, " MIA), "“players.1.name”", 0 },
    { BEN (STARS "\"face\": \"dog\""), "Ben, “players.1.face”: “dog” is not one of", 1 },
    { BEN (STARS "\"face\": \"cat\", \"face\": \"pig\""), "more than once", 1 },
    { BEN (STARS "\"helper\": 1"), "“players.1.helper”", 1 },
    { BEN (STARS "\"played\": -1"), "“players.1.played”", 1 },
    { BEN (STARS "\"became\": 5"), "“players.1.became”", 1 },
    { BEN (STARS "\"buddy\": []"), "“players.1.buddy”", 1 },
    { BEN (STARS "\"buddy\": {\"five\": {\"step\": 13}}"), "buddy.five.step", 1 },
    { BEN ("\"stars\": {\"block\": 4, \"fork\": 1}"), "“players.1.stars.block”", 1 },
    { FILE_OF ("1, 2, 3, 4, 5, " MIA), "and 2 more", 0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Folder) folder = folder_with (cases[i].text);
      g_autoptr (Copy) copy = copy_launch (folder);
      g_autoptr (Copy) next = copy_launch (folder);

      g_test_message ("%s", copy->notices->str);
      assert_mia (copy, 9);
      g_assert_nonnull (strstr (copy->notices->str, cases[i].told));
      g_assert_nonnull (strstr (copy->notices->str, "“set-aside-"));

      assert_mia (next, 9);
      g_assert_cmpint (get_stars (next, "Ben"), ==, cases[i].stars);
      g_assert_cmpstr (next->notices->str, ==, "");
      g_assert_cmpint (count_files (folder, ".", "set-aside-"), ==, 1);
      g_assert_cmpint (count_copies (folder, cases[i].text), ==, 1);
    }
}

/* "Michał" in Windows-1250, which is "Micha³" in Windows-1252. */
static void
test_code_page (void)
{
  static const char text[] = FILE_OF ("{\"name\": \"Micha\xb3\"}");
  g_autoptr (Folder) folder = folder_with (text);
  g_autoptr (Copy) copy = copy_launch (folder);

  g_assert_false (ttt_people_knows (copy->people, person ("Micha³")));
  g_assert_nonnull (strstr (copy->notices->str, "save it as UTF-8"));
  g_assert_nonnull (strstr (copy->notices->str, "“set-aside-"));
  g_assert_cmpint (count_copies (folder, text), ==, 1);
}

static void
test_locked (void)
{
  /* Large enough to be read in the background. */
  g_autofree char *text = g_strdup_printf ("%s%*s", FILE_OF (MIA), 20000, "");
  g_autoptr (Folder) folder = folder_with (text);
  g_autoptr (TttMatch) match = make_match ("Mia", "Leo", 1, "04");
  g_autoptr (Copy) copy = NULL;
  int lock = g_open (folder, O_RDONLY | O_DIRECTORY, 0);

  g_assert_no_errno (flock (lock, LOCK_EX));
  copy = copy_launch (folder);
  assert_mia (copy, 9);

  ttt_people_award_stars (copy->people, person ("Leo"), "fork", 3);
  ttt_store_save (copy->store, match);
  ttt_store_flush (copy->store);
  assert_file (folder, CURRENT, match);
  g_assert_cmpstr (ttt_store_get_problem (copy->store), ==,
                   "The players are not being saved: another program has locked their file.");
  g_assert_cmpint (count_copies (folder, text), ==, 1);

  close (lock);
  ttt_store_flush (copy->store);
  g_assert_null (ttt_store_get_problem (copy->store));
  copy_quit (copy);
  copy = copy_launch (folder);
  g_assert_cmpint (get_stars (copy, "Leo"), ==, 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/progress/absent-drive", test_absent_drive);
  g_test_add_func ("/progress/merged-during-a-match", test_merged_during_a_match);
  g_test_add_func ("/progress/older-match-on-the-board", test_older_match_on_the_board);
  g_test_add_func ("/progress/two-copies-play", test_two_copies_play);
  g_test_add_func ("/progress/two-copies-choose", test_two_copies_choose);
  g_test_add_func ("/progress/untick-after-rename", test_untick_after_rename);
  g_test_add_func ("/progress/untick-after-merge", test_untick_after_merge);
  g_test_add_func ("/progress/untick-in-version-1", test_untick_in_version_1);
  g_test_add_func ("/progress/clock-was-ahead", test_clock_was_ahead);
  g_test_add_func ("/progress/loose-spelling", test_loose_spelling);
  g_test_add_func ("/progress/one-flaw", test_one_flaw);
  g_test_add_func ("/progress/code-page", test_code_page);
  g_test_add_func ("/progress/locked", test_locked);
  return g_test_run ();
}
