/* The replay, and what it teaches. */

#include "harness.h"

#define GRAPH "Graph of who was ahead"
/* Ben's last move allows Ann to win at once, where the match was about even. */
#define ULTIMATE_SLIP "97 91 82 64 71 22 65 96 87 43 17 13 28 55 46 39 77 31 93 38 74 37 84 63"
/* Longer than a step of the autoplay. */
#define STEP_MS 1500

static void
watch (const char *match)
{
  RESUME ("");
  open_match (match);
  see (GRAPH);
}

UI_TEST (play_runs_to_the_end_and_pause_stops_it)
{
  int step;

  watch (MATCH (DRAW));
  click ("Play");
  click ("Pause");
  see ("Play");
  step = get_step ();
  g_assert_cmpint (step, >, 0);
  outlast_timers (STEP_MS);
  g_assert_cmpint (get_step (), ==, step);

  go_to_step (7);
  click ("Play");
  WAIT_UNTIL (get_step () == 9);
  see_marks (board_after (DRAW, 3));
  see ("Play");
}

UI_TEST (with_no_finished_match_there_is_nothing_to_replay)
{
  RESUME ("22");
  activate ("win.replay");
  see ("No match found.");
  see_no ("Back");
  play ("11");
}

UI_TEST (a_mistake_on_ultimate_is_found_and_explained)
{
  watch (MATCH (ULTIMATE_SLIP, .board = "ultimate"));
  click ("Go to Deciding Move");
  see ("Move 24 of 24: Ben");
  click ("Hint");
  see ("Now Ann can win the match. The dashed square *");
  g_assert_cmpuint (strlen (squares_called ("suggested")), ==, 2);
  see ("Find a Better Move");
}

UI_TEST (only_a_persons_mistake_offers_a_better_move_and_they_keep_their_side)
{
  watch (MATCH (O_WINS, .o = "easy"));
  go_to_step (2);
  EVENTUALLY (squares_called ("suggested"), "22");
  see_no ("Find a Better Move");

  click ("Go to Deciding Move");
  g_assert_cmpint (get_step (), ==, 5);
  click ("Find a Better Move");
  see ("Your move");
  see_marks ("XX.OO....");
  click ("Back");
  click ("Try From Here");
  see ("Ann is X and Hard Computer is O.");
  see_marks ("XX.OO....");
}

UI_TEST (a_slip_in_a_lost_match_is_named_and_its_answer_waits_to_be_asked_for)
{
  graphene_rect_t before;
  graphene_rect_t after;

  watch (MATCH (X_WINS));
  go_to_step (4);
  see ("Ben forgot to block. Can you find a better move?");
  see ("Find a Better Move");
  g_assert_cmpstr (squares_called ("suggested"), ==, "");
  before = board_bounds ();

  click ("Hint");
  see ("Ben forgot to block. Even with the dashed square, Ann can win.");
  g_assert_cmpstr (squares_called ("suggested"), ==, "13");
  see_no ("Hint");
  after = board_bounds ();
  g_assert_true (graphene_rect_equal (&before, &after));

  go_to_step (2);
  see ("Now Ann has a way to win. Can you find a better move?");
  g_assert_cmpstr (squares_called ("suggested"), ==, "");
}

UI_TEST (a_better_move_from_the_replay_uses_todays_names)
{
  store (PLAYERS,
         "{`version`: 1, `players`: [{`name`: `Anna`}, {`name`: `Ann`, `became`: `Anna`}]}");
  watch (MATCH (X_WINS));
  go_to_step (4);
  see ("Move 4 of 5");
  click ("Find a Better Move");
  see ("Stop Anna’s line.");
}

UI_TEST (the_answer_is_shown_once_it_has_been_tried_for)
{
  watch (MATCH (X_WINS));
  go_to_step (4);
  click ("Find a Better Move");
  see ("Your move");
  click ("Back");
  see ("Ben forgot to block. Can you find a better move?");

  click ("Find a Better Move");
  see ("Your move");
  click_square (1, 3);
  see ("You found it!");
  click ("Back");
  see ("Ben forgot to block. Even with the dashed square, Ann can win.");
  g_assert_cmpstr (squares_called ("suggested"), ==, "13");
}

UI_TEST (practice_is_against_hard_and_leaves_no_trace)
{
  const char *before;

  store (LAST, MATCH (TRAP));
  store ("matches/1.json", MATCH (TRAP));
  RESUME ("23", .more = "`score`:{`x`:4}");
  activate ("win.replay");
  go_to_step (1);
  outlast_timers (0);
  before = stored_files ();

  click ("Try From Here");
  see ("This is practice. It does not count.");
  see ("Hard Computer is X and Ben is O.");
  see_marks ("X........");
  play_out ();
  see ("Hard Computer wins!");

  click ("Back");
  see ("Move 1 of 7: Ann");
  activate ("win.back");
  see ("Score: Ann 4, Ben 0, draws 0");
  see_marks (board_after ("23", 3));
  quit ();
  g_assert_cmpstr (stored_files (), ==, before);
}

UI_TEST (the_dashed_square_leads_to_practice_from_before_the_mistake)
{
  RESUME (O_WINS, .o = "medium");
  click ("Replay");
  click ("Go to Deciding Move");
  click ("Hint");
  EVENTUALLY (squares_called ("suggested"), "13");
  click_square (1, 3);
  see ("Ann is X and Hard Computer is O.");
  see_marks ("XX.OO....");
}

/* A review of its own would still be thinking when the page opens. */
UI_TEST (the_replay_of_a_loss_knows_at_once_where_it_turned)
{
  RESUME (TRAP);
  see ("Find a Better Move");
  gtk_widget_activate_action (GTK_WIDGET (get_window ()), "win.turning-point", NULL);
  g_assert_cmpstr (marks (), ==, "XO.......");
}

/* As GTK does with the widget in which Escape was pressed. */
static void
leave_while_holding (const char *name)
{
  g_autoptr (GtkWidget) button = g_object_ref (see_a (GTK_TYPE_BUTTON, name));

  activate ("win.back");
  see ("Try From Here");
  g_assert_null (gtk_widget_get_ancestor (button, GTK_TYPE_WINDOW));
}

/* GTK 4.8 warns if a bound widget outlives a template that its binding names as an object. */
UI_TEST (a_bound_button_may_outlive_practice)
{
  store (LAST, MATCH ("14 12 22 21 25 23 31 34 33 35 43 42 45 44 54 52 11 13 15 24 32 41 51 53 55",
                      .board = "five"));
  RESUME ("");
  activate ("win.replay");
  go_to_step (16);

  click ("Try From Here");
  leave_while_holding ("Finish");

  click ("Try From Here");
  click ("Finish");
  leave_while_holding ("Play Again");
}
