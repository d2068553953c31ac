/* The window's stacks of dialogs and of pages, and its messages. */

#include "harness.h"

static void
ask_to_clear_history (void)
{
  store ("matches/1.json", MATCH (X_WINS));
  RESUME ("");
  activate ("win.grown-ups");
  click ("Edit History");
  click ("Clear History…");
  see ("Clear");
}

static void
close_dialog (void)
{
  gtk_window_close (get_top_window ());
}

UI_TEST (a_dialog_takes_the_place_of_an_unrelated_one)
{
  ask_to_clear_history ();
  activate ("app.new-game");
  see_windows ("Tic-Tac-Toe, New Game");
  g_assert_nonnull (stored ("matches/1.json"));
}

UI_TEST (a_dialog_opens_over_its_own_and_goes_with_it)
{
  RESUME ("");
  activate ("app.new-game");
  click ("Choose player*");
  see ("Add Player");
  g_assert_true (g_str_has_prefix (window_titles (), "Tic-Tac-Toe, New Game, "));

  activate ("win.rules");
  see_windows ("Tic-Tac-Toe, How to Play");
}

UI_TEST (the_chooser_does_not_outlive_learn)
{
  RESUME ("");
  activate ("win.learn");
  click ("Choose player*");
  see ("Add Player");
  activate ("win.back");
  see_windows ("Tic-Tac-Toe");
}

UI_TEST (a_first_launch_asks_again_after_another_dialog)
{
  launch ();
  see_windows ("Tic-Tac-Toe, New Game");
  activate ("win.rules");
  see_windows ("Tic-Tac-Toe, How to Play");
  close_dialog ();
  see_windows ("Tic-Tac-Toe, New Game");
}

UI_TEST (the_replay_waits_under_a_dialog)
{
  RESUME (DRAW);
  click ("Replay");
  click ("Play");
  activate ("win.rules");
  outlast_timers (1200);
  g_assert_cmpfloat (gtk_range_get_value (see_a (GTK_TYPE_SCALE, "Move")), ==, 1);

  close_dialog ();
  see_marks ("O...X....");
}

UI_TEST (a_lesson_waits_under_a_dialog)
{
  RESUME ("");
  activate ("win.learn");
  click ("Block, *");
  activate ("win.shortcuts");
  outlast_timers (3000);
  see ("Skip");
  see_no ("Your move");

  close_dialog ();
  see ("Your move");
}

UI_TEST (a_pages_actions_exist_while_it_is_shown)
{
  GActionGroup *window;

  RESUME (DRAW);
  window = G_ACTION_GROUP (get_window ());
  g_assert_true (g_action_group_has_action (window, "play-again"));

  activate ("win.learn");
  g_assert_true (g_action_group_has_action (window, "own-puzzles"));
  g_assert_false (g_action_group_has_action (window, "play-again"));

  activate ("win.back");
  g_assert_false (g_action_group_has_action (window, "own-puzzles"));
  g_assert_true (g_action_group_get_action_enabled (window, "play-again"));
}

static gboolean
offers_tooltip (const char *message)
{
  GtkWidget *label = gtk_widget_get_parent (see_a (GTK_TYPE_LABEL, message));
  g_autoptr (GtkTooltip) tooltip = g_object_new (GTK_TYPE_TOOLTIP, NULL);
  gboolean offered = FALSE;

  wait_for_frame ();
  g_assert_true (gtk_widget_get_has_tooltip (label));
  g_signal_emit_by_name (label, "query-tooltip", 0, 0, FALSE, tooltip, &offered);
  return offered;
}

UI_TEST (only_a_message_in_small_print_has_a_tooltip)
{
  set_window_size (360, 640);
  store (PLAYERS, "{`version`: 2, `players`: [{`name`: `Ann`, `face`: `dog`, `hat`: `wig`}]}");
  RESUME ("11");
  g_assert_true (offers_tooltip ("*“dog”*"));

  activate ("win.copy-text");
  g_assert_false (offers_tooltip ("The match was copied as text."));
}

static void
check_speaker (void)
{
  GtkButton *button = see_a (GTK_TYPE_TOGGLE_BUTTON, "Read Aloud");
  GtkWidget *icon = gtk_button_get_child (button);
  float share = bounds_of (icon).size.width / bounds_of (button).size.width;

  g_assert_cmpfloat (share, >, 0.4);
  g_assert_cmpfloat (share, <, 0.75);
}

UI_TEST (the_speaker_is_drawn_well_inside_its_button)
{
  RESUME (X_WINS);
  check_speaker ();
  activate ("win.players");
  see ("Matches");
  check_speaker ();
}
