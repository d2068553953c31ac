/* The exercise page: lessons, Find a Better Move and From Your Matches. */

#include "harness.h"
#include "ui/frame/ttt-bubble.h"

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
/* O walks into a trap at move 4, and passes over a win at move 6. */
#define TWO_SLIPS "11 22 33 13 21 12 31"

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

UI_TEST (the_green_button_goes_through_the_slips_to_a_real_match)
{
  RESUME (TWO_SLIPS, .x = "Leo", .o = "Mia");
  click ("Find a Better Move");
  see ("Win now.");
  click_square (3, 1);
  see ("That wins the match!");
  see ("Lesson: Three in a Row");
  click ("Next");

  see ("Stop Leo’s trap.");
  g_assert_cmpstr (squares_called ("move taken back"), ==, "13");
  click_square (1, 2);
  see ("Lesson: Spot the Trap");
  g_assert_false (gtk_widget_has_css_class (see_a (GTK_TYPE_BUTTON, "Play On"), "primary"));
  g_assert_true (gtk_widget_has_css_class (see_a (GTK_TYPE_BUTTON, "Next"), "primary"));
  click ("Next");
  see ("Score: Leo 1, Mia 0, draws 0");
  see_marks (".........");
}

UI_TEST (practice_leads_to_a_real_match)
{
  RESUME ("11 22 33 13 31 21 32", .x = "Leo", .o = "Mia");
  click ("Find a Better Move");
  see ("Your move");
  click ("Hint");
  see ("Stop Leo’s trap. Make two in a row.");
  click_square (1, 2);
  see ("Now Leo has no time for the trap!");
  click ("Play On");
  see ("Practice");
  play_out ();
  click ("Play Again");
  see ("Score: Leo 1, Mia 0, draws 0");
  see_marks (".........");
}

UI_TEST (a_deciding_move_is_played_out_with_words)
{
  GtkWidget *bubble;

  RESUME (TRAP, .x = "Leo", .o = "Mia");
  click ("Find a Better Move");
  see ("This was your move.*");
  see_marks ("XO.......");
  see ("Leo needs just one more!");
  g_assert_cmpuint (strlen (squares_called ("danger")), ==, 2);
  see ("You have to block.");
  click ("Skip");

  bubble =
      gtk_widget_get_ancestor (see ("Find a better move. Look at this line."), TTT_TYPE_BUBBLE);
  g_assert_cmpstr (ttt_bubble_get_news (TTT_BUBBLE (bubble)).detail, ==,
                   "Look at the line from row 1, column 1 to row 3, column 3.");
  g_assert_cmpstr (squares_called ("suggested"), ==, "");
  click_square (1, 3);
  see ("Watch what can happen next.");
  see ("Try again");
  g_assert_cmpstr (squares_called ("suggested"), ==, "22");
  click_square (2, 2);
  see ("Now Leo has no sure way to win!");
  see_no ("Lesson: *");
}

UI_TEST (the_rewind_shows_where_a_slip_let_the_winner_strike)
{
  RESUME ("81 53 59 58 44 22 46 18 35 96 78 14 12 15 16 39 98 94 72 24 63 87 61 82 45 26 49 29 69 "
          "77 13 27 62",
          .board = "ultimate");
  click ("Find a Better Move");
  EVENTUALLY (squares_called ("danger"), "62");
  see ("Stop Ann’s line.");
  g_assert_cmpstr (squares_called ("danger"), ==, "");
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
