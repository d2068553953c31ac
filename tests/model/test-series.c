#include "helpers.h"
#include "model/play/ttt-series-game.h"
#include "model/play/ttt-series.h"

/* Whole matches, by how they end for whoever opens. */
#define OPENER_WINS "11 21 12 22 13"
#define OPENER_LOSES "11 21 12 22 33 23"
#define DRAW "11 22 12 13 31 21 23 33 32"
/* The opener is to move, and cannot stop both of two lines. */
#define LOST "12 22 32 11 33 31"

typedef struct
{
  TttPeople *people;
  TttSeries *series;
  TttMatch *match;
} Table;

static void
set_up (Table *table, gconstpointer data)
{
  table->people = ttt_people_new ();
  table->series = ttt_series_new (table->people, 1);
}

static void
tear_down (Table *table, gconstpointer data)
{
  g_clear_object (&table->match);
  g_clear_object (&table->series);
  g_clear_object (&table->people);
}

static void
begin (Table *table, const char *x, const char *o, TttSetup choices)
{
  g_autoptr (TttPlayer) x_player = make_player (x);
  g_autoptr (TttPlayer) o_player = make_player (o);
  g_autoptr (TttMatch) previous = table->match;

  choices.x = x_player;
  choices.o = o_player;
  table->match = ttt_series_begin (table->series, &choices, previous);
}

/* Returns whether the match earned a star. */
static gboolean
play (Table *table, const char *moves)
{
  play_moves (table->match, moves);
  return ttt_series_count (table->series, table->match);
}

static const TttSetup *
play_again (Table *table)
{
  g_autoptr (TttMatch) ended = table->match;

  /* Matches are told apart by when they began. */
  g_usleep (2 * G_TIME_SPAN_MILLISECOND);
  table->match = ttt_series_follow (table->series, ended);
  return ttt_match_get_setup (table->match);
}

static const TttSetup *
play_through (Table *table, const char *moves)
{
  play (table, moves);
  return play_again (table);
}

static void
test_person_starts (Table *table, gconstpointer data)
{
  begin (table, "easy", "Ann", (TttSetup){ .starter = TTT_STARTER_PERSON });
  g_assert_cmpint (ttt_match_get_setup (table->match)->first, ==, TTT_SIDE_O);
  g_assert_cmpint (play_through (table, OPENER_WINS)->first, ==, TTT_SIDE_O);
  g_assert_cmpint (play_through (table, DRAW)->first, ==, TTT_SIDE_O);

  begin (table, "Ann", "easy", (TttSetup){ .starter = TTT_STARTER_PERSON });
  g_assert_cmpint (ttt_match_get_setup (table->match)->first, ==, TTT_SIDE_X);
}

static void
test_loser_starts (Table *table, gconstpointer data)
{
  begin (table, "Ann", "Ben", (TttSetup){ .starter = TTT_STARTER_LOSER });
  g_assert_cmpint (play_through (table, OPENER_LOSES)->first, ==, TTT_SIDE_X);
  g_assert_cmpint (play_through (table, OPENER_WINS)->first, ==, TTT_SIDE_O);
  g_assert_cmpint (play_through (table, OPENER_LOSES)->first, ==, TTT_SIDE_O);
  g_assert_cmpint (play_through (table, DRAW)->first, ==, TTT_SIDE_X);
}

static void
test_goal (Table *table, gconstpointer data)
{
  const TttSetup *next;

  begin (table, "Ann", "Ben", (TttSetup){ .starter = TTT_STARTER_TURNS, .goal = 2 });
  play (table, OPENER_WINS);
  g_assert_cmpint (ttt_match_get_series_winner (table->match), ==, TTT_SIDE_NONE);
  play_again (table);
  play_through (table, OPENER_WINS);
  g_assert_cmpint (play_through (table, DRAW)->score.o, ==, 1);

  play (table, OPENER_WINS);
  g_assert_cmpint (ttt_match_get_series_winner (table->match), ==, TTT_SIDE_O);
  next = play_again (table);
  g_assert_cmpint (next->score.x + next->score.o + next->score.draws, ==, 0);
  g_assert_cmpint (next->goal, ==, 2);
}

static int
get_step (Table *table)
{
  return ttt_player_get_step (ttt_match_get_player (table->match, TTT_SIDE_O));
}

static void
test_buddy_steps (Table *table, gconstpointer data)
{
  static const struct
  {
    const char *moves;
    gboolean star;
    int step;
  } matches[] = {
    { OPENER_LOSES, FALSE, 1 }, { OPENER_WINS, TRUE, 2 },   { OPENER_WINS, TRUE, 3 },
    { DRAW, FALSE, 3 },         { OPENER_WINS, TRUE, 4 },   { DRAW, FALSE, 4 },
    { DRAW, FALSE, 3 },         { OPENER_LOSES, FALSE, 2 }, { OPENER_WINS, FALSE, 3 },
  };
  const TttSetup choices = { .starter = TTT_STARTER_PERSON };

  begin (table, "Ann", "buddy", choices);
  for (gsize i = 0; i < G_N_ELEMENTS (matches); i++)
    {
      g_assert_cmpint (play (table, matches[i].moves), ==, matches[i].star);
      g_assert_false (ttt_series_count (table->series, table->match));
      play_again (table);
      g_assert_cmpint (get_step (table), ==, matches[i].step);
    }

  begin (table, "Ben", "buddy", choices);
  g_assert_cmpint (get_step (table), ==, 1);
  begin (table, "Ann", "buddy", (TttSetup){ .variant = TTT_VARIANT_FIVE });
  g_assert_cmpint (get_step (table), ==, 1);
  begin (table, "ann", "buddy", choices);
  g_assert_cmpint (get_step (table), ==, 3);

  for (int i = 0; i < TTT_BUDDY_LAST_STEP; i++)
    play_through (table, OPENER_WINS);
  g_assert_cmpint (get_step (table), ==, TTT_BUDDY_LAST_STEP);
  g_assert_false (play (table, OPENER_WINS));
}

static int
get_stored_step (Table *table)
{
  TttPlayer *person = ttt_match_get_player (table->match, TTT_SIDE_X);

  return ttt_people_get_step (table->people, person, TTT_VARIANT_CLASSIC);
}

/* Leaves Ann at step 3, in a match that has got as far as @moves. */
static void
climb_and_play (Table *table, const char *moves)
{
  begin (table, "Ann", "buddy", (TttSetup){ .starter = TTT_STARTER_PERSON });
  play_through (table, OPENER_WINS);
  play_through (table, OPENER_WINS);
  play_moves (table->match, moves);
}

static void
test_giving_up (Table *table, gconstpointer data)
{
  const TttSetup *next;

  climb_and_play (table, LOST);
  ttt_series_give_up (table->series, table->match);
  begin (table, "Ann", "buddy", (TttSetup){ .starter = TTT_STARTER_PERSON });
  while (get_stored_step (table) == 3)
    g_main_context_iteration (NULL, TRUE);

  next = ttt_match_get_setup (table->match);
  g_assert_cmpint (get_stored_step (table), ==, 2);
  g_assert_cmpint (ttt_people_get_highest_step (table->people, next->x, next->variant), ==, 3);
  g_assert_cmpint (next->streak, ==, 2);
  g_assert_cmpint (next->score.o, ==, 0);
}

static void
test_giving_up_foreseen (void)
{
  static const struct
  {
    const char *moves;
    const char *afterwards;
    int step;
  } cases[] = {
    { LOST, "", 2 },
    { "22 11", "", 3 },
    { "22 12", "", 3 },
    /* Buddy lets its win go by. */
    { LOST, "21 23", 3 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      Table own = { 0 };

      set_up (&own, NULL);
      climb_and_play (&own, cases[i].moves);
      ttt_series_foresee (own.series, own.match);
      /* Nothing else is under way, so the first thing to happen is the answer. */
      while (!g_main_context_iteration (NULL, TRUE))
        continue;

      play_moves (own.match, cases[i].afterwards);
      begin (&own, "Ann", "buddy", (TttSetup){ .starter = TTT_STARTER_PERSON });
      g_assert_cmpint (get_step (&own), ==, cases[i].step);
      tear_down (&own, NULL);
    }
}

/* As New Game does it: a pause, and then another match. */
static void
test_giving_up_a_game (Table *table, gconstpointer data)
{
  g_autoptr (TttGame) game = ttt_series_game_new (g_rand_new_with_seed (1), table->people);

  climb_and_play (table, LOST);
  ttt_series_game_resume (TTT_SERIES_GAME (game), table->match);
  ttt_game_set_paused (game, TRUE);
  while (!g_main_context_iteration (NULL, TRUE))
    continue;
  g_assert_cmpint (get_stored_step (table), ==, 3);

  ttt_series_game_begin (TTT_SERIES_GAME (game), ttt_match_get_setup (table->match));
  g_set_object (&table->match, ttt_game_get_match (game));
  g_assert_cmpint (get_step (table), ==, 2);

  /* It counts only once it cannot be brought back. */
  g_assert_cmpint (get_stored_step (table), ==, 3);
  g_assert_true (ttt_game_play (game, 0, NULL));
  g_assert_cmpint (get_stored_step (table), ==, 2);
}

static void
test_waiting_is_not_giving_up (Table *table, gconstpointer data)
{
  g_autoptr (TttGame) game = ttt_series_game_new (g_rand_new_with_seed (1), table->people);
  g_autoptr (TttMatch) others = make_match (TTT_VARIANT_CLASSIC, "Cy", "Di", "");
  g_autoptr (TttMatch) found = NULL;
  TttSeriesGame *series = TTT_SERIES_GAME (game);

  climb_and_play (table, LOST);
  ttt_series_game_resume (series, table->match);
  ttt_game_set_paused (game, TRUE);
  while (!g_main_context_iteration (NULL, TRUE))
    continue;

  /* Ended and brought back, and then left for other people, who move. */
  ttt_series_game_begin (series, ttt_match_get_setup (table->match));
  ttt_game_undo (game);
  ttt_series_game_begin (series, ttt_match_get_setup (others));
  g_assert_true (ttt_game_play (game, 0, NULL));
  g_assert_cmpint (get_stored_step (table), ==, 3);

  found = ttt_series_game_find (series, ttt_match_get_player (table->match, TTT_SIDE_X), NULL);
  g_assert_cmpint (ttt_match_get_n_moves (found), ==, ttt_match_get_n_moves (table->match));
}

/* X opens a match that follows @streak wins in a row by X. */
static TttMatch *
make_run (const char *x, const char *o, const char *moves, int streak)
{
  g_autoptr (TttMatch) model = make_match (TTT_VARIANT_CLASSIC, x, o, moves);
  TttSetup setup = *ttt_match_get_setup (model);

  setup.streak = streak;
  return ttt_match_branch (model, &setup, ttt_match_get_n_moves (model));
}

static void
test_offers (void)
{
  static const struct
  {
    const char *x;
    const char *o;
    const char *moves;
    int streak;
    int level; /* -1 for none */
    gboolean buddy;
  } cases[] = {
    { "Ann", "easy", OPENER_WINS, 2, TTT_LEVEL_MEDIUM },
    { "medium", "Ann", OPENER_LOSES, -2, TTT_LEVEL_HARD },
    { "Ann", "hard", OPENER_LOSES, -2, TTT_LEVEL_MEDIUM, TRUE },
    { "Ann", "hard", OPENER_LOSES, -1, -1 },
    { "Ann", "easy", OPENER_WINS, 1, -1 },
    { "Ann", "easy", OPENER_WINS, -5, -1 },
    { "Ann", "medium", DRAW, 5, -1 },
    { "Ann", "medium", "11 22", 5, -1 },
    { "Ann", "easy", OPENER_LOSES, -2, -1, TRUE },
    { "Ann", "hard", OPENER_WINS, 2, -1 },
    { "Ann", "Ben", OPENER_WINS, 2, -1 },
    { "Ann", "buddy", OPENER_LOSES, -2, -1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (TttMatch) match =
          make_run (cases[i].x, cases[i].o, cases[i].moves, cases[i].streak);
      TttLevel level;

      g_assert_cmpint (ttt_series_suggest_level (match, &level) ? (int) level : -1, ==,
                       cases[i].level);
      g_assert_cmpint (ttt_series_suggests_buddy (match), ==, cases[i].buddy);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/series/person-starts", Table, NULL, set_up, test_person_starts, tear_down);
  g_test_add ("/series/loser-starts", Table, NULL, set_up, test_loser_starts, tear_down);
  g_test_add ("/series/goal", Table, NULL, set_up, test_goal, tear_down);
  g_test_add ("/series/buddy-steps", Table, NULL, set_up, test_buddy_steps, tear_down);
  g_test_add ("/series/giving-up-a-game", Table, NULL, set_up, test_giving_up_a_game, tear_down);
  g_test_add ("/series/waiting-is-not-giving-up", Table, NULL, set_up,
              test_waiting_is_not_giving_up, tear_down);
  g_test_add_func ("/series/giving-up-foreseen", test_giving_up_foreseen);
  g_test_add ("/series/giving-up", Table, NULL, set_up, test_giving_up, tear_down);
  g_test_add_func ("/series/offers", test_offers);
  return g_test_run ();
}
