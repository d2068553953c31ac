/* For Grown-Ups: resetting and removing players, Undo, Edit History, and a folder that moves. */

#include "harness.h"

#define MIA                                                                                        \
  "{`name`:`Mia`,`face`:`owl`,`played`:1600000000000,`stars`:{`block`:2},"                         \
  "`buddy`:{`classic`:{`step`:5,`moved`:1600000000000}}}"
#define LEO "{`name`:`Leo`,`face`:`frog`,`played`:1600000000000,`stars`:{`block`:1}}"
#define STARTED "`started`:`2020-02-01T10:00:00Z`"

static void
record (int day, const char *x, const char *o, const char *moves)
{
  const char *started = keep (g_strdup_printf ("`started`:`2020-01-%02dT10:00:00Z`", day));

  store (keep (g_strdup_printf ("matches/%d.json", day)),
         MATCH (moves, .x = x, .o = o, .more = started));
}

/* Mia plays alone, and has a match on the board and another that waits for her and Leo. */
static void
launch_family (void)
{
  store (PLAYERS, "{`version`:2,`solo`:{`name`:`Mia`},`players`:[" MIA "," LEO "]}");
  record (1, "Mia", "easy", X_WINS);
  record (2, "easy", "Mia", X_WINS);
  record (3, "Mia", "Leo", O_WINS);
  record (4, "Leo", "easy", DRAW);
  store ("waiting/pair.json", MATCH ("33", .x = "Leo", .o = "Mia", .more = STARTED));
  RESUME ("22 11", .x = "Mia", .o = "buddy5", .more = STARTED);
}

static guint
count_files (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (data_path (folder), 0, NULL);
  guint count = 0;

  while (dir != NULL && g_dir_read_name (dir) != NULL)
    count++;

  return count;
}

static const char *
listed (void)
{
  g_autoptr (GPtrArray) buttons = find_all (GTK_TYPE_BUTTON, "?*");
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < buttons->len; i++)
    if (GTK_IS_FLOW_BOX_CHILD (gtk_widget_get_parent (buttons->pdata[i])))
      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "",
                              name_of (buttons->pdata[i]));

  return keep (g_string_free (names, FALSE));
}

static void
see_stars (const char *player, int stars)
{
  activate ("win.learn");
  see (player);
  see (keep (g_strdup_printf ("Block, %d *", stars)));
  activate ("win.back");
}

static void
erase (const char *player, const char *task, const char *answer)
{
  click (player);
  click (task);
  click (answer);
  see_windows ("Tic-Tac-Toe");
}

UI_TEST (a_removal_says_what_goes_and_defaults_to_cancel)
{
  const char *before;

  launch_family ();
  activate ("win.grown-ups");
  see_focus ("Mia");
  click ("Remove Player…");
  see_windows ("Tic-Tac-Toe, Remove Player?");
  see ("*2 finished matches against the computer will be deleted.*"
       "2 unfinished matches will be deleted.*");
  see_focus ("Cancel");
  before = stored_history ();
  gtk_widget_activate (gtk_window_get_default_widget (get_top_window ()));
  see_windows ("Tic-Tac-Toe");
  see_no ("Undo");
  quit ();
  g_assert_cmpstr (stored_history (), ==, before);
  g_assert_cmpstr (stored_moves (CURRENT), ==, "22 11");
}

UI_TEST (a_removed_player_is_not_brought_back_by_another_persons_history)
{
  launch_family ();
  g_settings_set_string (get_settings (), "name-one", "Mia");
  activate ("win.grown-ups");
  erase ("Mia", "Remove Player…", "Remove");
  see ("Player removed: Mia");
  g_assert_cmpstr (listed (), ==, "Leo");
  quit ();
  g_assert_cmpstr (stored_history (), ==, O_WINS ", " DRAW);
  g_assert_cmpuint (count_files ("waiting"), ==, 0);

  launch ();
  see ("Score: Leo 0, *");
  activate ("win.history");
  see ("Leo beat Mia, *");
  g_assert_cmpstr (names_of (GTK_TYPE_TOGGLE_BUTTON, "?*"), ==, "Everyone, Leo");

  activate ("app.new-game");
  g_assert_cmpstr (text_of ("Your name"), ==, "Leo");
  click ("Two Players");
  g_assert_cmpstr (text_of ("Player one"), !=, "Mia");
  click ("One Player");
  type_into ("Your name", "Mia");
  click ("Start");
  see ("Score: Mia 0, *");
  see_stars ("Mia", 0);
}

UI_TEST (who_takes_the_board_from_a_removed_player_has_their_own_match)
{
  store ("waiting/leo.json",
         MATCH ("13 31", .x = "Leo", .o = "hard", .more = STARTED ",`score`:{`x`:3,`o`:0}"));
  launch_family ();
  activate ("win.grown-ups");
  erase ("Mia", "Remove Player…", "Remove");
  EVENTUALLY (stored_moves (CURRENT), "13 31");
  click ("Undo");
  EVENTUALLY (stored_moves (CURRENT), "22 11");
  WAIT_UNTIL (count_files ("waiting") == 2);

  erase ("Mia", "Remove Player…", "Remove");
  activate ("win.back");
  see ("Score: Leo 3, Hard Computer 0, *");
  quit ();
  g_assert_cmpuint (count_files ("waiting"), ==, 0);
}

/* Nobody has pressed Start since the settings were all there was. */
static void
launch_with_mia_in_the_settings (void)
{
  store (PLAYERS, "{`version`:1,`players`:[" MIA "," LEO "]}");
  g_settings_set_string (get_settings (), "name-solo", "Mia");
  g_settings_set_string (get_settings (), "level", "medium");
  RESUME ("11 21 12 22", .x = "Mia", .o = "Leo", .more = STARTED);
}

static void
move_to_empty_settings_and_see_mia (void)
{
  quit ();
  g_settings_reset (get_settings (), "name-solo");
  g_settings_reset (get_settings (), "level");
  launch ();
  see_stars ("Mia", 2);
  activate ("app.new-game");
  see_windows ("Tic-Tac-Toe, New Game");
  g_assert_true (is_chosen ("Medium"));
}

UI_TEST (the_folder_has_what_the_settings_knew_before_it_is_shown)
{
  launch_with_mia_in_the_settings ();
  activate ("win.grown-ups");
  see ("Show Files");
  move_to_empty_settings_and_see_mia ();
}

UI_TEST (the_folder_has_what_the_settings_knew_once_a_match_has_ended)
{
  launch_with_mia_in_the_settings ();
  click_square (1, 3);
  see ("Play Again");
  move_to_empty_settings_and_see_mia ();
}

UI_TEST (each_change_is_undone_in_turn_until_the_page_is_left)
{
  const char *history;

  launch_family ();
  history = stored_history ();
  activate ("win.grown-ups");
  erase ("Leo", "Reset Progress…", "Reset");
  erase ("Mia", "Remove Player…", "Remove");
  erase ("Leo", "Remove Player…", "Remove");
  see ("There are no players yet.");
  see_no ("Remove Player…");

  click ("Edit History");
  see ("Leo beat Mia, *");
  activate ("win.back");
  for (int i = 0; i < 3; i++)
    click ("Undo");
  see_gone ("Undo");
  g_assert_cmpstr (listed (), ==, "Leo, Mia");
  activate ("win.back");
  see_marks ("O...X....");

  quit ();
  g_assert_cmpstr (stored_history (), ==, history);
  g_assert_cmpuint (count_files ("waiting"), ==, 1);
  launch ();
  see_marks ("O...X....");
  see_stars ("Mia", 2);

  activate ("win.grown-ups");
  erase ("Mia", "Reset Progress…", "Reset");
  see ("Undo");
  activate ("win.back");
  activate ("win.grown-ups");
  see ("Show Files");
  see_no ("Undo");
}

UI_TEST (a_reset_ends_only_the_match_against_the_computer)
{
  const char *history;

  launch_family ();
  history = stored_history ();
  activate ("win.grown-ups");
  click ("Reset Progress…");
  see ("*1 unfinished match against the computer will be deleted.*");
  see_focus ("Cancel");
  click ("Reset");
  see ("Progress reset: Mia");
  quit ();
  g_assert_cmpstr (stored_history (), ==, history);
  g_assert_cmpuint (count_files ("waiting"), ==, 1);
  g_assert_cmpstr (stored_value (CURRENT, "$.players.o.step"), ==, "1");
  g_assert_cmpstr (stored_face ("Mia"), ==, "`owl`");

  launch ();
  see_stars ("Mia", 0);
}

UI_TEST (player_1_stays_removed_though_nobody_else_can_take_the_board)
{
  record (1, "Player 1", "easy", X_WINS);
  RESUME ("22 11", .x = "Player 1", .o = "easy", .more = STARTED);
  activate ("win.grown-ups");
  erase ("Player 1", "Remove Player…", "Remove");
  quit ();
  launch ();
  activate ("win.grown-ups");
  see ("There are no players yet.");
}

UI_TEST (a_hidden_player_is_listed_and_a_crowd_is_searched)
{
  GString *players = g_string_new ("{`name`:`Gran`,`hidden`:true,`played`:1600000000000}");

  for (int i = 1; i <= 20; i++)
    g_string_append_printf (players, ",{`name`:`Guest %d`}", i);
  store (PLAYERS, keep (g_strdup_printf ("{`version`:2,`players`:[%s]}",
                                         keep (g_string_free (players, FALSE)))));
  RESUME ("");
  activate ("win.grown-ups");
  see ("There are more players. *");
  gtk_editable_set_text (see_a (GTK_TYPE_SEARCH_ENTRY, "*"), "gra");
  EVENTUALLY (listed (), "Gran");
  g_assert_cmpstr (description_of (see_a (GTK_TYPE_BUTTON, "Gran")), ==, "Hidden");

  click ("Gran");
  click ("Change Name or Picture…");
  gtk_widget_activate (see_a (GTK_TYPE_CHECK_BUTTON, "Hide*"));
  click ("Save");
  see ("No longer hidden: Gran");
}

UI_TEST (only_edit_history_has_buttons_that_destroy)
{
  launch_family ();
  activate ("win.history");
  see_a (GTK_TYPE_LABEL, "Leo beat Mia");
  see_no ("Delete Match");
  see_no ("Clear History…");
  click ("Leo");
  see_no ("Change Name or Picture…");

  activate ("win.grown-ups");
  click ("Edit History");
  see ("Clear History…");
  see ("Delete Match");
  activate ("win.back");
  see ("Show Files");
}

UI_TEST (it_fits_the_narrowest_window_with_room_for_a_finger)
{
  static const char *const names[] = { "Mia",
                                       "Change Name or Picture…",
                                       "Reset Progress…",
                                       "Remove Player…",
                                       "Edit History",
                                       "Show Files",
                                       "Undo" };

  set_window_size (320, 480);
  launch_family ();
  activate ("win.grown-ups");
  erase ("Mia", "Reset Progress…", "Reset");
  wait_for_frame ();
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (get_window ())), <=, 320);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      graphene_rect_t bounds = bounds_of (see_a (GTK_TYPE_BUTTON, names[i]));

      g_assert_cmpfloat (MIN (bounds.size.width, bounds.size.height), >=, 44);
      g_assert_cmpfloat (bounds.origin.x + bounds.size.width, <=, 320);
    }
}
