/* Choosing, adding, renaming and merging players. */

#include "harness.h"
#include "model/ttt-player.h"
#include "ui/players/ttt-sticker-view.h"

#define NOBODY "No player has that name"
/* As long as a name can be. */
#define LONG_NAME "Maximiliana Wolfeschlegelsteinhausenberg"

static void
open_chooser (const char *players)
{
  store (PLAYERS, keep (g_strdup_printf ("{`version`:1,`players`:[%s]}", players)));
  RESUME ("");
  activate ("app.new-game");
  click ("Choose player");
  see_windows ("Tic-Tac-Toe, New Game, Choose a Player");
}

static void
add_player (const char *name)
{
  type_into ("Name", name);
  click ("Add Player");
}

static void
see_seated (const char *name)
{
  see_windows ("Tic-Tac-Toe, New Game");
  g_assert_cmpstr (text_of ("Your name"), ==, name);
}

static void
see_found (const char *search, const char *expected)
{
  GListModel *found = G_LIST_MODEL (gtk_grid_view_get_model (see_a (GTK_TYPE_GRID_VIEW, "*")));

  gtk_editable_set_text (see_a (GTK_TYPE_SEARCH_ENTRY, "*"), "");
  WAIT_UNTIL (g_list_model_get_n_items (found) > 1);
  see_no (NOBODY);

  gtk_editable_set_text (see_a (GTK_TYPE_SEARCH_ENTRY, "*"), search);
  WAIT_UNTIL (g_list_model_get_n_items (found) <= 1);
  g_assert_cmpuint (g_list_model_get_n_items (found), ==, expected != NULL ? 1 : 0);
  see (expected != NULL ? expected : NOBODY);
}

UI_TEST (the_search_needs_no_accents_and_says_when_it_finds_nobody)
{
  open_chooser ("{`name`:`Inés`},{`name`:`Michał`},{`name`:`Ana María`},{`name`:`Маша`},"
                "{`name`:`山田さくら`},{`name`:`Leo 🦊`},{`name`:`Sam`}");

  see_found ("ines", "Inés");
  see_found ("zzz", NULL);
  see_found ("MICHAL", "Michał");
  see_found ("maria", "Ana María");
  see_found ("маш", "Маша");
  see_found ("さくら", "山田さくら");
  see_found ("🦊", "Leo 🦊");
  see_found ("?", NULL);
}

UI_TEST (an_earlier_name_offers_its_player_or_a_free_name)
{
  open_chooser ("{`name`:`Zoe`},{`name`:`Mia`,`became`:`Zoe`}");
  add_player ("Mia");
  see ("Zoe used to be called Mia. Who is playing?");
  see_focus ("Back");
  click ("Back");
  see_gone ("Mia 2");
  click ("Add Player");
  click ("Zoe");
  see_seated ("Zoe");

  click ("Choose player");
  click ("Penguin");
  add_player ("Mia");
  click ("Mia 2");
  see_seated ("Mia 2");

  click ("Choose player");
  add_player ("Mia");
  see ("Mia 3");
  quit ();
  g_assert_cmpstr (stored_face ("Mia 2"), ==, "`penguin`");
  g_assert_null (stored_face ("Mia 3"));
}

UI_TEST (a_free_name_is_never_too_long)
{
  open_chooser ("{`name`:`Zoe`},{`name`:`" LONG_NAME "`,`became`:`Zoe`}");
  add_player (LONG_NAME);
  click ("Maximiliana Wolfeschlegelsteinhausenbe 2");
  see_seated ("Maximiliana Wolfeschlegelsteinhausenbe 2");
}

static void
record (int minute, const char *x, const char *o, const char *moves)
{
  const char *started = keep (g_strdup_printf ("`started`:`2026-01-01T10:%02d:00Z`", minute));

  store (keep (g_strdup_printf ("matches/%d.json", minute)),
         MATCH (moves, .x = x, .o = o, .more = started));
}

static const char *
offered (void)
{
  GListModel *players = G_LIST_MODEL (gtk_grid_view_get_model (see_a (GTK_TYPE_GRID_VIEW, "*")));
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < g_list_model_get_n_items (players); i++)
    {
      g_autoptr (TttPlayer) player = g_list_model_get_item (players, i);

      g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", ttt_player_get_name (player));
    }

  return keep (g_string_free (names, FALSE));
}

static void
pick (const char *button)
{
  click (button);
  see_windows ("Tic-Tac-Toe, New Game");
}

static void
see_two_seated (const char *one, const char *two)
{
  g_assert_cmpstr (text_of ("Player one"), ==, one);
  g_assert_cmpstr (text_of ("Player two"), ==, two);
}

static guint
count_stored_names (void)
{
  g_auto (GStrv) parts = g_strsplit (stored_value (PLAYERS, "$.players"), "`name`:", -1);

  return g_strv_length (parts) - 1;
}

UI_TEST (players_of_the_history_and_a_new_one_are_chosen_and_remembered)
{
  record (0, "Leo", "Sam", X_WINS);
  record (1, "Mia", "easy", X_WINS);
  g_settings_set_string (get_settings (), "name-one", "Leo");
  g_settings_set_string (get_settings (), "name-two", "Sam");
  launch ();
  activate ("app.new-game");
  see_seated ("Leo");
  g_assert_null (stored (PLAYERS));

  click ("Choose player");
  EVENTUALLY (offered (), "Leo, Mia, Sam");
  pick ("Sam");
  click ("Helper");
  click ("Start");
  see ("Score: Sam 0, Buddy 0, draws 0");

  quit ();
  launch ();
  activate ("app.new-game");
  see_seated ("Sam");
  click ("Two Players");
  see_two_seated ("Leo", "Sam");
  g_assert_false (is_chosen ("Helper for player one"));
  g_assert_true (is_chosen ("Helper for player two"));

  click ("Choose player one");
  g_assert_cmpstr (offered (), ==, "Leo, Mia, Sam");
  pick ("Sam");
  see_two_seated ("Sam", "Leo");

  click ("Choose player two");
  click ("Penguin");
  pick ("Add Player");
  type_into ("Player one", "mIA");
  click ("Start");
  see ("Score: Mia 0, Penguin 0, draws 0");
  quit ();
  g_assert_true (stored_face ("Leo") != NULL && stored_face ("Mia") != NULL &&
                 stored_face ("Sam") != NULL);
  g_assert_cmpstr (stored_face ("Penguin"), ==, "`penguin`");
  g_assert_cmpuint (count_stored_names (), ==, 4);
}

static void
change (const char *player)
{
  activate ("win.grown-ups");
  click (player);
  click ("Change Name or Picture…");
}

static void
rename_player (const char *player, const char *name)
{
  change (player);
  type_into ("Name", name);
  click ("Save");
}

static const char *
stored_matches (void)
{
  return keep (g_strconcat (stored ("matches/0.json"), stored ("matches/1.json"),
                            stored ("matches/2.json"), NULL));
}

UI_TEST (a_rename_and_a_merge_outlast_a_restart_and_can_be_undone)
{
  const char *matches;

  record (0, "Mia", "Leo", X_WINS);
  record (1, "Mai", "Leo", O_WINS);
  record (2, "Mia", "Mai", X_WINS);
  RESUME ("22", .x = "Mai", .o = "Leo");
  matches = stored_matches ();

  change ("Leo");
  type_into ("Name", "Leon");
  click ("Owl");
  click ("Save");
  see ("*Leo is now called Leon*");

  rename_player ("Mai", "mia");
  see_a (GTK_TYPE_LABEL, "Are Mai and Mia the same person?*");
  click ("Merge");
  click ("Edit History");
  click ("Mia");
  see ("Record: Mia 1, Leon 1, draws 0*");
  activate ("win.back");
  click ("Undo");
  see_a (GTK_TYPE_BUTTON, "Mai");

  rename_player ("Mai", "Mia");
  click ("Merge");
  see_windows ("Tic-Tac-Toe");
  quit ();
  launch ();
  see ("Score: Mia 0, Leon 0, draws 0");
  activate ("win.history");
  click ("Leon");
  see ("Record: Leon 1, Mia 1, draws 0*");
  g_assert_null (find_a (GTK_TYPE_BUTTON, "Mai"));
  g_assert_cmpstr (stored_face ("Leon"), ==, "`owl`");

  change ("Mia");
  gtk_widget_activate (see_a (GTK_TYPE_CHECK_BUTTON, "Mai"));
  click ("Save");
  see_a (GTK_TYPE_BUTTON, "Mai");
  g_assert_cmpstr (stored_matches (), ==, matches);
}

static void
launch_unnamed (void)
{
  store (PLAYERS, "{`version`:2,`solo`:{`name`:`Player 1`},`players`:[{`name`:`Player 1`,"
                  "`face`:`fox`,`played`:1600000000000,`stars`:{`block`:2},`opponent`:`buddy`,"
                  "`buddy`:{`classic`:{`step`:5,`moved`:1600000000000}}}]}");
  g_settings_set_string (get_settings (), "level", "buddy");
  RESUME ("", .x = "Player 1", .o = "buddy5");
  activate ("app.new-game");
}

static void
see_step_of (const char *name, const char *step)
{
  EVENTUALLY (stored_value (CURRENT, "$.players.x.name"), keep (g_strdup_printf ("`%s`", name)));
  g_assert_cmpstr (stored_value (CURRENT, "$.players.o.step"), ==, step);
}

UI_TEST (a_first_name_keeps_the_animal_and_is_asked_once_about_the_stars)
{
  launch_unnamed ();
  type_into ("Your name", "Mia");
  click ("Start");
  see ("Are these stars and stickers yours?");
  gtk_window_close (get_top_window ());
  see_seated ("Mia");
  click ("Start");
  click ("Yes");
  see_windows ("Tic-Tac-Toe");
  see_step_of ("Mia", "5");

  /* Both seats are blank, but Player 1 has moved on. */
  activate ("app.new-game");
  click ("Two Players");
  type_into ("Player one", "Gran");
  click ("Start");
  see ("Score: Gran 0, *");

  activate ("app.new-game");
  click ("One Player");
  type_into ("Your name", "");
  click ("Start");
  see_step_of ("Player 1", "5");
  quit ();
  g_assert_cmpstr (stored_face ("Mia"), ==, "`fox`");
  g_assert_cmpstr (stored_face ("Gran"), !=, "`fox`");
  g_assert_cmpstr (stored_face ("Player 1"), ==, "`frog`");
}

UI_TEST (a_copied_sticker_is_shown_in_the_question_and_opens_its_match)
{
  store ("matches/1.json",
         MATCH (X_WINS, .x = "Player 1", .o = "Gran", .more = "`started`:`2020-01-02T10:00:00Z`"));
  launch_unnamed ();
  type_into ("Your name", "Mia");
  WAIT_UNTIL (strstr (stored (PLAYERS), "first-win") != NULL);
  click ("Start");
  see_a (TTT_TYPE_STICKER_VIEW, "*");
  click ("Yes");
  see_step_of ("Mia", "5");

  activate ("win.players");
  click ("First Win, earned");
  see_marks (board_after (X_WINS, 3));
}

UI_TEST (player_1_does_not_take_the_animal_of_a_child)
{
  launch ();
  click ("Two Players");
  type_into ("Player one", "Mia");
  type_into ("Player two", "Leo");
  click ("Start");
  see_windows ("Tic-Tac-Toe");
  activate ("win.players");
  click ("Play");
  see ("Score:*Player 1*");
  quit ();
  g_assert_cmpstr (stored_face ("Mia"), ==, "`fox`");
  g_assert_cmpstr (stored_face ("Player 1"), !=, "`fox`");
  g_assert_cmpstr (stored_face ("Player 1"), !=, stored_face ("Leo"));
}

UI_TEST (no_leaves_the_stars_to_player_1)
{
  launch_unnamed ();
  type_into ("Your name", "Mia");
  click ("Start");
  click ("No");
  see_step_of ("Mia", "1");
}

UI_TEST (the_chooser_asks_too_and_hides_the_main_button_under_it)
{
  GtkWidget *dialog;

  launch_unnamed ();
  dialog = GTK_WIDGET (gtk_widget_get_root (see ("Start")));
  click ("Choose player");
  see ("Add Player");
  g_assert_true (gtk_widget_has_css_class (dialog, "covered"));
  add_player ("Mia");
  click ("Yes");
  see_seated ("Mia");
  g_assert_false (gtk_widget_has_css_class (dialog, "covered"));
  click ("Start");
  see_step_of ("Mia", "5");
  quit ();
  g_assert_cmpstr (stored_face ("Mia"), ==, "`fox`");
}
