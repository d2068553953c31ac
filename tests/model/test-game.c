#include "helpers.h"
#include "model/play/ttt-practice.h"

#define X_WINS "11 21 12 22 13"
#define O_WINS "11 21 12 22 33 23"

static void
start (TttGame *game, const char *x, const char *o, TttStarter starter)
{
  g_autoptr (TttPlayer) x_player = make_player (x);
  g_autoptr (TttPlayer) o_player = make_player (o);

  ttt_series_game_begin (TTT_SERIES_GAME (game),
                         &(TttSetup){ .x = x_player, .o = o_player, .starter = starter });
}

/* Resumes a match that follows @streak wins in a row by X. */
static void
resume (TttGame *game, const char *x, const char *o, const char *moves, int streak)
{
  g_autoptr (TttMatch) model = make_match (TTT_VARIANT_CLASSIC, x, o, moves);
  TttSetup setup = *ttt_match_get_setup (model);
  g_autoptr (TttMatch) match = NULL;

  setup.streak = streak;
  match = ttt_match_branch (model, &setup, ttt_match_get_n_moves (model));
  ttt_series_game_resume (TTT_SERIES_GAME (game), match);
}

static int
count_moves (TttGame *game)
{
  return ttt_match_get_n_moves (ttt_game_get_match (game));
}

static const TttSetup *
get_setup (TttGame *game)
{
  return ttt_match_get_setup (ttt_game_get_match (game));
}

static const TttAdvice *
get_hint (TttGame *game)
{
  return ttt_adviser_get_hint (ttt_game_get_adviser (game));
}

static const TttAdvice *
wait_for_hint (TttGame *game)
{
  ttt_adviser_request_hint (ttt_game_get_adviser (game));
  while (get_hint (game) == NULL)
    g_main_context_iteration (NULL, TRUE);

  return get_hint (game);
}

/* Lets every search that was ever started report back, so that a stray one would show. */
static void
drain (void)
{
  for (int i = 0; i < 50; i++)
    {
      g_usleep (G_TIME_SPAN_MILLISECOND);
      while (g_main_context_iteration (NULL, FALSE))
        continue;
    }
}

/* Between two people, the opener wins along the top row. */
static void
let_opener_win (TttGame *game)
{
  const int moves[] = { 0, 3, 1, 4, 2 };

  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    g_assert_true (ttt_game_play (game, moves[i], NULL));
}

static void
test_take_turns (void)
{
  g_autoptr (TttGame) game = make_game ();

  start (game, "Ann", "Ben", TTT_STARTER_TURNS);
  for (int i = 0; i < 4; i++)
    {
      g_assert_cmpint (get_setup (game)->first, ==, i % 2 == 0 ? TTT_SIDE_X : TTT_SIDE_O);
      let_opener_win (game);
      ttt_game_play_again (game);
    }

  start (game, "Ann", "easy", TTT_STARTER_TURNS);
  g_assert_cmpint (get_setup (game)->first, ==, TTT_SIDE_O);
  start (game, "easy", "Ann", TTT_STARTER_TURNS);
  g_assert_cmpint (get_setup (game)->first, ==, TTT_SIDE_X);
}

static void
test_coin_is_fair (void)
{
  g_autoptr (TttGame) game = make_game ();
  int x_first = 0;
  int repeats = 0;

  start (game, "Ann", "Ben", TTT_STARTER_COIN);
  for (int i = 0; i < 2000; i++)
    {
      TttSide before = get_setup (game)->first;

      let_opener_win (game);
      ttt_game_play_again (game);
      x_first += get_setup (game)->first == TTT_SIDE_X;
      repeats += get_setup (game)->first == before;
    }

  /* Four standard deviations. */
  g_assert_cmpint (ABS (x_first - 1000), <, 90);
  g_assert_cmpint (ABS (repeats - 1000), <, 90);
}

static void
test_match_counts_once (void)
{
  g_autoptr (TttGame) game = make_game ();

  start (game, "Ann", "Ben", TTT_STARTER_TURNS);
  let_opener_win (game);
  g_assert_false (ttt_game_play (game, 8, NULL));
  g_assert_false (ttt_game_can_undo (game));

  ttt_game_play_again (game);
  ttt_game_play_again (game);
  g_assert_cmpint (get_setup (game)->score.x, ==, 1);
  g_assert_cmpint (get_setup (game)->first, ==, TTT_SIDE_O);

  start (game, "Ann", "Ben", TTT_STARTER_TURNS);
  g_assert_cmpint (get_setup (game)->score.x, ==, 0);
}

static void
test_undo (void)
{
  g_autoptr (TttGame) game = make_game ();

  resume (game, "Ann", "Ben", "11 22", 0);
  ttt_game_undo (game);
  g_assert_cmpint (count_moves (game), ==, 1);

  resume (game, "hard", "Ben", "22 11 13", 0);
  ttt_game_undo (game);
  g_assert_cmpint (count_moves (game), ==, 1);
  g_assert_false (ttt_game_can_undo (game));
  ttt_game_undo (game);
  g_assert_cmpint (count_moves (game), ==, 1);
}

static void
test_reply (void)
{
  g_autoptr (TttGame) game = make_game ();
  g_autoptr (GError) error = NULL;

  resume (game, "Ann", "hard", "11", 0);
  g_assert_false (ttt_game_play (game, 8, &error));
  g_assert_error (error, TTT_MOVE_ERROR, TTT_MOVE_ERROR_OUT_OF_TURN);

  settle (game);
  g_assert_cmpint (ttt_position_get_last_move (ttt_match_get_position (ttt_game_get_match (game))),
                   ==, 4);
}

static void
test_no_stray_reply (void)
{
  TttGame *game = make_game ();

  resume (game, "Ann", "hard", "11", 0);
  ttt_game_undo (game);
  drain ();
  g_assert_cmpint (count_moves (game), ==, 0);

  resume (game, "Ann", "hard", "11", 0);
  start (game, "Ann", "Ben", TTT_STARTER_TURNS);
  drain ();
  g_assert_cmpint (count_moves (game), ==, 0);

  resume (game, "Ann", "hard", "11", 0);
  g_assert_finalize_object (game);
  drain ();
}

static void
test_pause (void)
{
  g_autoptr (TttGame) game = make_game ();

  resume (game, "Ann", "hard", "11", 0);
  ttt_game_set_paused (game, TRUE);
  drain ();
  g_assert_cmpint (count_moves (game), ==, 1);

  ttt_game_set_paused (game, FALSE);
  settle (game);
  g_assert_cmpint (count_moves (game), ==, 2);
}

static void
test_hint (void)
{
  g_autoptr (TttGame) game = make_game ();

  resume (game, "Ann", "Ben", "11 22 12", 0);
  g_assert_cmpint (wait_for_hint (game)->cell, ==, 2);
  g_assert_cmpint (count_moves (game), ==, 3);

  g_assert_true (ttt_game_play (game, 2, NULL));
  g_assert_null (get_hint (game));

  /* One that is overtaken by a move never arrives. */
  ttt_adviser_request_hint (ttt_game_get_adviser (game));
  g_assert_true (ttt_game_play (game, 6, NULL));
  drain ();
  g_assert_null (get_hint (game));
}

static TttGame *
practise (TttMatch *match, int step, TttSide side)
{
  g_autoptr (TttPeople) people = ttt_people_new ();

  return ttt_practice_new (g_rand_new_with_seed (1), people, match, step, side);
}

static void
test_practice (void)
{
  g_autoptr (TttMatch) match = make_match (TTT_VARIANT_CLASSIC, "Ann", "easy", O_WINS);
  g_autoptr (TttGame) game = practise (match, 5, TTT_SIDE_NONE);
  gpointer unfinished = game;

  /* In the computer's place, the person takes over its mark. */
  g_assert_cmpstr (ttt_player_get_name (get_setup (game)->o), ==, "Ann");
  g_assert_cmpint (ttt_player_get_level (get_setup (game)->x), ==, TTT_LEVEL_HARD);
  g_assert_false (ttt_game_can_undo (game));

  g_assert_true (ttt_game_play (game, 5, NULL));
  g_assert_true (ttt_match_is_over (ttt_game_get_match (game)));
  g_signal_connect_swapped (game, "done", G_CALLBACK (g_nullify_pointer), &unfinished);
  ttt_game_play_again (game);
  g_assert_null (unfinished);
  g_assert_cmpint (count_moves (game), ==, 6);
  g_assert_cmpint (ttt_match_get_n_moves (match), ==, 6);
}

static void
test_practice_from_a_better_move (void)
{
  g_autoptr (TttMatch) match = make_match (TTT_VARIANT_CLASSIC, "Ann", "Ben", X_WINS);
  g_autoptr (TttGame) game = practise (match, 4, TTT_SIDE_O);

  /* Ben has just moved, and keeps his mark. */
  g_assert_cmpstr (ttt_player_get_name (get_setup (game)->o), ==, "Ben");
  g_assert_true (ttt_game_get_thinking (game));
  g_assert_false (ttt_game_can_undo (game));
}

static void
test_practice_keeps_the_opponent (void)
{
  g_autoptr (TttMatch) match = make_match (TTT_VARIANT_CLASSIC, "Ann", "easy", O_WINS);
  g_autoptr (TttMatch) people = make_match (TTT_VARIANT_CLASSIC, "Ann", "Ben", O_WINS);
  g_autoptr (TttGame) playing_on = practise (match, 3, TTT_SIDE_X);
  g_autoptr (TttGame) trying = practise (match, 2, TTT_SIDE_NONE);
  g_autoptr (TttGame) alone = practise (people, 3, TTT_SIDE_X);

  g_assert_cmpint (ttt_player_get_level (get_setup (playing_on)->o), ==, TTT_LEVEL_EASY);
  g_assert_cmpint (ttt_player_get_level (get_setup (trying)->o), ==, TTT_LEVEL_HARD);
  g_assert_cmpint (ttt_player_get_level (get_setup (alone)->o), ==, TTT_LEVEL_HARD);
}

static void
test_redo (void)
{
  g_autoptr (TttGame) game = make_game ();

  /* Hard would never have replied so, which shows that the replies are brought back. */
  resume (game, "Ann", "hard", "11 12 33 32", 0);
  ttt_game_undo (game);
  ttt_game_undo (game);
  ttt_game_redo (game);
  g_assert_cmpint (ttt_position_get_last_move (ttt_game_get_position (game)), ==, 1);
  ttt_game_redo (game);
  ttt_game_redo (game);
  g_assert_cmpint (ttt_position_get_last_move (ttt_game_get_position (game)), ==, 7);
  g_assert_false (ttt_game_get_thinking (game));

  /* A reply that was never made is found afresh. */
  resume (game, "Ann", "hard", "11", 0);
  ttt_game_undo (game);
  ttt_game_redo (game);
  settle (game);
  g_assert_cmpint (count_moves (game), ==, 2);

  resume (game, "Ann", "Ben", "11 22 33", 0);
  ttt_game_undo (game);
  ttt_game_undo (game);
  ttt_game_play (game, 4, NULL);
  ttt_game_redo (game);
  g_assert_cmpint (count_moves (game), ==, 2);

  ttt_game_undo (game);
  start (game, "Ann", "Ben", TTT_STARTER_TURNS);
  ttt_game_redo (game);
  g_assert_cmpint (count_moves (game), ==, 0);
}

static void
test_helper (void)
{
  g_autoptr (TttGame) game = make_game ();
  g_autoptr (TttPlayer) ben = make_player ("Ben");
  g_autoptr (GError) error = NULL;
  TttAdviser *adviser = ttt_game_get_adviser (game);

  ttt_people_set_helper (ttt_game_get_people (game), ben, TRUE);
  resume (game, "Ann", "Ben", "11 22 12", 0);

  g_assert_false (ttt_game_play (game, 8, &error));
  g_assert_error (error, TTT_MOVE_ERROR, TTT_MOVE_ERROR_HELD);
  g_assert_cmpint (ttt_adviser_get_slip (adviser)->side, ==, TTT_SIDE_X);
  g_assert_false (ttt_game_play (game, 7, NULL));

  /* A hint takes the warning's place, but the square stays chosen once. */
  wait_for_hint (game);
  g_assert_null (ttt_adviser_get_slip (adviser));
  g_assert_true (ttt_game_play (game, 7, NULL));

  /* Ann has no Helper to point out her win. */
  g_assert_true (ttt_game_play (game, 8, NULL));

  ttt_game_undo (game);
  ttt_game_undo (game);
  g_assert_false (ttt_game_play (game, 7, NULL));
  g_assert_true (ttt_game_play (game, 2, NULL));
}

static void
test_finish (void)
{
  g_autoptr (TttGame) game = make_game ();
  g_autoptr (TttMatch) match = make_match (TTT_VARIANT_FIVE, "Ann", "hard",
                                           "14 12 22 21 25 23 31 34 33 35 43 42 45 44 54 52");

  resume (game, "Ann", "Ben", "11 22", 0);
  ttt_game_finish (game);
  g_assert_true (ttt_game_can_play (game));

  ttt_series_game_resume (TTT_SERIES_GAME (game), match);
  g_assert_true (ttt_game_is_dead (game));
  ttt_game_finish (game);
  g_assert_false (ttt_game_play (game, 0, NULL));
  g_assert_false (ttt_game_can_undo (game));

  ttt_game_set_paused (game, TRUE);
  drain ();
  g_assert_cmpint (count_moves (game), ==, 16);

  ttt_game_set_paused (game, FALSE);
  settle (game);
  g_assert_cmpint (count_moves (game), ==, 25);
  g_assert_cmpint (ttt_match_get_score (ttt_game_get_match (game)).draws, ==, 1);

  ttt_game_play_again (game);
  settle (game);
  g_assert_true (ttt_game_can_play (game));
}

static void
test_streak_follows_the_opponents (void)
{
  g_autoptr (TttGame) game = make_game ();

  resume (game, "Ann", "easy", X_WINS, 1);
  ttt_game_play_again (game);
  g_assert_cmpint (get_setup (game)->streak, ==, 2);
  start (game, "easy", "ann", TTT_STARTER_COIN);
  g_assert_cmpint (get_setup (game)->streak, ==, -2);

  resume (game, "Ann", "easy", X_WINS, 2);
  ttt_series_game_change_level (TTT_SERIES_GAME (game), TTT_LEVEL_MEDIUM);
  g_assert_cmpint (ttt_player_get_level (get_setup (game)->o), ==, TTT_LEVEL_MEDIUM);
  g_assert_cmpint (get_setup (game)->streak, ==, 0);
}

static void
on_event (TttGame *game, GString *log)
{
  GSignalInvocationHint *hint = g_signal_get_invocation_hint (game);

  g_string_append_printf (log, "%s ",
                          hint->detail != 0 ? g_quark_to_string (hint->detail)
                                            : g_signal_name (hint->signal_id));
}

static void
on_refused (TttGame *game, int cell, GError *error, GString *log)
{
  on_event (game, log);
}

static void
on_notify (TttGame *game, GParamSpec *pspec, GString *log)
{
  g_string_append_printf (log, "%s ", pspec->name);
}

static void
test_events (void)
{
  const char *const events[] = { "changed", "started", "ended" };
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (TttGame) game = make_game ();

  for (gsize i = 0; i < G_N_ELEMENTS (events); i++)
    g_signal_connect (game, events[i], G_CALLBACK (on_event), log);
  g_signal_connect (game, "refused", G_CALLBACK (on_refused), log);

  resume (game, "Ann", "hard", "11 22 12 13", 0);
  ttt_game_undo (game);
  ttt_game_play (game, 4, NULL);
  ttt_game_redo (game);
  g_assert_cmpstr (log->str, ==, "replaced undone refused redone ");

  g_string_truncate (log, 0);
  resume (game, "Ann", "hard", "11 22 12 13", 0);
  ttt_game_play (game, 8, NULL);
  settle (game);
  ttt_game_play_again (game);
  g_assert_cmpstr (log->str, ==, "replaced moved moved ended replaced started ");
}

static void
test_a_move_is_told_once (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (TttGame) game = make_game ();

  resume (game, "Ann", "Ben", "11", 0);
  g_signal_connect (game, "notify", G_CALLBACK (on_notify), log);
  g_signal_connect (game, "changed", G_CALLBACK (on_event), log);
  ttt_game_play (game, 4, NULL);
  ttt_game_play (game, 4, NULL);
  g_assert_cmpstr (log->str, ==, "moved ");
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game/take-turns", test_take_turns);
  g_test_add_func ("/game/coin-is-fair", test_coin_is_fair);
  g_test_add_func ("/game/match-counts-once", test_match_counts_once);
  g_test_add_func ("/game/undo", test_undo);
  g_test_add_func ("/game/reply", test_reply);
  g_test_add_func ("/game/no-stray-reply", test_no_stray_reply);
  g_test_add_func ("/game/pause", test_pause);
  g_test_add_func ("/game/hint", test_hint);
  g_test_add_func ("/game/practice", test_practice);
  g_test_add_func ("/game/practice-from-a-better-move", test_practice_from_a_better_move);
  g_test_add_func ("/game/practice-keeps-the-opponent", test_practice_keeps_the_opponent);
  g_test_add_func ("/game/redo", test_redo);
  g_test_add_func ("/game/helper", test_helper);
  g_test_add_func ("/game/finish", test_finish);
  g_test_add_func ("/game/streak", test_streak_follows_the_opponents);
  g_test_add_func ("/game/events", test_events);
  g_test_add_func ("/game/a-move-is-told-once", test_a_move_is_told_once);

  status = g_test_run ();
  drain ();
  return status;
}
