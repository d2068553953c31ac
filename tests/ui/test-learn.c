/* The exercise page: lessons, Find a Better Move and From Your Matches. */

#include "harness.h"

/* Two steps of the hint show the square. */
static void
solve_with_hints (void)
{
  const char *square;

  click ("Hint");
  click ("Hint");
  square = squares_called ("suggested");
  g_assert_cmpuint (strlen (square), ==, 2);
  click_square (square[0] - '0', square[1] - '0');
  see ("You found it!");
}

UI_TEST (a_lesson_goes_on_where_it_was_left)
{
  const char *second;

  RESUME ("");
  click ("Learn");
  click ("Block, 0 of 3 stars");
  click ("Skip");
  solve_with_hints ();
  click ("Next");
  see ("Puzzle 2 of 5");
  second = marks ();
  click ("Hint");
  click ("Hint");

  click ("Back");
  click ("Back");
  click ("Learn");
  click ("Block, 0 of 3 stars");
  see ("Puzzle 2 of 5");
  see ("Your move");
  see_no ("Skip");
  g_assert_cmpstr (marks (), ==, second);
  g_assert_cmpstr (squares_called ("suggested"), !=, "");

  /* One that is left solved is not set again. */
  solve_with_hints ();
  click ("Back");
  click ("Block, 0 of 3 stars");
  see ("Puzzle 3 of 5");
  see ("Your move");
}

/* O forgets to block, in a match that its first move had already lost. */
#define NO_BLOCK "11 21 12 22 13"

UI_TEST (a_loss_rewinds_to_the_slip_and_leads_to_its_lesson)
{
  RESUME (NO_BLOCK, .x = "Leo", .o = "Mia");
  click ("Find a Better Move");
  see ("Going back…");
  see_marks (board_after (NO_BLOCK, 3));
  see_marks ("XX.OO....");
  see ("Stop Leo’s line.");
  see_marks ("XX.O.....");
  g_assert_cmpstr (squares_called ("move taken back"), ==, "22");

  click_square (1, 3);
  see ("You stopped the line! But Leo can still win another way.");
  see_no ("Play On");
  click ("Lesson: Block");
  click ("Skip");
  see ("Stop Buddy’s line.");
  click ("Back");
  see ("Leo wins!");
}

UI_TEST (a_stopped_line_ends_at_a_shield)
{
  const guint32 shield = 0x1e7f4f;
  graphene_rect_t stopper;
  guint32 plain;

  RESUME (NO_BLOCK);
  click ("Find a Better Move");
  see ("Your move");
  stopper = bounds_of (see ("Row 1, column 3: *"));
  graphene_rect_inset (&stopper, stopper.size.width / 2, stopper.size.height / 2);
  plain = colour_at (stopper.origin.x, stopper.origin.y);

  click_square (1, 3);
  see ("You found it!");
  stopper = bounds_of (see ("Row 1, column 3: *"));
  WAIT_UNTIL (colour_at (stopper.origin.x + stopper.size.width / 2,
                         stopper.origin.y + stopper.size.height / 2) == plain);
  WAIT_UNTIL (colour_at (stopper.origin.x - stopper.size.width / 22,
                         stopper.origin.y + 0.42f * stopper.size.height) == shield);
}

UI_TEST (a_puzzle_from_the_history_says_which_match)
{
  store ("matches/1.json",
         MATCH (NO_BLOCK, .x = "Leo", .o = "Mia", .more = "`started`: `2020-03-04T12:00:00Z`"));
  g_settings_set_string (get_settings (), "name-solo", "Mia");
  RESUME ("", .x = "Leo", .o = "Mia");
  click ("Learn");
  see ("2 puzzles to try");
  click ("From Your Matches");
  see ("Against Leo · *2020*");
  see ("Stop Leo’s line.");
}
