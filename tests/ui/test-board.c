/* The board, and the larger games on it: 5×5 and Ultimate. */

#include "harness.h"
#include "ui/board/ttt-board.h"
#include "ui/board/ttt-mark.h"

#define RULES_OFFER "New board! See the rules"
#define LESSON_OFFER "Try a Lesson"

/* O's chances ebb away, and never fall far in one move. It makes no slip. */
#define SLOW_LOSS                                                                                  \
  "59 58 55 44 11 23 49 29 69 97 73 19 17 12 34 71 33 87 42 "                                      \
  "26 39 77 22 46 28 65 95 94 82 56 85 66 35 84 62 74 36"

static void
play_resume_and_replay (const char *board, int size, const char *opening, const char *last_two)
{
  const char *moves = keep (g_strjoin (" ", opening, last_two, NULL));
  int n_moves = (int) (strlen (moves) + 1) / 3;

  g_settings_set_boolean (get_settings (), "two-players", TRUE);
  g_settings_set_string (get_settings (), "starter", "turns");
  launch ();
  click (board);
  click ("Start");
  see_marks (board_after ("", size));
  see (RULES_OFFER);

  play (opening);
  quit ();
  launch ();
  see_marks (board_after (opening, size));
  play (last_two);
  see ("Player 1 wins!");
  see ("Score: Player 1 1, Player 2 0, draws 0");
  see_stored (LAST, moves);

  click ("Replay");
  see_marks (board_after ("", size));
  go_to_step (n_moves);
  see_marks (board_after (moves, size));
  see ("*Player 1 wins!*");
  click ("Previous Move");
  click ("Previous Move");
  g_assert_cmpint (get_step (), ==, n_moves - 2);
  see_marks (board_after (opening, size));

  click ("Back");
  click ("Play Again");
  see ("Player 2 goes first");
  see_no (RULES_OFFER);
  see_no (LESSON_OFFER);
}

UI_TEST (a_match_on_five_by_five) { play_resume_and_replay ("5×5", 5, "33 11 34 12 32", "13 35"); }

/* X takes the small boards on the diagonal, in as few moves as the rules allow. */
UI_TEST (a_match_on_ultimate)
{
  play_resume_and_replay ("Ultimate", 9, "45 25 65 85 55 39 87 52 31 82 89 69 88 93 33", "17 32");
}

/* The colour at @across and @down, as fractions of the square's side. */
static guint32
colour_in (const char *square, float across, float down)
{
  graphene_rect_t box = bounds_of (see (square));

  return colour_at (box.origin.x + across * box.size.width,
                    box.origin.y + MAX (1, down * box.size.height));
}

UI_TEST (four_bands_of_a_hint_leave_the_squares_in_sight)
{
  const char *square = "Row 1, column 2: *";
  guint32 plain;

  RESUME ("");
  plain = colour_in (square, 0.5f, 0);
  click ("Hint");
  WAIT_UNTIL (colour_in (square, 0.5f, 0.5f) != plain);
  g_assert_cmphex (colour_in (square, 0.25f, 0.5f), ==, plain);
}

UI_TEST (hard_and_the_hint_on_five_by_five)
{
  RESUME ("33 11 34 12", .board = "five", .o = "hard");
  click ("Hint");
  EVENTUALLY (squares_called ("suggested"), "32");
  play ("32");
  WAIT_UNTIL (count_marks ('O') == 3);
  click ("Hint");
  see ("You can win here!");
  play (squares_called ("suggested"));
  see ("Ann wins!");
}

UI_TEST (ultimate_says_where_to_play)
{
  g_autoptr (GPtrArray) squares = NULL;

  set_window_size (100, 100);
  RESUME ("45", .board = "ultimate");
  g_assert_cmpstr (playable_squares (), ==, "14 15 16 24 25 26 34 35 36");
  squares = find_all (GTK_TYPE_BUTTON, "Row *");
  for (guint i = 0; i < squares->len; i++)
    {
      graphene_rect_t box;

      g_assert_true (gtk_widget_compute_bounds (squares->pdata[i], squares->pdata[i], &box));
      g_assert_cmpfloat (MIN (box.size.width, box.size.height), >=, 28);
    }

  click_square (9, 9);
  see ("Play in the lit small board");
  see ("Play in the top middle board.");
  play ("25 65 85 55");
  g_assert_cmpstr (squares_called ("small board won by X"), ==, "44 45 46 54 55 56 64 65 66");
  /* Nothing sets the last move apart from the rest of the small board that it won. */
  WAIT_UNTIL (colour_in ("Row 5, column 5: *", 0.5f, 0) ==
              colour_in ("Row 5, column 4: *", 0.5f, 0));
  click_square (4, 4);
  see ("That small board is already won");
  see_stored (CURRENT, "45 25 65 85 55");
}

UI_TEST (a_loss_with_no_single_mistake_offers_the_replay)
{
  RESUME (SLOW_LOSS, .board = "ultimate");
  /* Judging every move outlasts see ()'s patience on a busy machine. */
  while (find ("See Where It Turned") == NULL && find ("Find a Better Move") == NULL)
    g_main_context_iteration (NULL, TRUE);
  see_no ("Find a Better Move");
  click ("See Where It Turned");
  see ("Move 20 of 37");
}

UI_TEST (a_loss_that_was_decided_in_the_opening_offers_the_replay)
{
  RESUME ("33 23 22 44 32 34 42 12 52", .board = "five");
  see ("See Where It Turned");
  see_no ("Find a Better Move");
}

UI_TEST (the_rules_are_offered_until_they_are_read)
{
  RESUME ("", .board = "ultimate");
  click (RULES_OFFER);
  see_windows ("Tic-Tac-Toe, How to Play");
  see ("Three in a row wins a small board.");
  gtk_window_close (get_top_window ());
  see_windows ("Tic-Tac-Toe");
  see_no (RULES_OFFER);
  click (LESSON_OFFER);
  see ("Where Does It Send Them");
  quit ();
  launch ();
  see ("Ann goes first");
  see_no (RULES_OFFER);
}

/* The share of its area that @widget itself paints, as it stands. */
static double
measure_ink (GtkWidget *widget)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_A8, width, height);
  cairo_t *cr = cairo_create (surface);
  g_autoptr (GskRenderNode) node = NULL;
  double ink = 0;

  GTK_WIDGET_GET_CLASS (widget)->snapshot (widget, snapshot);
  node = gtk_snapshot_free_to_node (snapshot);
  if (node != NULL)
    gsk_render_node_draw (node, cr);

  cairo_surface_flush (surface);
  for (int i = 0; i < height * cairo_image_surface_get_stride (surface); i++)
    ink += cairo_image_surface_get_data (surface)[i];

  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return ink / 255 / width / height;
}

/* How many of the board's marks can be read. One that draws itself in is a dot at first. */
static int
count_drawn_marks (void)
{
  int count = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (see_a (TTT_TYPE_BOARD, "Board"));
       child != NULL; child = gtk_widget_get_next_sibling (child))
    count += TTT_IS_MARK (child) && measure_ink (child) > 0.2;

  return count;
}

static void
allow_animations (void)
{
  wait_for_frame ();
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
}

UI_TEST (a_scene_is_shown_at_once)
{
  g_autoptr (TttPosition) next = ttt_scene_make_sample (TTT_VARIANT_CLASSIC, "11 22");

  RESUME ("11");
  allow_animations ();
  ttt_board_show (see_a (TTT_TYPE_BOARD, "Board"), &(TttScene){ .position = next });
  g_assert_cmpint (count_drawn_marks (), ==, 2);
}

UI_TEST (a_move_and_a_redo_draw_themselves_in)
{
  GtkWidget *window;

  RESUME ("11");
  allow_animations ();
  window = GTK_WIDGET (get_window ());

  g_signal_emit_by_name (ttt_board_get_square (see_a (TTT_TYPE_BOARD, "Board"), 4), "clicked");
  g_assert_cmpstr (marks (), ==, "X...O....");
  g_assert_cmpint (count_drawn_marks (), ==, 1);
  WAIT_UNTIL (count_drawn_marks () == 2);

  gtk_widget_activate_action (window, "win.undo", NULL);
  g_assert_cmpint (count_drawn_marks (), ==, 1);

  gtk_widget_activate_action (window, "win.redo", NULL);
  g_assert_cmpstr (marks (), ==, "X...O....");
  g_assert_cmpint (count_drawn_marks (), ==, 1);
  WAIT_UNTIL (count_drawn_marks () == 2);
}

UI_TEST (how_to_play_goes_through_the_rules_a_sentence_at_a_time)
{
  RESUME ("");
  activate ("win.rules");
  see ("Three in a row wins.");
  see_focus ("Next");
  g_assert_false (is_enabled ("Previous Rule"));

  click ("Next");
  see ("Take turns to pick an empty square.");
  see_no ("Three in a row wins.");
  click ("Previous Rule");
  see ("Three in a row wins.");

  click ("Next");
  click ("Ultimate");
  see ("Three in a row wins a small board.");
  for (int i = 0; i < 4; i++)
    click ("Next");
  see ("Three small boards in a row win the match.");
  click ("Got It");
  see_windows ("Tic-Tac-Toe");
}

/* The name of a square in How to Play, which a screen reader is not shown. */
static const char *
name_in_rules (GtkWidget *widget, int cell)
{
  const char *name = NULL;

  if (TTT_IS_BOARD (widget))
    return name_of (ttt_board_get_square (TTT_BOARD (widget), cell));

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && name == NULL;
       child = gtk_widget_get_next_sibling (child))
    name = name_in_rules (child, cell);

  return name;
}

UI_TEST (a_rule_is_played_out_unless_animations_are_off)
{
  const char *won = "Row 1, column 3: X, winning line";

  set_gtk_settings ("gtk-enable-animations", TRUE);
  RESUME ("");
  gtk_widget_activate_action (GTK_WIDGET (get_window ()), "win.rules", NULL);
  g_assert_cmpstr (name_in_rules (GTK_WIDGET (get_top_window ()), 2), ==, "Row 1, column 3: empty");
  EVENTUALLY (name_in_rules (GTK_WIDGET (get_top_window ()), 2), won);

  set_gtk_settings ("gtk-enable-animations", FALSE);
  click ("Next");
  click ("Previous Rule");
  g_assert_cmpstr (name_in_rules (GTK_WIDGET (get_top_window ()), 2), ==, won);
}

UI_TEST (five_shows_a_line_of_four_until_the_first_move)
{
  guint32 bare;

  RESUME ("", .board = "five");
  bare = colour_in ("Row 3, column 5: empty", 0.5F, 0.5F);
  g_assert_cmphex (colour_in ("Row 3, column 1: empty", 0.5F, 0.5F), !=, bare);
  g_assert_cmphex (colour_in ("Row 3, column 4: empty", 0.5F, 0.5F), !=, bare);

  play ("11");
  g_assert_cmphex (colour_in ("Row 3, column 4: empty", 0.5F, 0.5F), ==, bare);
}

UI_TEST (two_ways_to_win_in_one_row_lie_side_by_side)
{
  const char *left = "Row 3, column 1: empty";
  const char *right = "Row 3, column 5: empty";

  RESUME ("32 11 33 15", .board = "five");
  click ("Hint");
  see ("This makes two ways to win!");
  g_assert_cmphex (colour_in (left, 0.5F, 0.28F), !=, colour_in (left, 0.5F, 0.72F));
  g_assert_cmphex (colour_in (left, 0.5F, 0.28F), ==, colour_in (right, 0.5F, 0.72F));
  g_assert_cmphex (colour_in (left, 0.5F, 0.72F), ==, colour_in (right, 0.5F, 0.28F));
}
