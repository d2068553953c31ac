/* Find a Better Move, where it plays out several moves. test-learn.c has the quicker cases. */

#include "harness.h"
#include "ui/frame/ttt-bubble.h"

/* O walks into a trap at move 4, and passes over a win at move 6. */
#define TWO_SLIPS "11 22 33 13 21 12 31"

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
