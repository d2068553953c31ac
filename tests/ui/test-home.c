/* A player's page, and the ways to it. */

#include "harness.h"
#include "ui/learn/ttt-lesson-button.h"

#define FIVE_STICKERS                                                                              \
  "`first-win`: {}, `better-move`: {}, `two-ways`: {}, `beat-easy`: {}, `good-sport`: {}"
#define LEAST_TARGET 44

/* Leo played last, and alone. */
static void
store_family (void)
{
  store (PLAYERS, "{`version`: 2, `solo`: {`name`: `Leo`, `chosen`: 1}, `players`: ["
                  "{`name`: `Leo`, `face`: `frog`, `played`: 3},"
                  "{`name`: `Mia`, `face`: `fox`, `played`: 2, `stickers`: {" FIVE_STICKERS "}},"
                  "{`name`: `Sam`, `face`: `panda`, `played`: 1}]}");
}

static void
launch_as_leo (void)
{
  store_family ();
  RESUME ("11 22", .x = "Leo", .o = "easy");
}

static void
store_match (int day, const char *moves, const char *x, const char *o)
{
  const char *started = keep (g_strdup_printf ("`started`: `2020-%03dT15:20:00Z`", day));

  store (keep (g_strdup_printf ("matches/%d.json", day)),
         MATCH (moves, .x = x, .o = o, .more = started));
}

static void
see_page_of (const char *name)
{
  see ("First Win, *");
  WAIT_UNTIL (gtk_toggle_button_get_active (see_a (GTK_TYPE_TOGGLE_BUTTON, name)));
}

UI_TEST (it_opens_from_a_card_the_menu_learn_and_history)
{
  store_family ();
  RESUME ("11", .x = "Mia", .o = "Sam");
  activate ("win.players");
  see_page_of ("Leo");
  see_focus ("Play");

  click ("Back");
  click ("Sam’s page");
  see_page_of ("Sam");

  activate ("win.learn");
  click ("Sam’s page");
  see_page_of ("Sam");

  activate ("win.history");
  see ("Sam’s page");
  click ("Mia");
  click ("Mia’s page");
  see_page_of ("Mia");
  EVENTUALLY (stored_value (PLAYERS, "$.solo.name"), "`Mia`");

  click ("Back");
  see_marks ("X........");
}

UI_TEST (the_others_are_shown_until_a_person_moves)
{
  graphene_rect_t board;
  graphene_rect_t learn;
  graphene_rect_t now;

  store_family ();
  RESUME ("11", .x = "Leo", .o = "hard");
  see_marks ("X...O....");
  g_assert_cmpstr (names_of (GTK_TYPE_BUTTON, "*’s page"), ==,
                   "Leo’s page, Mia’s page, Sam’s page");
  board = board_bounds ();
  learn = bounds_of (see_a (GTK_TYPE_BUTTON, "Learn"));

  play ("12");
  EVENTUALLY (names_of (GTK_TYPE_BUTTON, "*’s page"), "Leo’s page");
  now = board_bounds ();
  g_assert_true (graphene_rect_equal (&board, &now));
  now = bounds_of (see_a (GTK_TYPE_BUTTON, "Learn"));
  g_assert_true (graphene_rect_equal (&learn, &now));
}

UI_TEST (others_who_do_not_fit_are_one_click_away)
{
  set_window_size (320, 420);
  set_gtk_settings ("gtk-decoration-layout", ":minimize,maximize,close");
  store (PLAYERS, "{`version`: 2, `solo`: {`name`: `Leo`}, `players`: [{`name`: `Leo`},"
                  "{`name`: `Mia`}, {`name`: `Sam`}, {`name`: `Tom`}, {`name`: `Zoë`}]}");
  RESUME ("11 22", .x = "Leo", .o = "easy");
  click ("More Players");
  see_page_of ("Leo");
}

UI_TEST (three_window_buttons_leave_room_for_two_faces)
{
  set_gtk_settings ("gtk-decoration-layout", ":minimize,maximize,close");
  launch_as_leo ();
  wait_for_frame ();
  g_assert_cmpstr (names_of (GTK_TYPE_BUTTON, "*’s page"), ==,
                   "Leo’s page, Mia’s page, Sam’s page");

  resize (360, 640);
  wait_for_frame ();
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (get_window ())), <=, 360);
}

UI_TEST (play_goes_to_their_own_match_and_the_other_waits)
{
  launch_as_leo ();
  click ("Mia’s page");
  WAIT_UNTIL (g_str_has_prefix (description_of (see_a (GTK_TYPE_BUTTON, "Play")), "New match: "));
  click ("Play");
  see ("Score: *Mia 0*");

  click ("Leo’s page");
  EVENTUALLY (description_of (see_a (GTK_TYPE_BUTTON, "Play")),
              "Continue your match: Easy, Classic");
  click ("Play");
  see ("Leo’s turn");
  see_marks ("X...O....");
}

static gboolean
has_ring (GtkWidget *widget)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (has_ring (child))
      return TRUE;

  return gtk_widget_has_css_class (widget, "halo") && !gtk_widget_has_css_class (widget, "off");
}

UI_TEST (the_lesson_is_for_their_slip_and_learn_rings_the_same)
{
  store_match (1, "11 22 12 33 13", "Leo", "Mia");
  launch_as_leo ();
  click ("Leo’s page");
  see ("Lesson: Three in a Row");
  click ("Mia");
  click ("Lesson: Block");
  see ("Skip");
  click ("Back");
  see_page_of ("Mia");

  activate ("win.learn");
  WAIT_UNTIL (has_ring (see_a (TTT_TYPE_LESSON_BUTTON, "Block, *")));
  g_assert_false (has_ring (see_a (TTT_TYPE_LESSON_BUTTON, "Three in a Row, *")));
}

UI_TEST (a_longer_lesson_title_moves_nothing)
{
  graphene_rect_t before;
  graphene_rect_t after;

  store_match (1, "11 22 12 33 13", "Leo", "Mia");
  set_window_size (1000, 640);
  launch_as_leo ();
  click ("Mia’s page");
  before = bounds_of (see_a (GTK_TYPE_BUTTON, "Lesson: Block"));
  click ("Leo");
  after = bounds_of (see_a (GTK_TYPE_BUTTON, "Lesson: Three in a Row"));
  g_assert_true (graphene_rect_equal (&before, &after));
}

UI_TEST (matches_opens_their_history)
{
  store_match (1, X_WINS, "Mia", "Leo");
  store_match (2, X_WINS, "Sam", "Leo");
  launch_as_leo ();
  click ("Mia’s page");
  click ("Matches");
  see ("Mia beat Leo, *");
  see_no ("Sam beat Leo, *");
  click ("Back");
  see_page_of ("Mia");
}

UI_TEST (a_sticker_says_how_it_is_earned)
{
  launch_as_leo ();
  click ("Mia’s page");
  see ("1 more sticker for this hat!");
  click ("Beat Medium, not yet");
  see ("Beat Medium: Win against Medium.");
  click ("Better Move, earned");
  see ("Better Move: you have this sticker!");

  click ("Sam");
  see ("Better Move, not yet");
  see ("Collect 3 stickers for this hat.");
}

UI_TEST (a_hat_is_put_on_and_taken_off)
{
  set_window_size (900, 560);
  launch_as_leo ();
  click ("Mia’s page");
  WAIT_UNTIL (is_chosen ("Party Hat"));
  click ("Wizard Hat, not yet");
  see ("4 more stickers for this hat!");
  g_assert_cmpstr (chosen (), ==, "Mia, Party Hat");

  click ("Party Hat");
  EVENTUALLY (chosen (), "Mia");
  quit ();
  launch ();
  activate ("win.players");
  see ("Party Hat");
  g_assert_cmpstr (chosen (), ==, "Mia");
}

/* What New Game draws for Mia, who has chosen @hat. */
static GBytes *
draw_in_new_game (const char *hat)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;
  GtkWidget *button;

  store (PLAYERS, keep (g_strdup_printf ("{`version`: 2, `players`: [{`name`: `Mia`, `hat`: `%s`,"
                                         "`stickers`: {" FIVE_STICKERS "}}]}",
                                         hat)));
  g_settings_set_string (get_settings (), "name-solo", "Mia");
  RESUME ("", .x = "Mia", .o = "easy");
  activate ("app.new-game");
  button = see ("Choose player");
  wait_for_frame ();
  gtk_widget_snapshot_child (button, gtk_button_get_child (GTK_BUTTON (button)), snapshot);
  node = gtk_snapshot_free_to_node (snapshot);
  quit ();
  return gsk_render_node_serialize (node);
}

UI_TEST (a_hat_is_worn_in_new_game_too)
{
  g_autoptr (GBytes) with = draw_in_new_game ("party");
  g_autoptr (GBytes) again = draw_in_new_game ("party");
  g_autoptr (GBytes) without = draw_in_new_game ("none");

  g_assert_true (g_bytes_equal (with, again));
  g_assert_false (g_bytes_equal (with, without));
}

static gboolean
is_in_sight (const char *button)
{
  graphene_rect_t bounds = bounds_of (see_a (GTK_TYPE_BUTTON, button));

  return bounds.origin.y + bounds.size.height <=
         (float) gtk_widget_get_height (GTK_WIDGET (get_top_window ()));
}

UI_TEST (their_own_face_changes_name_animal_and_hat_and_merges_nobody)
{
  launch_as_leo ();
  click ("Mia’s page");
  click ("Mia");
  see_windows ("Tic-Tac-Toe, Change Name or Picture");
  type_into ("Name", "Leo");
  click ("Save");
  see ("Another player has this name");
  see_no ("Merge");
  WAIT_UNTIL (is_in_sight ("Save"));

  click ("Cap, not yet");
  see ("Collect 6 stickers for this hat.");
  click ("Party Hat");
  see ("No Hat");
  click ("Owl");
  type_into ("Name", "Mimi");
  click ("Save");
  see_page_of ("Mimi");
  see ("First Win, earned");
  EVENTUALLY (stored_face ("Mimi"), "`owl`");

  click ("Mimi");
  see ("No Hat");
  gtk_window_close (get_top_window ());
  activate ("win.undo");
  see_page_of ("Mia");
  click ("Mia");
  WAIT_UNTIL (is_chosen ("Party Hat"));
}

UI_TEST (somebody_who_has_no_name_yet_can_take_one)
{
  RESUME ("", .x = "Player 1", .o = "easy");
  click ("Player 1’s page");
  click ("Player 1");
  type_into ("Name", "Zoë");
  click ("Save");
  see_page_of ("Zoë");
  click ("Back");
  see ("Zoë’s page");
}

UI_TEST (a_player_is_added_and_has_the_page)
{
  launch_as_leo ();
  activate ("win.players");
  click ("Add");
  see_windows ("Tic-Tac-Toe, Add Player");
  type_into ("Name", "Zoë");
  click ("Add Player");
  see_page_of ("Zoë");
  EVENTUALLY (stored_value (PLAYERS, "$.solo.name"), "`Zoë`");
}

static void
check_targets (int width, int height)
{
  g_autoptr (GPtrArray) buttons = NULL;

  resize (width, height);
  wait_for_frame ();
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (get_window ())), <=, width);

  buttons = find_all (GTK_TYPE_BUTTON, "*");
  g_assert_cmpuint (buttons->len, >, 16);
  for (guint i = 0; i < buttons->len; i++)
    {
      graphene_rect_t bounds = bounds_of (buttons->pdata[i]);

      if (gtk_widget_get_ancestor (buttons->pdata[i], g_type_from_name ("TttHomePage")) != NULL &&
          MIN (bounds.size.width, bounds.size.height) < LEAST_TARGET)
        g_error ("“%s” is too small at %d×%d", name_of (buttons->pdata[i]), width, height);
    }
}

UI_TEST (every_control_is_large_enough_to_hit)
{
  launch_as_leo ();
  click ("Mia’s page");
  see_page_of ("Mia");
  check_targets (320, 420);
  check_targets (400, 640);
  check_targets (700, 380);
}
