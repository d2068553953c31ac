/* The New Game dialog, and who is playing alone. */

#include "harness.h"

#define DEFAULTS "One Player, Buddy, Classic, Coin Toss, Play as X"
#define SAME "The two players need different names"
#define UNSEEN "A name needs a character that can be seen"

static const char *
get_solo_setting (void)
{
  return keep (g_settings_get_string (get_settings (), "name-solo"));
}

static void
open_new_game (const char *mode)
{
  activate ("app.new-game");
  see_windows ("Tic-Tac-Toe, New Game");
  if (mode != NULL)
    click (mode);
}

static void
start (void)
{
  click ("Start");
  see_windows ("Tic-Tac-Toe");
}

/* GTK shows the default button pressed for a quarter of a second before it clicks. */
static void
see_enter_refused (void)
{
  gtk_widget_activate_default (GTK_WIDGET (get_top_window ()));
  outlast_timers (300);
  g_assert_cmpstr (window_titles (), ==, "Tic-Tac-Toe, New Game");
}

UI_TEST (bad_names_are_explained_and_blank_ones_filled_in)
{
  launch ();
  click ("Two Players");
  click ("Take Turns");
  gtk_widget_grab_focus (see_a (GTK_TYPE_ENTRY, "Player one"));
  type_into ("Player one", "Ann");
  gtk_widget_child_focus (GTK_WIDGET (get_top_window ()), GTK_DIR_TAB_FORWARD);
  see_focus ("Player two");
  type_into ("Player two", " ann");
  see_enter_refused ();
  see_a (GTK_TYPE_LABEL, SAME);
  g_assert_cmpstr (description_of (see_a (GTK_TYPE_ENTRY, "Player two")), ==, SAME);

  type_into ("Player two", keep (g_strnfill (41, 'b')));
  see_enter_refused ();
  see_a (GTK_TYPE_LABEL, "A name can have at most 40 characters");
  gtk_widget_grab_focus (see_a (GTK_TYPE_BUTTON, "Start"));
  click ("Start");
  see_focus ("Player two");
  see_windows ("Tic-Tac-Toe, New Game");
  g_assert_null (stored (CURRENT));

  type_into ("Player two", "");
  type_into ("Player one", " ");
  see_gone ("A name can*");
  start ();
  see ("Score: Player 1 0, Player 2 0, draws 0");
  see ("Player 1 goes first");
}

UI_TEST (invisible_characters_make_no_name_and_no_difference)
{
  static const char *const cases[][2] = {
    { "\u200b", UNSEEN },  { "Ann\u200b", SAME },       { "\u00ad", UNSEEN },
    { "A\u00adnn", SAME }, { "\u2060 \u2060", UNSEEN },
  };

  g_settings_set_boolean (get_settings (), "two-players", TRUE);
  RESUME ("22", .x = "\u200b", .o = "Ann\u2060");
  see_marks ("....X....");
  open_new_game (NULL);
  see_focus ("Player one");
  type_into ("Player one", "Ann");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      type_into ("Player two", cases[i][0]);
      see_a (GTK_TYPE_LABEL, cases[i][1]);
      see_enter_refused ();
    }

  gtk_window_close (get_top_window ());
  see_windows ("Tic-Tac-Toe");
  see_marks ("....X....");
}

UI_TEST (buddy_the_starters_and_the_goal_reach_the_match)
{
  launch ();
  type_into ("Your name", "Buddy");
  click ("Buddy");
  click ("I Go First");
  click ("Play as O");
  start ();
  EVENTUALLY (stored_value (CURRENT, "$.players"),
              "{`x`:{`computer`:`buddy`,`step`:1},`o`:{`name`:`Buddy`}}");
  g_assert_cmpstr (stored_value (CURRENT, "$.starter"), ==, "`person`");
  g_assert_cmpstr (stored_value (CURRENT, "$.first"), ==, "`o`");
  g_assert_cmpstr (stored_value (CURRENT, "$.goal"), ==, "");

  open_new_game ("Two Players");
  g_assert_true (is_chosen ("Coin Toss"));
  click ("Loser Starts");
  click ("First to 5");
  see_no ("I Go First");
  start ();
  EVENTUALLY (stored_value (CURRENT, "$.starter"), "`loser`");
  g_assert_cmpstr (stored_value (CURRENT, "$.goal"), ==, "5");

  quit ();
  launch ();
  open_new_game (NULL);
  EVENTUALLY (chosen (), "Two Players, Classic, Loser Starts, First to 5");

  /* Each kind of match keeps the rule that is its own. */
  click ("One Player");
  g_assert_true (is_chosen ("I Go First"));
  click ("Take Turns");
  click ("Two Players");
  g_assert_true (is_chosen ("Loser Starts"));
}

UI_TEST (large_text_gives_every_option_room_in_proportion)
{
  static const char *const options[] = { "Two Players", "Medium", "Ultimate", "Take Turns",
                                         "Play as O" };
  float ordinary[G_N_ELEMENTS (options)];

  launch ();
  for (gsize i = 0; i < G_N_ELEMENTS (options); i++)
    ordinary[i] = bounds_of (see_a (GTK_TYPE_BUTTON, options[i])).size.width;
  quit ();

  set_gtk_settings ("gtk-font-name", "Cantarell 22");
  launch ();
  open_new_game (NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (options); i++)
    g_assert_cmpfloat (bounds_of (see_a (GTK_TYPE_BUTTON, options[i])).size.width, >=,
                       1.8f * ordinary[i]);
}

UI_TEST (cancelling_leaves_the_match_that_start_would_end)
{
  const char *before;

  RESUME ("22 11", .more = "`score`:{`x`:1,`o`:2,`draws`:3}");
  before = stored_files ();
  click ("New Game");
  see_no ("Start ends*");
  click ("Two Players");
  type_into ("Player one", "Ann");
  type_into ("Player two", "Ben");
  see ("Start ends the series. It stands at 1–2.");
  click ("Ultimate");
  click ("Close");
  see_windows ("Tic-Tac-Toe");
  see ("Score: Ann 1, Ben 2, draws 3");
  see_marks ("O...X....");
  g_assert_cmpstr (stored_files (), ==, before);

  open_new_game (NULL);
  EVENTUALLY (chosen (), DEFAULTS);
  click ("Two Players");
  start ();
  see ("Player ? goes first");
  see_marks (".........");
  see_stored (CURRENT, "");
  g_assert_cmpstr (stored_history (), ==, "");
}

UI_TEST (two_who_were_merged_are_not_offered_against_each_other)
{
  static const char *const cases[][2] = {
    { "", "Score: Ben 0, Player 2 0, draws 0" },
    { ",{`name`:`Player 2`,`became`:`Ben`}", "Score: Ben 0, Frog 0, draws 0" },
  };

  g_settings_set_boolean (get_settings (), "two-players", TRUE);
  g_settings_set_string (get_settings (), "name-one", "Ann");
  g_settings_set_string (get_settings (), "name-two", "Ben");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      store (PLAYERS, keep (g_strconcat ("{`version`:1,`players`:[{`name`:`Ben`,`face`:`fox`},"
                                         "{`name`:`Ann`,`became`:`Ben`}",
                                         cases[i][0], "]}", NULL)));
      launch ();
      open_new_game (NULL);
      start ();
      see (cases[i][1]);
      quit ();
    }

  g_assert_cmpstr (stored_face ("Frog"), ==, "`frog`");
}

UI_TEST (play_again_asks_for_another_player_after_the_two_were_merged)
{
  store (PLAYERS,
         "{`version`:1,`players`:[{`name`:`Ben`,`face`:`fox`},{`name`:`Ann`,`became`:`Ben`}]}");
  RESUME (X_WINS);
  click ("Play Again");
  see_windows ("Tic-Tac-Toe, New Game");
}

UI_TEST (an_unnamed_player_is_not_given_a_known_players_face)
{
  store (PLAYERS, "{`version`:1,`players`:[{`name`:`Mia`,`face`:`frog`}]}");
  launch ();
  open_new_game ("Two Players");
  start ();
  see ("Score: Player 1 0, Player 2 0, draws 0");
  quit ();
  g_assert_cmpstr (stored_face ("Player 1"), ==, "`fox`");
  g_assert_cmpstr (stored_face ("Mia"), ==, "`frog`");
  g_assert_cmpstr (stored_face ("Player 2"), ==, "`panda`");
}

/* Who is playing alone */

static void
launch_with_mia_and_leo (void)
{
  store (PLAYERS, "{`version`:1,`players`:[{`name`:`Mia`,`stars`:{`block`:1}},"
                  "{`name`:`Leo`,`stars`:{`block`:3}}]}");
  g_settings_set_string (get_settings (), "name-solo", "Mia");
  RESUME ("", .x = "Mia", .o = "easy");
}

UI_TEST (learn_and_one_player_show_and_set_the_same_person)
{
  launch_with_mia_and_leo ();
  click ("Learn");
  see ("Block, 1 of 3 stars");
  click ("Choose player");
  click ("Leo");
  see ("Block, 3 of 3 stars");
  click ("Back");
  click ("Learn");
  g_assert_cmpstr (name_of (see_a (GTK_TYPE_BUTTON, "Block, *")), ==, "Block, 3 of 3 stars");
  g_assert_cmpstr (get_solo_setting (), ==, "Leo");

  quit ();
  launch ();
  open_new_game (NULL);
  g_assert_cmpstr (text_of ("Your name"), ==, "Leo");
  type_into ("Your name", "Mia");
  start ();
  g_assert_cmpstr (get_solo_setting (), ==, "Mia");
  click ("Learn");
  see ("Block, 1 of 3 stars");
}

UI_TEST (who_is_playing_alone_moves_with_the_folder)
{
  launch_with_mia_and_leo ();
  open_new_game (NULL);
  type_into ("Your name", "Leo");
  start ();
  quit ();

  g_settings_reset (get_settings (), "name-solo");
  launch ();
  g_assert_cmpstr (get_solo_setting (), ==, "Leo");
  click ("Learn");
  see ("Block, 3 of 3 stars");
}

UI_TEST (two_players_seats_that_person_the_first_time_and_leaves_them_alone)
{
  launch_with_mia_and_leo ();
  open_new_game ("Two Players");
  g_assert_cmpstr (text_of ("Player one"), ==, "Mia");

  click ("One Player");
  type_into ("Your name", "Leo");
  click ("Two Players");
  type_into ("Player one", "Leo");
  start ();
  g_assert_cmpstr (get_solo_setting (), ==, "Mia");
  click ("Learn");
  see ("Block, 1 of 3 stars");

  open_new_game ("One Player");
  g_assert_cmpstr (text_of ("Your name"), ==, "Mia");
  start ();
  open_new_game ("Two Players");
  g_assert_cmpstr (text_of ("Player one"), ==, "Leo");
}

UI_TEST (two_who_played_with_no_names_are_seated_again)
{
  launch_with_mia_and_leo ();
  open_new_game ("Two Players");
  type_into ("Player one", "");
  start ();
  open_new_game (NULL);
  start ();
  see ("Score: Player 1 0, Player 2 0, draws 0");
}

UI_TEST (settings_with_no_name_solo_take_it_from_name_one_once)
{
  g_settings_set_string (get_settings (), "name-one", "Ann");
  RESUME ("");
  g_assert_cmpstr (get_solo_setting (), ==, "Ann");
  quit ();

  g_settings_set_string (get_settings (), "name-one", "Ben");
  launch ();
  open_new_game (NULL);
  g_assert_cmpstr (text_of ("Your name"), ==, "Ann");
}

UI_TEST (a_first_match_between_two_makes_nobody_play_alone)
{
  launch ();
  click ("Two Players");
  type_into ("Player one", "Ann");
  start ();
  quit ();

  launch ();
  open_new_game ("One Player");
  g_assert_cmpstr (text_of ("Your name"), ==, "");
}

UI_TEST (only_an_empty_seat_opens_ready_for_typing)
{
  launch ();
  see_focus ("Your name");
  start ();

  open_new_game (NULL);
  g_assert_cmpstr (text_of ("Your name"), ==, "");
  see_focus ("One Player");
  click ("Two Players");
  type_into ("Player one", "Mia");
  start ();

  open_new_game (NULL);
  see_focus ("Two Players");
  g_assert_false (
      gtk_editable_get_selection_bounds (see_a (GTK_TYPE_ENTRY, "Player one"), NULL, NULL));
}
