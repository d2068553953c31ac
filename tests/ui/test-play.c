/* The page on which a match is played. */

#include "harness.h"

#define DEAD "14 12 22 21 25 23 31 34 33 35 43 42 45 44 54 52"

UI_TEST (a_series_is_played_counted_and_reset)
{
  set_gtk_settings ("gtk-enable-animations", TRUE);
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

  click ("Play Again");
  see ("Ben goes first");
  see ("Score: Ann 1, Ben 0, draws 0");
  play (DRAW);
  see ("It’s a draw!");
  see ("Score: Ann 1, Ben 0, draws 1");
  see_marks ("XOOOOXXXO");

  click ("New Game");
  see ("Start");
  see ("Start ends the series. It stands at 1–0.");
  click ("Start");
  see ("Score: Ann 0, Ben 0, draws 0");
  see_marks (".........");
  EVENTUALLY (stored_history (), X_WINS ", " DRAW);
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
}

/* Between the first two marks of the top row. */
static gboolean
has_gold_band (void)
{
  graphene_rect_t first = bounds_of (see ("Row 1, column 1: *"));
  graphene_rect_t second = bounds_of (see ("Row 1, column 2: *"));
  guint32 colour = colour_at ((first.origin.x + first.size.width + second.origin.x) / 2 - 8,
                              first.origin.y + first.size.height / 2);

  return colour >> 16 > 240 && (colour >> 8 & 0xff) > 200 && (colour & 0xff) < 150;
}

static void
assert_board_at (graphene_rect_t expected)
{
  graphene_rect_t board = board_bounds ();

  g_assert_true (graphene_rect_equal (&board, &expected));
}

UI_TEST (a_persons_win_is_gold_and_moves_nothing)
{
  graphene_rect_t board;

  set_window_size (1366, 728);
  RESUME ("11 21 12 22");
  board = board_bounds ();
  g_assert_cmpfloat (board.size.width, >=, 560);
  g_assert_false (has_gold_band ());

  play ("13");
  see ("Good try, Ben!");
  see ("Find a Better Move");
  see_no ("See Where It Turned");
  WAIT_UNTIL (has_gold_band ());
  assert_board_at (board);
}

UI_TEST (a_loss_to_the_computer_is_quiet_and_moves_nothing)
{
  graphene_rect_t board;

  RESUME ("11 21 12", .x = "hard");
  board = board_bounds ();
  play ("22");
  see ("Good try!");
  see ("Find a Better Move");
  assert_board_at (board);
  g_assert_false (has_gold_band ());
}

static void
check_hint (const char *moves, const char *square, const char *reason)
{
  const char *before;

  play (moves);
  see_no ("*suggested");
  before = marks ();
  click ("Hint");
  see (reason);
  g_assert_cmpstr (squares_called ("suggested"), ==, square);
  g_assert_cmpstr (marks (), ==, before);
}

UI_TEST (a_hint_shows_a_square_and_says_why_without_playing_it)
{
  RESUME ("");
  check_hint ("", "22", "Take the middle. It has the most lines.");
  check_hint ("11 22 12", "13", "Stop Ann’s line here.");
  check_hint ("33", "13", "You can win here!");
}

UI_TEST (a_third_win_in_a_row_offers_the_next_level)
{
  RESUME ("11 21 12 22", .o = "easy", .more = "`streak`:2,`score`:{`x`:2}");
  see_no ("Try *");
  play ("13");
  see ("Try Medium");
  see_windows ("Tic-Tac-Toe");
  click ("Try Medium");
  see ("Score: Ann 0, Medium Computer 0, draws 0");
}

UI_TEST (a_third_loss_offers_the_easier_level_and_a_second_does_not)
{
  RESUME (TRAP, .x = "hard", .more = "`streak`:2");
  see ("Try Medium");
  see ("Find a Better Move");
  quit ();

  RESUME (TRAP, .x = "hard", .more = "`streak`:1");
  see ("Find a Better Move");
  see_no ("Try *");
}

UI_TEST (three_losses_offer_buddy_beside_the_easier_level)
{
  RESUME (O_WINS, .o = "medium", .more = "`streak`:-2");
  see ("Try Easy");
  see ("Find a Better Move");
  click ("Try Buddy");
  see ("Score: Ann 0, Buddy 0, draws 0");
  see ("1 of 12 stars");
}

UI_TEST (a_draw_against_hard_is_praised)
{
  RESUME (DRAW, .o = "hard");
  see ("A draw with Hard! Nobody can do better.");
  see_no ("See Where It Turned");
  see_no ("Find a Better Move");
}

UI_TEST (a_series_is_won_across_a_restart_and_the_loser_starts)
{
  RESUME ("11 21 12 22 33", .more = "`starter`:`loser`,`goal`:3,`score`:{`x`:2,`o`:2,`draws`:1}");
  play ("23");
  see ("Ben wins the series!");
  see ("Good try, Ann!");
  quit ();
  launch ();
  see ("Ben wins the series!");
  see ("Score: Ann 2, Ben 3, draws 1");

  click ("Play Again");
  see ("Ann goes first");
  see ("Score: Ann 0, Ben 0, draws 0");
  play (X_WINS);
  see ("Ann wins!");
  click ("Play Again");
  see ("Ben goes first");
  see_stored (CURRENT, "");
  g_assert_cmpstr (stored_value (CURRENT, "$.goal"), ==, "3");
}

UI_TEST (a_dead_match_is_played_on_by_hand_or_finished)
{
  RESUME (DEAD, .board = "five");
  see ("*Nobody can win*");
  click ("Hint");
  WAIT_UNTIL (strlen (squares_called ("suggested")) == 2);
  see_no ("*safe*");
  play ("55");
  quit ();
  launch ();

  click ("Finish");
  see ("It’s a draw!");
  see ("Score: Ann 0, Ben 0, draws 1");
  see_no ("Finish");
  quit ();
  g_assert_true (g_regex_match_simple ("^" DEAD " 55( \\d\\d){8}$", stored_moves (LAST), 0, 0));
}

UI_TEST (a_second_loss_offers_the_helper_who_then_shows_the_danger)
{
  RESUME ("11 21 12 22", .more = "`streak`:1");
  play ("13");
  see_no ("*has the Helper on");
  click ("Turn On the Helper");
  see ("Ben has the Helper on");
  see_no ("Ann has the Helper on");
  see_no ("Turn On the Helper");

  quit ();
  RESUME ("11 22 33");
  see ("Ben has the Helper on");
  click_square (1, 3);
  see ("Look again! Stop Ann’s trap.");
  g_assert_cmpstr (squares_called ("suggested"), ==, "");

  /* Where the trap's lines cross, Ben would fall into its twin. */
  g_assert_cmpstr (squares_called ("danger"), ==, "");
  play ("12 32");
  click_square (2, 1);
  see ("Look again! Stop Ann’s line.");
  g_assert_cmpstr (squares_called ("danger"), ==, "31");
}

UI_TEST (the_helper_frames_the_square_that_stops_a_trap)
{
  store (PLAYERS, "{`version`:1,`players`:[{`name`:`Ben`,`face`:`frog`,`helper`:true}]}");
  RESUME ("32 11 33", .board = "five");
  see ("Ben has the Helper on");
  click_square (5, 5);
  see ("Look again! Stop Ann’s trap.");
  g_assert_cmpstr (squares_called ("danger"), ==, "34");
}
