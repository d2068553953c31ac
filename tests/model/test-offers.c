#include "config.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

#include "helpers.h"
#include "model/play/ttt-offers.h"
#include "model/play/ttt-options.h"
#include "model/play/ttt-practice.h"

/* O's first move loses. */
#define X_WINS "11 21 12 22 13"
/* O's first move loses, and only a search can tell. */
#define NO_SLIP "11 12 22 33 31 21 13"
#define DEAD_FIVE "14 12 22 21 25 23 31 34 33 35 43 42 45 44 54 52"

typedef struct
{
  GSettings *settings;
  TttGame *game;
  TttOffers *offers;
} Table;

static void
set_up (Table *table, gconstpointer data)
{
  g_autoptr (GSettingsBackend) backend = g_memory_settings_backend_new ();

  table->settings = g_settings_new_with_backend (APP_ID, backend);
  table->game = make_game ();
}

static void
tear_down (Table *table, gconstpointer data)
{
  g_assert_finalize_object (table->offers);
  g_assert_finalize_object (table->game);
  g_object_unref (table->settings);
}

/* Takes @model, and resumes it as if it followed @streak wins in a row by X. */
static void
resume (Table *table, TttMatch *model, int streak)
{
  TttSetup setup = *ttt_match_get_setup (model);
  g_autoptr (TttMatch) match = NULL;

  setup.streak = streak;
  match = ttt_match_branch (model, &setup, ttt_match_get_n_moves (model));
  g_object_unref (model);

  ttt_series_game_resume (TTT_SERIES_GAME (table->game), match);
  if (table->offers == NULL)
    table->offers = ttt_offers_new (table->game, table->settings);
}

/* The names of the properties that are true. */
static char *
list_offers (Table *table)
{
  g_autofree GParamSpec **props =
      g_object_class_list_properties (G_OBJECT_GET_CLASS (table->offers), NULL);
  GString *names = g_string_new (NULL);

  for (GParamSpec **prop = props; *prop != NULL; prop++)
    {
      gboolean offered;

      g_object_get (table->offers, (*prop)->name, &offered, NULL);
      if (offered)
        g_string_append_printf (names, "%s ", (*prop)->name);
    }

  return g_strchomp (g_string_free (names, FALSE));
}

#define assert_offers(table, names, note)                                                          \
  G_STMT_START                                                                                     \
  {                                                                                                \
    assert_phrase (list_offers (table), names);                                                    \
    g_assert_cmpint (ttt_offers_get_note ((table)->offers), ==, note);                             \
  }                                                                                                \
  G_STMT_END

static void
settle_review (Table *table)
{
  while (ttt_review_choose_teachings (ttt_offers_get_review (table->offers)).waits_for != 0)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_a_new_board (Table *table, gconstpointer data)
{
  resume (table, make_match (TTT_VARIANT_CLASSIC, "Ann", "Ben", ""), 0);
  assert_offers (table, "", TTT_NOTE_NONE);

  resume (table, make_match (TTT_VARIANT_ULTIMATE, "Ann", "Ben", "55"), 0);
  assert_offers (table, "rules lesson", TTT_NOTE_NONE);

  /* A note takes their place until anything else happens. */
  g_assert_false (ttt_game_play (table->game, 0, NULL));
  assert_offers (table, "", TTT_NOTE_WHERE_TO_PLAY);
  g_assert_error (ttt_offers_get_refusal (table->offers), TTT_MOVE_ERROR,
                  TTT_MOVE_ERROR_WRONG_BLOCK);
  ttt_game_undo (table->game);
  assert_offers (table, "rules lesson", TTT_NOTE_NONE);
  g_assert_null (ttt_offers_get_refusal (table->offers));

  /* Once the rules are read, the lesson stays for this match. */
  ttt_offers_note_rules_read (table->settings, TTT_VARIANT_ULTIMATE);
  g_assert_true (g_settings_get_boolean (table->settings, "knows-ultimate"));
  assert_offers (table, "lesson", TTT_NOTE_NONE);
  resume (table, make_match (TTT_VARIANT_ULTIMATE, "Ann", "Ben", ""), 0);
  assert_offers (table, "", TTT_NOTE_NONE);
}

static void
test_a_board_played_out_is_known (Table *table, gconstpointer data)
{
  resume (table, make_match (TTT_VARIANT_FIVE, "Ann", "Ben", DEAD_FIVE), 0);
  assert_offers (table, "finish", TTT_NOTE_DEAD);
  g_assert_false (g_settings_get_boolean (table->settings, "knows-five"));

  ttt_game_finish (table->game);
  settle (table->game);
  assert_offers (table, "replay", TTT_NOTE_NONE);
  g_assert_true (g_settings_get_boolean (table->settings, "knows-five"));
  g_assert_false (g_settings_get_boolean (table->settings, "knows-ultimate"));

  ttt_game_play_again (table->game);
  assert_offers (table, "", TTT_NOTE_RUN);
}

static void
test_a_hint_and_the_helper (Table *table, gconstpointer data)
{
  g_autoptr (TttPlayer) ben = make_player ("Ben");
  TttAdviser *adviser = ttt_game_get_adviser (table->game);

  ttt_people_set_helper (ttt_game_get_people (table->game), ben, TRUE);
  resume (table, make_match (TTT_VARIANT_CLASSIC, "Ann", "Ben", "11 22 12"), 0);
  g_assert_false (ttt_game_play (table->game, 8, NULL));
  assert_offers (table, "", TTT_NOTE_SLIP);
  g_assert_null (ttt_offers_get_refusal (table->offers));

  ttt_adviser_request_hint (adviser);
  while (ttt_adviser_get_hint (adviser) == NULL)
    g_main_context_iteration (NULL, TRUE);
  assert_offers (table, "", TTT_NOTE_HINT);
}

static void
test_thinking (Table *table, gconstpointer data)
{
  resume (table, make_match (TTT_VARIANT_CLASSIC, "Ann", "easy", "11"), 0);
  assert_offers (table, "", TTT_NOTE_NONE);

  resume (table, make_match (TTT_VARIANT_FIVE, "Ann", "easy", "11"), 0);
  assert_offers (table, "", TTT_NOTE_THINKING);
  ttt_game_set_paused (table->game, TRUE);
  assert_offers (table, "rules lesson", TTT_NOTE_NONE);
}

static void
test_a_loss (Table *table, gconstpointer data)
{
  resume (table, make_match (TTT_VARIANT_CLASSIC, "Ann", "Ben", NO_SLIP), 0);
  assert_offers (table, "replay", TTT_NOTE_ENDING);
  g_assert_cmpint (ttt_offers_count (table->offers), ==, 1);

  settle_review (table);
  assert_offers (table, "replay better-move", TTT_NOTE_ENDING);
  g_assert_cmpint (ttt_offers_count (table->offers), ==, 1);
  g_assert_cmpint (ttt_review_get_deciding_step (ttt_offers_get_review (table->offers)), ==, 2);

  ttt_game_play_again (table->game);
  assert_offers (table, "", TTT_NOTE_NONE);
  g_assert_cmpint (ttt_offers_count (table->offers), ==, 0);

  /* The next loss has a review of its own, and its slip waits for no search. */
  resume (table, make_match (TTT_VARIANT_CLASSIC, "Ann", "Ben", "11 22 12 33 13"), 0);
  assert_offers (table, "replay better-move", TTT_NOTE_ENDING);
  g_assert_cmpint (
      ttt_review_choose_teachings (ttt_offers_get_review (table->offers)).teachings[0].step, ==, 4);
}

static void
test_the_replay_goes_on_with_the_review (Table *table, gconstpointer data)
{
  g_autoptr (TttMatch) renamed = make_match (TTT_VARIANT_CLASSIC, "Cy", "Di", NO_SLIP);
  g_autoptr (TttMatch) other = make_match (TTT_VARIANT_CLASSIC, "Ann", "Ben", "11 22 12 21 13");
  g_autoptr (TttReview) same = NULL;
  g_autoptr (TttReview) different = NULL;

  resume (table, make_match (TTT_VARIANT_CLASSIC, "Ann", "Ben", NO_SLIP), 0);
  settle_review (table);

  same = ttt_review_new_sharing (renamed, ttt_offers_get_review (table->offers));
  different = ttt_review_new_sharing (other, ttt_offers_get_review (table->offers));
  g_assert_cmpint (ttt_review_get_deciding_step (same), ==, 2);
  g_assert_null (ttt_review_get_judgement (different, 5));
}

static void
test_the_review_gains_from_the_replay (Table *table, gconstpointer data)
{
  g_autoptr (TttReview) replay = NULL;

  resume (table, make_match (TTT_VARIANT_CLASSIC, "Ann", "Ben", NO_SLIP), 0);
  ttt_game_set_paused (table->game, TRUE);
  replay = ttt_review_new_sharing (ttt_game_get_match (table->game),
                                   ttt_offers_get_review (table->offers));
  while (!ttt_review_is_complete (replay))
    g_main_context_iteration (NULL, TRUE);

  /* A paused game's own review has done nothing. */
  assert_offers (table, "replay", TTT_NOTE_ENDING);
  ttt_game_set_paused (table->game, FALSE);
  assert_offers (table, "replay better-move", TTT_NOTE_ENDING);
}

static TttLevel
get_level_of_o (Table *table)
{
  return ttt_player_get_level (ttt_match_get_player (ttt_game_get_match (table->game), TTT_SIDE_O));
}

static void
test_three_wins (Table *table, gconstpointer data)
{
  resume (table, make_match (TTT_VARIANT_CLASSIC, "Ann", "medium", X_WINS), 1);
  assert_offers (table, "replay", TTT_NOTE_ENDING);
  g_assert_null (ttt_offers_get_review (table->offers));
  ttt_offers_accept_level (table->offers);
  ttt_offers_accept_buddy (table->offers);
  g_assert_cmpint (get_level_of_o (table), ==, TTT_LEVEL_MEDIUM);

  resume (table, make_match (TTT_VARIANT_CLASSIC, "Ann", "medium", X_WINS), 2);
  assert_offers (table, "replay other-level", TTT_NOTE_ENDING);
  ttt_offers_accept_level (table->offers);
  g_assert_cmpint (get_level_of_o (table), ==, TTT_LEVEL_HARD);
  g_assert_cmpint (g_settings_get_enum (table->settings, "level"), ==, TTT_LEVEL_HARD);
  assert_offers (table, "", TTT_NOTE_NONE);
}

static void
test_three_losses (Table *table, gconstpointer data)
{
  resume (table, make_match (TTT_VARIANT_CLASSIC, "Ann", "hard", "11 21 12 22 33 23"), -2);
  settle_review (table);
  assert_offers (table, "replay better-move other-level buddy", TTT_NOTE_ENDING);
  g_assert_cmpint (ttt_offers_count (table->offers), ==, 3);

  g_settings_set_enum (table->settings, "level", TTT_LEVEL_HARD);
  ttt_offers_accept_buddy (table->offers);
  g_assert_cmpint (get_level_of_o (table), ==, TTT_LEVEL_BUDDY);
  g_assert_cmpint (g_settings_get_enum (table->settings, "level"), ==, TTT_LEVEL_BUDDY);
  assert_offers (table, "stars", TTT_NOTE_NONE);
}

static gboolean
offers_helper (Table *table)
{
  gboolean offered;

  g_object_get (table->offers, "helper", &offered, NULL);
  return offered;
}

/* @loser has lost @n_before in a row, and now loses another. */
static void
lose (Table *table, const char *winner, const char *loser, int n_before)
{
  resume (table, make_match (TTT_VARIANT_CLASSIC, winner, loser, "11 21 12 22"), n_before);
  if (ttt_game_can_play (table->game))
    g_assert_true (ttt_game_play (table->game, 2, NULL));
  settle (table->game);
  g_assert_true (ttt_match_is_over (ttt_game_get_match (table->game)));
}

static void
test_the_helper_is_offered_once (Table *table, gconstpointer data)
{
  TttPeople *people = ttt_game_get_people (table->game);
  g_autoptr (TttPlayer) ann = make_player ("Ann");
  g_autoptr (TttPlayer) ben = make_player ("Ben");
  g_auto (TttOptions) options = ttt_options_load (table->settings, people);

  lose (table, "Ann", "Ben", 0);
  g_assert_false (offers_helper (table));
  lose (table, "hard", "Ben", 1);
  g_assert_false (offers_helper (table));
  lose (table, "Ann", "Ben", 1);
  g_assert_true (offers_helper (table));
  g_assert_cmpint (ttt_offers_count (table->offers), ==, 2);

  /* It is not made again, even after a restart. */
  lose (table, "Ann", "Ben", 2);
  g_assert_false (offers_helper (table));
  g_clear_object (&table->offers);
  lose (table, "Ben", "Ann", 1);
  g_assert_false (offers_helper (table));

  ttt_options_save (&options, table->settings, people);
  lose (table, "Ann", "Ben", 3);
  ttt_offers_accept_helper (table->offers);
  g_assert_true (ttt_people_get_helper (people, ben));
  g_assert_false (ttt_people_get_helper (people, ann));
  g_assert_false (offers_helper (table));

  ttt_options_save (&options, table->settings, people);
  lose (table, "Ann", "Ben", 4);
  g_assert_false (offers_helper (table));
}

static void
test_five_says_that_four_win (Table *table, gconstpointer data)
{
  g_settings_set_boolean (table->settings, "knows-five", TRUE);
  resume (table, make_match (TTT_VARIANT_FIVE, "easy", "Ben", "33"), 0);
  assert_offers (table, "", TTT_NOTE_RUN);
  g_assert_true (ttt_offers_wants_example (table->offers));

  g_assert_true (ttt_game_play (table->game, 0, NULL));
  g_assert_false (ttt_offers_wants_example (table->offers));
  settle (table->game);
  assert_offers (table, "", TTT_NOTE_NONE);
}

static void
test_buddys_stars (Table *table, gconstpointer data)
{
  g_autoptr (TttPlayer) ann = make_player ("Ann");
  g_autoptr (TttPlayer) buddy = ttt_player_new_buddy (4);
  TttMatch *match = ttt_match_new (&(TttSetup){ .x = ann, .o = buddy, .first = TTT_SIDE_X });

  play_moves (match, X_WINS);
  resume (table, match, 0);
  assert_offers (table, "replay stars", TTT_NOTE_NONE);
  g_assert_cmpint (ttt_offers_get_n_stars (table->offers), ==, 4);

  resume (table, make_match (TTT_VARIANT_CLASSIC, "buddy", "Ann", X_WINS), 0);
  assert_offers (table, "replay better-move", TTT_NOTE_ENDING);
}

static void
test_practice (Table *table, gconstpointer data)
{
  g_autoptr (TttMatch) match = make_match (TTT_VARIANT_FIVE, "Ann", "buddy", "11 51 12 52 13 53");
  g_autoptr (TttGame) series = table->game;

  table->game = ttt_practice_new (g_rand_new_with_seed (1), ttt_game_get_people (series), match, 6,
                                  TTT_SIDE_X);
  table->offers = ttt_offers_new (table->game, table->settings);
  g_assert_null (ttt_game_get_record (table->game));
  assert_offers (table, "", TTT_NOTE_PRACTICE);

  g_assert_true (ttt_game_play (table->game, 3, NULL));
  assert_offers (table, "", TTT_NOTE_ENDING);
  g_assert_cmpint (ttt_offers_get_n_stars (table->offers), ==, 0);
  g_assert_false (g_settings_get_boolean (table->settings, "knows-five"));
}

static void
test_whose_match_goes_on (Table *table, gconstpointer data)
{
  TttPeople *people = ttt_game_get_people (table->game);
  g_autoptr (TttPlayer) ben = make_player ("Ben");

  ttt_people_set_solo (people, ben);
  resume (table, make_match (TTT_VARIANT_CLASSIC, "Ann", "Ben", "22"), 0);
  g_assert_false (ttt_options_is_others_match (table->settings, table->game));
  resume (table, make_match (TTT_VARIANT_CLASSIC, "Ben", "easy", ""), 0);
  g_assert_false (ttt_options_is_others_match (table->settings, table->game));
  resume (table, make_match (TTT_VARIANT_CLASSIC, "Ann", "Cy", "22"), 0);
  g_assert_true (ttt_options_is_others_match (table->settings, table->game));
}

static void
add (const char *path, void (*test) (Table *table, gconstpointer data))
{
  g_test_add (path, Table, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("/offers/a-new-board", test_a_new_board);
  add ("/offers/a-board-played-out-is-known", test_a_board_played_out_is_known);
  add ("/offers/a-hint-and-the-helper", test_a_hint_and_the_helper);
  add ("/offers/thinking", test_thinking);
  add ("/offers/a-loss", test_a_loss);
  add ("/offers/the-replay-goes-on-with-the-review", test_the_replay_goes_on_with_the_review);
  add ("/offers/the-review-gains-from-the-replay", test_the_review_gains_from_the_replay);
  add ("/offers/three-wins", test_three_wins);
  add ("/offers/three-losses", test_three_losses);
  add ("/offers/the-helper-is-offered-once", test_the_helper_is_offered_once);
  add ("/offers/five-says-that-four-win", test_five_says_that_four_win);
  add ("/offers/buddys-stars", test_buddys_stars);
  add ("/offers/practice", test_practice);
  add ("/offers/whose-match-goes-on", test_whose_match_goes_on);
  return g_test_run ();
}
