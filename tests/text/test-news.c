#include "helpers.h"
#include "model/play/ttt-practice.h"
#include "text/ttt-coaching.h"
#include "text/ttt-news.h"
#include "text/ttt-phrases.h"

#define DRAW "11 22 12 13 31 21 23 33 32"
#define X_WINS "11 21 12 22 13"

static char *
get_ending (const char *x, const char *o, const char *moves)
{
  g_autoptr (TttMatch) match = make_match (TTT_VARIANT_CLASSIC, x, o, moves);
  g_autoptr (TttGame) game = make_game ();

  ttt_series_game_resume (TTT_SERIES_GAME (game), match);
  return ttt_news_ending (game);
}

static void
test_ending (void)
{
  g_autoptr (TttMatch) people = make_match (TTT_VARIANT_CLASSIC, "Ann", "Ben", X_WINS);

  assert_phrase (ttt_news_headline (people), "Ann wins!");
  assert_phrase (get_ending ("Ann", "Ben", X_WINS), "Good try, Ben!");
  assert_phrase (get_ending ("easy", "Ben", X_WINS), "Good try!");
  assert_phrase (get_ending ("Ann", "easy", X_WINS), "Well played!");
  assert_phrase (get_ending ("Ann", "Ben", "11"), NULL);
  assert_phrase (get_ending ("Ann", "hard", DRAW), "A draw with Hard! Nobody can do better.");
  assert_phrase (get_ending ("Ann", "easy", DRAW), NULL);
}

/* It may have begun one move from the end. */
static void
test_a_draw_in_practice_is_not_praised (void)
{
  g_autoptr (TttMatch) match = make_match (TTT_VARIANT_CLASSIC, "Ann", "hard", DRAW);
  g_autoptr (TttPeople) people = ttt_people_new ();
  g_autoptr (TttGame) game =
      ttt_practice_new (g_rand_new_with_seed (1), people, match, 8, TTT_SIDE_NONE);

  g_assert_true (
      ttt_game_play (game, ttt_position_get_last_move (ttt_match_get_position (match)), NULL));
  g_assert_true (ttt_match_is_over (ttt_game_get_match (game)));
  assert_phrase (ttt_news_ending (game), NULL);
}

static void
test_a_person_called_buddy (void)
{
  g_autoptr (TttPlayer) person = ttt_player_new_person ("buddy", NULL);
  g_autoptr (TttPlayer) buddy = ttt_player_new_buddy (3);
  g_autoptr (TttMatch) match =
      ttt_match_new (&(TttSetup){ .x = person, .o = buddy, .first = TTT_SIDE_O });

  g_assert_false (ttt_player_equal (person, buddy));
  assert_phrase (ttt_news_headline (match), "Buddy Computer goes first");
  assert_phrase (ttt_phrases_score (match), "Score: buddy 0, Buddy Computer 0, draws 0");
}

static void
test_ultimate (void)
{
  g_autoptr (TttMatch) match = make_match (TTT_VARIANT_ULTIMATE, "Ann", "Ben", "12 14 13 17");

  assert_phrase (ttt_news_move (match), "Ben played row 1, column 7.");
  assert_phrase (ttt_news_where_to_play (match), "Play in the top left board.");

  play_moves (match, "11");
  assert_phrase (ttt_news_move (match), "Ann played row 1, column 1. Ann wins a small board!");
  assert_phrase (ttt_news_where_to_play (match), "Play in any lit board.");
}

static void
test_the_helper_names_a_trap (void)
{
  g_autoptr (TttMatch) match = make_match (TTT_VARIANT_CLASSIC, "Ann", "Ben", "11 22 33");
  g_autoptr (TttAdviser) adviser = ttt_adviser_new ();

  ttt_adviser_set_position (adviser, ttt_match_get_position (match));
  g_assert_false (ttt_adviser_hold (adviser, 1));
  g_assert_true (ttt_adviser_hold (adviser, 2));
  assert_phrase (ttt_coaching_warning (match, ttt_adviser_get_slip (adviser)),
                 "Look again! Stop Ann’s trap.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/news/ending", test_ending);
  g_test_add_func ("/news/a-draw-in-practice", test_a_draw_in_practice_is_not_praised);
  g_test_add_func ("/news/a-person-called-buddy", test_a_person_called_buddy);
  g_test_add_func ("/news/ultimate", test_ultimate);
  g_test_add_func ("/news/the-helper-names-a-trap", test_the_helper_names_a_trap);
  return g_test_run ();
}
