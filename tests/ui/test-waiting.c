/* Several people at one computer: each one's match waits, and each has a set-up of their own. */

#include "harness.h"
#include "storage/ttt-folder.h"

#define ULTIMATE "55 44 11 22"
#define WARNING "Start ends the match that is under way."
#define LEO                                                                                        \
  "{`name`:`Leo`,`face`:`frog`,`stars`:{`block`:2},`buddy`:{`classic`:{`step`:4,`highest`:6}}}"
#define OTHERS "{`name`:`Mia`,`face`:`fox`},{`name`:`Ann`,`face`:`owl`},{`name`:`Ben`,`face`:`pig`}"
#define AT_FOUR_ALL "`goal`:5,`score`:{`x`:4,`o`:4},`started`:`2026-01-02T10:00:00Z`"

/* Leo is in the middle of Ultimate against Hard, which the settings remember. */
static void
launch_as_leo (void)
{
  store (PLAYERS, "{`version`:2,`solo`:{`name`:`Leo`,`chosen`:1},`players`:[" LEO "," OTHERS "]}");
  g_settings_set_string (get_settings (), "level", "hard");
  g_settings_set_string (get_settings (), "board", "ultimate");
  RESUME (ULTIMATE, "ultimate", "Leo", "hard", .more = "`started`:`2026-01-03T10:00:00Z`");
}

static void
open_new_game (void)
{
  activate ("app.new-game");
  see_windows ("Tic-Tac-Toe, New Game");
}

static void
leave_by (const char *button)
{
  click (button);
  see_windows ("Tic-Tac-Toe");
}

static const char *
main_button (void)
{
  GtkWidget *button = gtk_window_get_default_widget (get_top_window ());
  g_autoptr (GPtrArray) buttons = find_all (GTK_TYPE_BUTTON, "*");

  for (guint i = 0; i < buttons->len; i++)
    if (gtk_widget_get_root (buttons->pdata[i]) == GTK_ROOT (get_top_window ()))
      g_assert_cmpint (gtk_widget_has_css_class (buttons->pdata[i], "primary"), ==,
                       buttons->pdata[i] == button);

  return name_of (button);
}

UI_TEST (continue_is_the_main_button_until_the_opponent_or_the_board_changes)
{
  launch_as_leo ();
  open_new_game ();
  see (WARNING);
  g_assert_cmpstr (main_button (), ==, "Continue");
  click ("Play as O");
  g_assert_cmpstr (main_button (), ==, "Continue");
  click ("Easy");
  g_assert_cmpstr (main_button (), ==, "Start");
  click ("Hard");
  g_assert_cmpstr (main_button (), ==, "Continue");
  click ("Classic");
  g_assert_cmpstr (main_button (), ==, "Start");

  type_into ("Your name", "Mia");
  see_gone ("Continue");
  see_no (WARNING);
  g_assert_cmpstr (main_button (), ==, "Start");

  type_into ("Your name", "Leo");
  click ("Easy");
  leave_by ("Continue");
  see_marks (board_after (ULTIMATE, 9));
  g_assert_cmpstr (keep (g_settings_get_string (get_settings (), "level")), ==, "hard");
}

UI_TEST (start_says_which_series_it_ends_and_undo_brings_that_back)
{
  g_settings_set_boolean (get_settings (), "two-players", TRUE);
  g_settings_set_string (get_settings (), "name-one", "Ben");
  g_settings_set_string (get_settings (), "name-two", "Ann");
  RESUME ("", .more = AT_FOUR_ALL);
  open_new_game ();
  see ("Start ends the series. It stands at 4–4.");
  g_assert_true (is_chosen ("First to 5"));
  g_assert_cmpstr (main_button (), ==, "Continue");
  g_assert_cmpstr (description_of (see_a (GTK_TYPE_BUTTON, "Continue")), ==,
                   "Score: Ann 4, Ben 4, draws 0");

  leave_by ("Start");
  see ("Score: Ben 0, Ann 0, draws 0");
  quit ();
  launch ();
  activate ("win.undo");
  see ("Score: Ann 4, Ben 4, draws 0");
}

UI_TEST (each_player_has_a_setup_of_their_own)
{
  static const char *const leos = "One Player, Hard, Ultimate, Coin Toss, Play as X";
  static const char *const mias = "One Player, Medium, 5×5, I Go First, Play as O";

  launch_as_leo ();
  open_new_game ();
  type_into ("Your name", "Mia");
  g_assert_cmpstr (chosen (), ==, leos);
  click ("Medium");
  click ("5×5");
  click ("I Go First");
  click ("Play as O");
  leave_by ("Start");
  g_assert_cmpstr (keep (g_settings_get_string (get_settings (), "level")), ==, "medium");

  quit ();
  launch ();
  open_new_game ();
  g_assert_cmpstr (chosen (), ==, mias);
  /* Ann has not played since: she still starts from the settings that she knew. */
  type_into ("Your name", "Ann");
  g_assert_cmpstr (chosen (), ==, leos);
  type_into ("Your name", "Zed");
  g_assert_cmpstr (chosen (), ==, "One Player, Buddy, Classic, Coin Toss, Play as X");

  /* What is picked for somebody new holds while their name is being typed. */
  click ("Easy");
  type_into ("Your name", "Mia");
  g_assert_cmpstr (chosen (), ==, mias);
  type_into ("Your name", "Miam");
  g_assert_cmpstr (chosen (), ==, "One Player, Easy, Classic, Coin Toss, Play as X");
}

UI_TEST (a_match_that_is_read_late_leaves_alone_what_was_picked)
{
  store ("waiting/leo.json", MATCH (ULTIMATE, "ultimate", "Leo", "hard"));
  g_settings_set_string (get_settings (), "name-solo", "Leo");
  RESUME ("");
  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "new-game", NULL);
  /* The answer comes through the main loop, which has not run since. */
  gtk_toggle_button_set_active (see_a (GTK_TYPE_TOGGLE_BUTTON, "5×5"), TRUE);
  see ("Continue");
  g_assert_true (is_chosen ("5×5"));
  g_assert_cmpstr (main_button (), ==, "Start");
}

UI_TEST (continue_leads_to_the_board_from_any_page)
{
  store ("waiting/mia.json", MATCH ("22 11", .x = "Mia", .o = "easy"));
  launch_as_leo ();
  activate ("win.history");
  open_new_game ();
  leave_by ("Continue");
  see ("Score: Leo 0, *");

  activate ("win.learn");
  open_new_game ();
  type_into ("Your name", "Mia");
  leave_by ("Continue");
  see ("Score: Mia 0, *");
}

UI_TEST (cancelling_the_first_new_game_ends_no_match)
{
  store ("waiting/brought.json", MATCH ("22 11", .x = "Player 1", .o = "easy"));
  launch ();
  see ("Continue");
  leave_by ("Close");
  see_marks ("O...X....");
}

/* A child who cannot read */

static gboolean
has_face (GtkWidget *widget)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_visible (child) && has_face (child))
      return TRUE;

  return g_str_equal (gtk_widget_get_css_name (widget), "face");
}

/* Returns its name, or NULL where there is nothing green and no face. */
static const char *
click_at_random (GRand *rand)
{
  g_autoptr (GPtrArray) buttons = find_all (GTK_TYPE_BUTTON, "*");
  g_autoptr (GPtrArray) tempting = g_ptr_array_new ();
  g_autoptr (GtkWidget) button = NULL;
  const char *name;

  for (guint i = 0; i < buttons->len; i++)
    if (gtk_widget_get_root (buttons->pdata[i]) == GTK_ROOT (get_top_window ()) &&
        gtk_widget_is_sensitive (buttons->pdata[i]))
      {
        /* Green is the likelier, or the faces would leave it few clicks. */
        int weight = gtk_widget_has_css_class (buttons->pdata[i], "primary")
                         ? 3
                         : has_face (buttons->pdata[i]);

        while (weight-- > 0)
          g_ptr_array_add (tempting, buttons->pdata[i]);
      }

  if (tempting->len == 0)
    return NULL;

  button = g_object_ref (tempting->pdata[g_rand_int_range (rand, 0, (int) tempting->len)]);
  name = name_of (button);
  g_signal_emit_by_name (button, "clicked");
  return name;
}

/* Whether a match of @n_moves, whose X is @name and has @wins, waits or is on the board.
 */
static gboolean
is_kept (const char *name, int n_moves, int wins)
{
  g_autoptr (TttFolder) folder = ttt_folder_new (data_path (NULL));
  /* A folder of its own takes the match on the board for a stranger's, and so lists it too. */
  g_autoptr (GPtrArray) matches = ttt_folder_read_waiting (folder, NULL);

  for (guint i = 0; i < matches->len; i++)
    {
      const TttSetup *setup = ttt_match_get_setup (matches->pdata[i]);

      if (g_str_equal (ttt_player_get_name (setup->x), name) && setup->score.x == wins &&
          ttt_match_get_n_moves (matches->pdata[i]) == n_moves)
        return TRUE;
    }

  return FALSE;
}

UI_TEST (no_run_of_clicks_on_green_buttons_and_faces_loses_anything_of_anybody_elses)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (21);
  const char *record = MATCH (X_WINS, .x = "Leo", .o = "easy");
  int n_starts = 0;
  int n_continues = 0;

  store ("matches/leo.json", record);
  store ("waiting/pair.json", MATCH ("22", .more = AT_FOUR_ALL));
  launch_as_leo ();

  /* Mia picks her face, presses the green button and plays. After that it is up to chance. */
  open_new_game ();
  click ("Choose player");
  click ("Mia");
  see_windows ("Tic-Tac-Toe, New Game");
  leave_by (main_button ());
  WAIT_UNTIL (*playable_squares () != '\0');

  for (int clicks = 0; clicks < 60 || n_starts < 3 || n_continues < 3; clicks++)
    {
      const char *name;

      g_assert_cmpint (clicks, <, 200);
      wait_for_frame ();
      /* She moves unless the faces on the cards are those of Leo, or of Ann with Ben. */
      if (get_top_window () == get_window () && *playable_squares () != '\0' &&
          find ("Score:*Leo*") == NULL &&
          (find ("Score:*Ann*") == NULL || find ("Score:*Ben*") == NULL))
        click_square (playable_squares ()[0] - '0', playable_squares ()[1] - '0');

      name = get_top_window () == get_window () && g_rand_boolean (rand) ? NULL
                                                                         : click_at_random (rand);
      if (name == NULL)
        open_new_game ();
      n_starts += g_strcmp0 (name, "Start") == 0;
      n_continues += g_strcmp0 (name, "Continue") == 0;
    }

  quit ();
  g_assert_true (is_kept ("Leo", 4, 0));
  g_assert_true (is_kept ("Ann", 1, 4));
  g_assert_cmpstr (stored ("matches/leo.json"), ==, record);
  g_assert_cmpstr (stored_value (PLAYERS, "$.players[*].stars"), ==, "{`block`:2}");
  g_assert_nonnull (
      strstr (stored_value (PLAYERS, "$.players[*].buddy.classic"), "`step`:4,`highest`:6"));
}

UI_TEST (the_green_button_after_her_own_old_match_does_not_lead_to_his)
{
  GtkListView *list;

  store ("matches/mia.json", MATCH (O_WINS, .x = "Mia", .o = "hard"));
  launch_as_leo ();
  activate ("win.players");
  click ("Mia");
  click ("Matches");
  see ("Hard Computer beat Mia, *");
  list = see_a (GTK_TYPE_LIST_VIEW, "*");
  g_signal_emit_by_name (list, "activate",
                         g_list_model_get_n_items (G_LIST_MODEL (gtk_list_view_get_model (list))) -
                             1);
  go_to_step (4);
  click ("Try From Here");
  play ("13");
  click ("Play Again");
  see ("Score:*Mia*");
  quit ();
  g_assert_true (is_kept ("Leo", 4, 0));
}

UI_TEST (a_clock_set_back_to_before_a_reset_costs_no_match_and_no_sticker)
{
  gint64 reset = (g_get_real_time () + 2 * G_TIME_SPAN_HOUR) / G_TIME_SPAN_MILLISECOND;
  const char *first;

  store (PLAYERS,
         keep (g_strdup_printf ("{`version`:2,`players`:[{`name`:`Ann`,`reset`:%1$" G_GINT64_FORMAT
                                ",`restart`:{`progress`:%1$" G_GINT64_FORMAT
                                ",`player`:%1$" G_GINT64_FORMAT "}},{`name`:`Ben`}]}",
                                reset)));
  g_settings_set_boolean (get_settings (), "two-players", TRUE);
  g_settings_set_string (get_settings (), "name-one", "Ann");
  g_settings_set_string (get_settings (), "name-two", "Ben");
  g_settings_set_string (get_settings (), "starter", "turns");
  launch ();
  leave_by ("Start");
  play ("11 21");
  quit ();

  launch ();
  see_marks ("X..O.....");
  first = stored_value (CURRENT, "$.started");
  play ("12 22 13");
  see ("New sticker: First Win");
  click ("Play Again");
  see_stored (CURRENT, "");
  g_assert_cmpstr (stored_value (CURRENT, "$.started"), >, first);
}

UI_TEST (a_late_press_of_continue_does_nothing_for_somebody_with_no_match)
{
  GtkWidget *button;

  launch_as_leo ();
  open_new_game ();
  button = see_a (GTK_TYPE_BUTTON, "Continue");
  type_into ("Your name", "Mia");
  g_signal_emit_by_name (button, "clicked");
  g_assert_cmpstr (main_button (), ==, "Start");
  see_stored (CURRENT, ULTIMATE);
}
