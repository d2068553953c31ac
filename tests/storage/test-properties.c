/* Seeded random matches and sessions, on every board. */

#include <string.h>

#include "fixtures.h"
#include "model/play/ttt-game.h"
#include "model/play/ttt-series-game.h"
#include "storage/ttt-match-json.h"

static int
pick_move (GRand *rand, TttMatch *match)
{
  int moves[TTT_MAX_CELLS];
  int count = ttt_position_get_legal_moves (ttt_match_get_position (match), moves);

  return moves[g_rand_int_range (rand, 0, count)];
}

static TttPlayer *
pick_player (GRand *rand)
{
  static const char *const pieces[] = { "a",   "Z", "\"", "\\",   "/*", "%s",
                                        "<b>", "é", "弓", "🙂", "א" };
  g_autoptr (GString) name = g_string_new (NULL);

  if (g_rand_int_range (rand, 0, 4) == 0)
    return ttt_player_new_computer (g_rand_int_range (rand, 0, 3));

  if (g_rand_int_range (rand, 0, 8) == 0)
    return ttt_player_new_buddy (g_rand_int_range (rand, 1, TTT_BUDDY_LAST_STEP + 1));

  for (int i = g_rand_int_range (rand, 1, 14); i > 0; i--)
    g_string_append (name, pieces[g_rand_int_range (rand, 0, G_N_ELEMENTS (pieces))]);

  return ttt_player_new_person (name->str, NULL);
}

static GDateTime *
pick_time (GRand *rand)
{
  int unit = g_rand_boolean (rand) ? 60 : 1;
  g_autoptr (GTimeZone) zone = g_time_zone_new_offset (g_rand_int_range (rand, -720, 840) * unit);
  g_autoptr (GDateTime) second = g_date_time_new (zone, g_rand_int_range (rand, 1, 10000), 6, 30,
                                                  23, 59, g_rand_int_range (rand, 0, 60));

  return g_date_time_add (second, g_rand_int_range (rand, 0, G_USEC_PER_SEC));
}

static void
test_round_trip (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 1500; i++)
    {
      g_autoptr (TttPlayer) x = pick_player (rand);
      g_autoptr (TttPlayer) o = pick_player (rand);
      g_autoptr (GDateTime) started = i % 10 != 0 ? pick_time (rand) : NULL;
      TttSetup setup = { .variant = i % TTT_N_VARIANTS, .x = x, .o = o, .started = started };
      g_autoptr (TttMatch) match = NULL;
      g_autoptr (TttMatch) again = NULL;
      g_autoptr (GError) error = NULL;
      g_autofree char *text = NULL;

      setup.starter = g_rand_int_range (rand, 0, TTT_STARTER_LOSER + 1);
      setup.goal = g_rand_int_range (rand, 0, 4) * (TTT_MAX_GOAL / 3);
      setup.first = g_rand_boolean (rand) ? TTT_SIDE_X : TTT_SIDE_O;
      setup.score = (TttScore){ g_rand_int_range (rand, 0, TTT_MAX_COUNT), i, TTT_MAX_COUNT };
      setup.streak = g_rand_int_range (rand, -2, 3) * (TTT_MAX_COUNT / 2);
      match = ttt_match_new (&setup);
      for (int n = g_rand_int_range (rand, 0, 90); n > 0 && !ttt_match_is_over (match); n--)
        ttt_match_play (match, pick_move (rand, match), NULL);

      text = ttt_match_json_write (match);
      again = ttt_match_json_read (text, strlen (text), &error);
      g_assert_no_error (error);
      assert_same_match (again, match);
    }
}

/* A running game, and what an onlooker has counted. */
typedef struct
{
  TttStore *store;
  TttGame *game;
  TttScore score;
  int n_finished;
  TttMatch *last;
} Session;

static void
on_changed (TttGame *game, Session *session)
{
  TttMatch *match = ttt_game_get_match (game);
  TttSide winner = ttt_position_get_winner (ttt_match_get_position (match));

  ttt_store_save (session->store, match);
  if (!ttt_match_is_over (match))
    return;

  session->n_finished++;
  session->score.x += winner == TTT_SIDE_X;
  session->score.o += winner == TTT_SIDE_O;
  session->score.draws += winner == TTT_SIDE_NONE;
  g_clear_object (&session->last);
  session->last = ttt_match_copy (match);
}

static void
relaunch (Session *session, const char *folder, GRand *rand)
{
  g_autoptr (TttPeople) people = ttt_people_new ();
  g_autoptr (TttMatch) before = NULL;
  g_autoptr (TttMatch) after = NULL;

  if (session->game != NULL)
    {
      before = ttt_match_copy (ttt_game_get_match (session->game));
      g_signal_handlers_disconnect_by_data (session->game, session);
      g_object_unref (session->game);
      g_assert_finalize_object (session->store);
    }

  session->store = ttt_store_new (folder);
  session->game = ttt_series_game_new (g_rand_new_with_seed (g_rand_int (rand)), people);
  ttt_game_set_pace (session->game, 0, 1);
  after = ttt_store_resume (session->store);
  if (before != NULL)
    {
      assert_same_match (after, before);
      ttt_series_game_resume (TTT_SERIES_GAME (session->game), after);
    }

  g_signal_connect (session->game, "changed", G_CALLBACK (on_changed), session);
}

static void
start (Session *session, TttVariant variant, GRand *rand)
{
  int n_levels = variant == TTT_VARIANT_FIVE ? 2 : 3;
  g_autoptr (TttPlayer) x = ttt_player_new_person ("Ann", NULL);
  g_autoptr (TttPlayer) o = g_rand_boolean (rand)
                                ? ttt_player_new_person ("Ben", NULL)
                                : ttt_player_new_computer (g_rand_int_range (rand, 0, n_levels));

  ttt_series_game_begin (
      TTT_SERIES_GAME (session->game),
      &(TttSetup){ .variant = variant, .x = x, .o = o, .starter = g_rand_int_range (rand, 0, 2) });
  session->score = (TttScore){ 0 };
}

static void
undo (Session *session)
{
  TttMatch *replaced = ttt_series_game_get_replaced (TTT_SERIES_GAME (session->game));

  if (replaced != NULL)
    session->score = ttt_match_get_score (replaced);
  ttt_game_undo (session->game);
}

static void
check (Session *session)
{
  TttMatch *match = ttt_game_get_match (session->game);
  TttSide first = ttt_match_get_setup (match)->first;
  TttScore score = ttt_match_get_score (match);

  g_assert_cmpmem (&score, sizeof score, &session->score, sizeof score);
  if (!ttt_match_is_over (match))
    g_assert_cmpint (ttt_position_get_turn (ttt_match_get_position (match)), ==,
                     ttt_match_get_n_moves (match) % 2 == 0 ? first : ttt_side_other (first));
  if (session->last != NULL)
    assert_same_match (ttt_store_get_last_match (session->store), session->last);
}

static void
test_session (gconstpointer data)
{
  TttVariant variant = *(const TttVariant *) data;
  g_autoptr (Folder) folder = folder_new ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (variant);
  Session session = { 0 };

  relaunch (&session, folder, rand);
  start (&session, variant, rand);

  while (session.n_finished < (variant == TTT_VARIANT_ULTIMATE ? 4 : 15))
    {
      int roll = g_rand_int_range (rand, 0, 100);

      if (roll < 1)
        start (&session, variant, rand);
      else if (roll < 6)
        relaunch (&session, folder, rand);
      else if (roll < 14)
        undo (&session);
      else if (roll < 25)
        ttt_game_play_again (session.game);
      else if (ttt_game_can_play (session.game))
        g_assert_true (ttt_game_play (session.game,
                                      pick_move (rand, ttt_game_get_match (session.game)), NULL));
      else
        while (ttt_game_get_thinking (session.game))
          g_main_context_iteration (NULL, TRUE);

      check (&session);
    }

  ttt_store_flush (session.store);
  g_assert_cmpint (count_files (folder, "matches", ""), ==, session.n_finished);
  assert_file (folder, LAST, session.last);

  g_object_unref (session.game);
  g_assert_finalize_object (session.store);
  g_assert_finalize_object (session.last);
}

int
main (int argc, char **argv)
{
  static const TttVariant variants[] = { TTT_VARIANT_CLASSIC, TTT_VARIANT_FIVE,
                                         TTT_VARIANT_ULTIMATE };

  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/properties/round-trip", test_round_trip);
  g_test_add_data_func ("/properties/session/classic", &variants[0], test_session);
  g_test_add_data_func ("/properties/session/five", &variants[1], test_session);
  g_test_add_data_func ("/properties/session/ultimate", &variants[2], test_session);

  return g_test_run ();
}
