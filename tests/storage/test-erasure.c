/* Nothing brings back what was reset or removed: not a second copy of the game, nor the history.
 * Undo brings back all of it, in every copy. */

#include "copy.h"
#include "model/play/ttt-erasure.h"
#include "model/play/ttt-series-game.h"

#define CLASSIC TTT_VARIANT_CLASSIC
#define FAMILY                                                                                     \
  "{\"version\": 2, \"solo\": {\"name\": \"Mia\"}, \"players\": ["                                 \
  "{\"name\": \"Mia\", \"face\": \"owl\", \"helper\": true, \"stars\": {\"fork\": 2},"             \
  " \"buddy\": {\"classic\": {\"step\": 9}}},"                                                     \
  "{\"name\": \"Mai\", \"became\": \"Mia\", \"how\": \"renamed\", \"stars\": {\"block\": 3}},"     \
  "{\"name\": \"Leo\", \"stars\": {\"fork\": 1}}]}"

/* A running copy with a board, on which Mia has an unfinished match against Buddy. */
typedef struct
{
  Copy *copy;
  TttPeople *people;
  TttGame *game;
} Table;

static Folder *
make_family (void)
{
  static const char *const players[][2] = { { NULL, "Mia" }, { NULL, "Mai" }, { "Mia", "Leo" } };
  Folder *folder = folder_new ();
  g_autoptr (TttStore) store = launch (folder);

  for (gsize i = 0; i < G_N_ELEMENTS (players); i++)
    {
      g_autoptr (TttMatch) match = make_match (players[i][0], players[i][1], (int) i, O_WINS);

      ttt_store_save (store, match);
    }

  ttt_store_close (store);
  put_text (folder, PLAYERS, FAMILY);
  return folder;
}

static TttMatch *
make_buddy_match (GDateTime *started, const char *moves)
{
  g_autoptr (TttMatch) model = make_match (NULL, "Mia", 10, moves);
  g_autoptr (TttPlayer) buddy = ttt_player_new_buddy (9);
  TttSetup setup = *ttt_match_get_setup (model);

  setup.x = buddy;
  if (started != NULL)
    setup.started = started;
  return ttt_match_branch (model, &setup, ttt_match_get_n_moves (model));
}

static Table
sit_down (const char *folder)
{
  g_autoptr (TttMatch) match = make_buddy_match (NULL, "031");
  Table table = { copy_launch (folder) };

  table.people = table.copy->people;
  table.game = ttt_series_game_new (g_rand_new_with_seed (1), table.people);
  ttt_game_set_paused (table.game, TRUE);
  ttt_series_game_resume (TTT_SERIES_GAME (table.game), match);
  load_history (table.copy->store);
  ttt_store_flush (table.copy->store);
  return table;
}

static void
get_up (Table *table)
{
  g_object_unref (table->game);
  copy_quit (table->copy);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Table, get_up)

/* Anything at all that it saves makes a copy read the file. */
static void
save_something (Table *table)
{
  ttt_people_set_helper (table->people, person ("Leo"),
                         !ttt_people_get_helper (table->people, person ("Leo")));
  ttt_store_flush (table->copy->store);
}

static TttErasure *
reset_mia (Table *table)
{
  TttErasure *erasure = ttt_erasure_reset (table->game, person ("Mia"));

  ttt_store_flush (table->copy->store);
  return erasure;
}

static TttErasure *
remove_mia (Table *table)
{
  TttErasure *erasure =
      ttt_erasure_remove (table->game, ttt_store_get_history (table->copy->store), person ("Mia"));

  ttt_store_flush (table->copy->store);
  return erasure;
}

static void
assert_progress (TttPeople *people, gboolean is_there)
{
  g_assert_cmpint (ttt_people_get_step (people, person ("Mia"), CLASSIC), ==, is_there ? 9 : 1);
  g_assert_cmpint (ttt_people_get_stars (people, person ("Mia"), "fork"), ==, is_there ? 2 : 0);
  g_assert_cmpint (ttt_people_get_stars (people, person ("Mai"), "block"), ==, is_there ? 3 : 0);
  g_assert_cmpint (ttt_people_has_progress (people, person ("Mia")), ==, is_there);
  g_assert_cmpint (ttt_people_get_stars (people, person ("Leo"), "fork"), ==, 1);
}

static int
count_moves (Table *table)
{
  return ttt_match_get_n_moves (ttt_game_get_match (table->game));
}

static void
test_reset_in_two_copies (void)
{
  g_autoptr (Folder) folder = make_family ();
  g_auto (Table) first = sit_down (folder);
  g_auto (Table) second = sit_down (folder);
  g_autoptr (TttMatch) won = make_buddy_match (NULL, O_WINS);
  g_autoptr (Copy) next = NULL;

  g_object_unref (reset_mia (&first));
  ttt_people_count_buddy_match (second.people, won, 9);
  save_something (&second);
  g_assert_cmpint (count_moves (&second), ==, 0);

  /* As a launch does for a finished match on the board. */
  next = copy_launch (folder);
  ttt_people_count_buddy_match (next->people, won, 9);
  load_history (next->store);
  assert_progress (next->people, FALSE);
  assert_progress (second.people, FALSE);
  g_assert_true (ttt_people_get_helper (next->people, person ("Mia")));
  g_assert_cmpint (count_files (folder, "matches", ""), ==, 3);
}

static void
test_old_step_after_reset (void)
{
  g_autoptr (Folder) folder = make_family ();
  g_auto (Table) table = sit_down (folder);
  g_autoptr (TttErasure) erasure = reset_mia (&table);
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autoptr (TttMatch) won = make_buddy_match (now, O_WINS);

  g_assert_cmpint (ttt_people_count_buddy_match (table.people, won, 9), ==, 2);
}

static void
test_removal_in_two_copies (void)
{
  g_autoptr (Folder) folder = make_family ();
  g_auto (Table) first = sit_down (folder);
  g_auto (Table) second = sit_down (folder);
  g_autoptr (TttErasure) erasure = remove_mia (&first);
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autoptr (TttMatch) won = make_buddy_match (now, O_WINS);
  g_autoptr (Copy) next = NULL;

  ttt_store_save (second.copy->store, won);
  ttt_people_meet (second.people, won);
  ttt_people_set_solo (second.people, person ("Leo"));
  ttt_people_set_solo (second.people, person ("Mia"));
  ttt_store_flush (second.copy->store);
  g_assert_cmpuint (count_players (second.copy), ==, 1);
  g_assert_cmpint (count_moves (&second), ==, 0);
  g_assert_cmpint (count_files (folder, "matches", ""), ==, 1);

  next = copy_launch (folder);
  load_history (next->store);
  g_assert_cmpuint (count_players (next), ==, 1);
  g_assert_cmpstr (ttt_player_get_name (ttt_people_get_solo (next->people)), ==, "Leo");
  assert_progress (next->people, FALSE);
}

static void
test_undo_in_two_copies (gconstpointer is_removal)
{
  g_autoptr (Folder) folder = make_family ();
  g_auto (Table) first = sit_down (folder);
  g_auto (Table) second = sit_down (folder);
  g_autoptr (TttErasure) erasure = is_removal != NULL ? remove_mia (&first) : reset_mia (&first);
  g_autoptr (Copy) next = NULL;

  save_something (&second);
  assert_progress (second.people, FALSE);
  ttt_erasure_undo (erasure);
  ttt_store_flush (first.copy->store);
  g_assert_cmpint (count_moves (&first), ==, 3);

  /* It still takes her for removed, and now finds her matches. */
  load_history (second.copy->store);
  save_something (&second);
  assert_progress (second.people, TRUE);
  g_assert_cmpint (count_files (folder, "matches", ""), ==, 3);

  next = copy_launch (folder);
  assert_progress (next->people, TRUE);
  g_assert_true (ttt_people_get_helper (next->people, person ("Mia")));
  g_assert_cmpstr (ttt_player_get_name (ttt_people_get_solo (next->people)), ==, "Mia");
  g_assert_cmpstr (ttt_player_get_name (ttt_people_resolve (next->people, person ("Mai"))), ==,
                   "Mia");
}

static void
test_undo_before_a_copy_has_heard (void)
{
  g_autoptr (Folder) folder = make_family ();
  g_auto (Table) first = sit_down (folder);
  g_auto (Table) second = sit_down (folder);
  g_autoptr (TttErasure) erasure = reset_mia (&first);
  g_autoptr (Copy) next = NULL;

  ttt_erasure_undo (erasure);
  ttt_store_flush (first.copy->store);
  ttt_people_award_stars (second.people, person ("Mia"), "trap", 3);
  ttt_store_flush (second.copy->store);

  next = copy_launch (folder);
  assert_progress (next->people, TRUE);
  g_assert_cmpint (ttt_people_get_stars (next->people, person ("Mia"), "trap"), ==, 3);
}

static void
test_names_are_freed (void)
{
  g_autoptr (Folder) folder = make_family ();
  g_auto (Table) table = sit_down (folder);
  g_autoptr (Copy) next = NULL;

  g_object_unref (remove_mia (&table));
  g_assert_null (ttt_people_recognise (table.people, person ("mai")));
  ttt_people_add (table.people, person ("Mai"), TTT_ANIMAL_PIG);
  rename_player (table.copy, "Leo", "Mia");
  ttt_store_flush (table.copy->store);

  next = copy_launch (folder);
  load_history (next->store);
  g_assert_cmpuint (count_players (next), ==, 2);
  g_assert_cmpint (ttt_people_get_animal (next->people, person ("Mai")), ==, TTT_ANIMAL_PIG);
  g_assert_false (ttt_people_has_progress (next->people, person ("Mai")));
  g_assert_cmpint (ttt_people_get_stars (next->people, person ("Mia"), "fork"), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/erasure/reset-in-two-copies", test_reset_in_two_copies);
  g_test_add_func ("/erasure/old-step-after-reset", test_old_step_after_reset);
  g_test_add_func ("/erasure/removal-in-two-copies", test_removal_in_two_copies);
  g_test_add_data_func ("/erasure/undo-reset", NULL, test_undo_in_two_copies);
  g_test_add_data_func ("/erasure/undo-removal", "removal", test_undo_in_two_copies);
  g_test_add_func ("/erasure/undo-before-a-copy-has-heard", test_undo_before_a_copy_has_heard);
  g_test_add_func ("/erasure/names-are-freed", test_names_are_freed);

  return g_test_run ();
}
