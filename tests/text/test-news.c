#include "helpers.h"
#include "text/ttt-news.h"
#include "text/ttt-phrases.h"

#define X_WINS "11 21 12 22 13"

static void
test_ending (void)
{
  g_autoptr (TttMatch) people = make_match (TTT_VARIANT_CLASSIC, "Ann", "Ben", X_WINS);
  g_autoptr (TttMatch) lost = make_match (TTT_VARIANT_CLASSIC, "easy", "Ben", X_WINS);
  g_autoptr (TttMatch) open = make_match (TTT_VARIANT_CLASSIC, "Ann", "Ben", "11");

  assert_phrase (ttt_news_headline (people), "Ann wins!");
  assert_phrase (ttt_news_ending (people, FALSE), "Good try, Ben!");
  assert_phrase (ttt_news_ending (lost, FALSE), "Good try!");
  assert_phrase (ttt_news_ending (open, FALSE), NULL);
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
  assert_phrase (ttt_news_where_to_play (match), "The last move sends you to the top left board.");

  play_moves (match, "11");
  assert_phrase (ttt_news_move (match),
                 "Ann played row 1, column 1. Ann won the top left small board.");
  assert_phrase (ttt_news_where_to_play (match), "Free choice: play in any open small board.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/news/ending", test_ending);
  g_test_add_func ("/news/a-person-called-buddy", test_a_person_called_buddy);
  g_test_add_func ("/news/ultimate", test_ultimate);
  return g_test_run ();
}
