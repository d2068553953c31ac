/* The page on which a match is played. */

#include "harness.h"

UI_TEST (a_series_is_played_counted_and_reset)
{
  launch ();
  click ("Two Players");
  click ("Take Turns");
  type_into ("Player one", "Ann");
  type_into ("Player two", "Ben");
  click ("Start");
  see_windows ("Tic-Tac-Toe");
  see ("Ann goes first");
  see ("Score: Ann 0, Ben 0, draws 0");

  play (X_WINS);
  see ("Ann wins!");
  see ("Score: Ann 1, Ben 0, draws 0");
  g_assert_cmpstr (squares_called ("winning line"), ==, "11 12 13");
  see_stored (LAST, X_WINS);
}

UI_TEST (a_taken_square_keeps_the_turn_and_undo_gives_it_back)
{
  RESUME ("");
  g_assert_false (is_enabled ("Undo"));
  play ("22");
  click_square (2, 2);
  see ("That square is taken");
  play ("11");
  see_marks ("O...X....");
  see ("Ann’s turn");

  click ("Undo");
  see_marks ("....X....");
  see ("Ben’s turn");
  see_stored (CURRENT, "22");
  activate ("win.undo");
  see ("Ann goes first");
  g_assert_false (is_enabled ("Undo"));
  resize (900, 600);
}
