/* The computer's turns on the play page, which mostly wait for its pauses. */

#include "harness.h"

/* Longer than the computer's pause before its move. */
#define REPLY_MS 900

static void
play_against (const char *level)
{
  const char *computer = keep (g_strconcat (level, " Computer", NULL));
  int wins, losses, draws;

  click (level);
  click ("Start");
  see (keep (g_strdup_printf ("Score: Player 1 0, %s 0, draws 0", computer)));
  play_out ();

  wins = find ("Player 1 wins!") != NULL;
  losses = find (keep (g_strconcat (computer, " wins!", NULL))) != NULL;
  draws = find ("It’s a draw!") != NULL;
  g_assert_cmpint (wins + losses + draws, ==, 1);
  see (keep (
      g_strdup_printf ("Score: Player 1 %d, %s %d, draws %d", wins, computer, losses, draws)));
  click ("New Game");
}

UI_TEST (a_match_against_each_level)
{
  launch ();
  play_against ("Easy");
  play_against ("Medium");

  click ("Hard");
  click ("Take Turns");
  click ("Play as O");
  click ("Start");
  play_out ();
  see ("Hard Computer wins!");
  see ("Score: Hard Computer 1, Player 1 0, draws 0");
  /* Medium may have won by the same moves. */
  EVENTUALLY (stored_value (LAST, "$.players.x"), "{`computer`:`hard`}");
  see_stored (LAST, "22 11 13 12 31");
  g_assert_true (g_regex_match_simple ("^[^,]+, [^,]+, [^,]+$", stored_history (), 0, 0));
}

UI_TEST (undo_takes_the_reply_too_but_never_the_opening)
{
  RESUME ("22", .x = "hard");
  g_assert_false (is_enabled ("Undo"));
  play ("11");
  see_marks ("O.X.X....");
  click ("Undo");
  see_marks ("....X....");
  g_assert_false (is_enabled ("Undo"));

  /* A move, and Undo during the computer's pause. */
  click_square (3, 1);
  activate ("win.undo");
  activate ("app.new-game");
  click ("Close");
  see_windows ("Tic-Tac-Toe");
  outlast_timers (REPLY_MS);
  g_assert_cmpstr (marks (), ==, "....X....");
}

UI_TEST (the_computer_waits_for_the_dialog_and_the_replay)
{
  RESUME ("", .o = "hard");
  click_square (1, 1);
  activate ("app.new-game");
  see ("Start");
  outlast_timers (REPLY_MS);
  g_assert_cmpstr (marks (), ==, "X........");
  g_assert_cmpstr (playable_squares (), ==, "");

  open_match (MATCH (X_WINS));
  g_assert_cmpint (get_step (), ==, 0);
  see_windows ("Tic-Tac-Toe");
  outlast_timers (REPLY_MS);
  g_assert_cmpstr (stored_moves (CURRENT), ==, "11");

  click ("Back");
  see_marks ("X...O....");
}

UI_TEST (a_search_under_way_at_new_game_reaches_neither_match)
{
  g_settings_set_boolean (get_settings (), "two-players", TRUE);
  g_settings_set_string (get_settings (), "board", "ultimate");
  RESUME ("", .board = "ultimate", .o = "hard");
  click_square (5, 5);
  activate ("app.new-game");
  see ("Start");
  g_assert_cmpstr (marks (), ==, board_after ("55", 9));

  click ("Start");
  see ("Score: * 0, Player 2 0, draws 0");
  outlast_timers (REPLY_MS);
  g_assert_cmpstr (marks (), ==, board_after ("", 9));
}

UI_TEST (undo_while_hard_is_thinking_leaves_no_stray_move)
{
  RESUME ("", .board = "ultimate", .o = "hard");
  play ("55");
  wait_for_frame ();
  activate ("win.undo");
  see_stored (CURRENT, "");
  outlast_timers (REPLY_MS);
  g_assert_cmpstr (marks (), ==, board_after ("", 9));
  see_no ("Thinking…");
}
