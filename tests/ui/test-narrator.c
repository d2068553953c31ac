/* Read Aloud: what each page says, what waits for the voice, and what stops it. */

#include "harness.h"
#include "speech.h"

static void
start_reading (SpeechManner manner)
{
  start_speech (manner);
  g_settings_set_boolean (get_settings (), "read-aloud", TRUE);
}

static gboolean
is_remembered (void)
{
  return g_settings_get_boolean (get_settings (), "read-aloud");
}

static void
hear (const char *pattern)
{
  WAIT_FOR (g_pattern_match_simple (pattern, last_spoken ()),
            keep (g_strdup_printf ("“%s” after “%s”", pattern, spoken ())));
}

/* As the end of a click does. */
static void
click_words (const char *words)
{
  for (GtkWidget *widget = see_a (GTK_TYPE_LABEL, words); widget != NULL;
       widget = gtk_widget_get_parent (widget))
    {
      g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

      for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
        {
          g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

          if (GTK_IS_GESTURE_CLICK (controller))
            {
              g_signal_emit_by_name (controller, "released", 1, 0.0, 0.0);
              return;
            }
        }
    }

  g_assert_not_reached ();
}

static void
open_lesson (const char *lesson)
{
  RESUME ("22");
  click ("Learn");
  click (lesson);
}

/* Of squares as in "11 12". */
static void
click_first (const char *squares)
{
  g_assert_cmpstr (squares, !=, "");
  click_square (squares[0] - '0', squares[1] - '0');
}

UI_TEST (it_is_off_until_pressed_and_then_remembered)
{
  start_speech (SPEECH_QUICK);
  RESUME ("11");
  play ("22");
  g_assert_false (is_chosen ("Read Aloud"));
  g_assert_cmpint (count_speech_clients (), ==, 0);

  click ("Read Aloud");
  EVENTUALLY (spoken (), "Ann’s turn.");
  g_assert_true (is_chosen ("Read Aloud"));
  click_words ("Ann’s turn");
  EVENTUALLY (spoken (), "Ann’s turn. | Ann’s turn.");

  quit ();
  launch ();
  WAIT_UNTIL (is_chosen ("Read Aloud"));
}

UI_TEST (with_no_voice_it_says_what_to_do_and_stays_off)
{
  RESUME ("11");
  click ("Read Aloud");
  see ("*Speech Dispatcher*");
  g_assert_false (is_chosen ("Read Aloud"));

  start_speech (SPEECH_NO_VOICE);
  activate ("app.new-game");
  see_windows ("Tic-Tac-Toe, New Game");
  click ("Read Aloud");
  g_assert_true (gtk_widget_get_root (see ("*install a voice*")) == GTK_ROOT (get_top_window ()));
  g_assert_false (is_chosen ("Read Aloud"));
  g_assert_false (is_remembered ());
}

UI_TEST (a_match_is_spoken_but_not_every_turn)
{
  start_reading (SPEECH_QUICK);
  RESUME ("");
  hear ("Ann goes first.");
  play ("11 21");
  click_square (1, 1);
  hear ("That square is taken.");
  play ("12 22");
  click ("Hint");
  hear ("*win*");
  play ("13");
  hear ("Ann wins!*");

  g_assert_null (strstr (spoken (), "turn"));
  g_assert_null (strstr (spoken (), "olumn"));
}

UI_TEST (the_helper_is_spoken)
{
  start_reading (SPEECH_QUICK);
  RESUME ("");
  activate ("app.new-game");
  click ("Two Players");
  click ("Take Turns");
  type_into ("Player one", "Mia");
  type_into ("Player two", "Leo");
  click ("Helper for player two");
  hear ("The Helper says*");
  click ("Start");
  hear ("Mia goes first.");
  play ("11 22 12");
  click_square (3, 3);
  hear ("Look again! *Mia*");
}

UI_TEST (a_move_never_waits_and_cuts_the_voice_short)
{
  start_reading (SPEECH_SLOW);
  RESUME ("");
  EVENTUALLY (being_spoken (), "Ann goes first.");
  play ("11");
  EVENTUALLY (being_spoken (), "");
}

UI_TEST (the_computers_move_lets_the_sentence_end)
{
  start_reading (SPEECH_SLOW);
  RESUME ("", .x = "easy", .o = "Ann");
  WAIT_UNTIL (count_marks ('X') == 1);
  outlast_timers (100);
  EVENTUALLY (being_spoken (), "Easy Computer goes first.");
}

UI_TEST (leaving_turning_off_and_quitting_stop_the_voice)
{
  start_reading (SPEECH_SLOW);
  RESUME ("");
  EVENTUALLY (being_spoken (), "Ann goes first.");
  activate ("win.shortcuts");
  EVENTUALLY (being_spoken (), "");
  gtk_window_close (get_top_window ());

  EVENTUALLY (being_spoken (), "Ann goes first.");
  activate ("win.history");
  EVENTUALLY (being_spoken (), "");
  activate ("win.back");

  EVENTUALLY (being_spoken (), "Ann goes first.");
  click ("Read Aloud");
  EVENTUALLY (being_spoken (), "");
  g_assert_false (is_remembered ());

  click ("Read Aloud");
  EVENTUALLY (being_spoken (), "Ann goes first.");
  quit ();
  EVENTUALLY (being_spoken (), "");
}

UI_TEST (a_lesson_waits_for_its_idea)
{
  start_reading (SPEECH_SLOW);
  open_lesson ("Three in a Row, *");
  EVENTUALLY (being_spoken (), "Watch. Three in a row wins.");
  see ("*winning line*");
  outlast_timers (1500);
  see_no ("Your move");

  finish_sentence ();
  hear ("Your move. Win now. Make three in a row.");
}

UI_TEST (the_replay_speaks_where_the_slider_rests)
{
  start_reading (SPEECH_QUICK);
  RESUME ("22");
  open_match (MATCH (X_WINS));
  hear ("Ann is X*");
  for (int step = 1; step <= 5; step++)
    go_to_step (step);
  hear ("*wins*");

  g_assert_cmpstr (spoken (), ==,
                   keep (g_strconcat ("Ann is X and Ben is O. | ", last_spoken (), NULL)));
}

UI_TEST (autoplay_waits_for_the_sentence)
{
  start_reading (SPEECH_SLOW);
  RESUME ("22");
  open_match (MATCH (X_WINS));
  hear ("Ann is X*");
  click ("Play");
  WAIT_UNTIL (*being_spoken () != '\0' && !g_str_has_prefix (being_spoken (), "Ann is X"));
  outlast_timers (1500);
  g_assert_cmpint (get_step (), ==, 1);

  finish_sentence ();
  WAIT_UNTIL (get_step () == 2);
}

UI_TEST (new_game_shows_and_speaks_what_a_choice_means)
{
  static const char *const choices[][2] = {
    { "Easy", "Plays anywhere. Good for learning." },
    { "Buddy", "Grows stronger as you do." },
    { "Hard", "Never loses. Can you get a draw?" },
    { "Ultimate", "Win three small boards in a row." },
    { "Hard", "Thinks far ahead. Very hard to beat." },
    { "I Go First", "You start every match." },
    { "Play as O", "Your mark is the ring." },
    { "Two Players", "Play with a friend." },
    { "Loser Starts", "Whoever lost starts the next match." },
    { "First to 3", "Win three matches to win the series." },
  };

  start_reading (SPEECH_QUICK);
  launch ();
  hear ("Buddy. Grows stronger as you do.");
  for (gsize i = 0; i < G_N_ELEMENTS (choices); i++)
    {
      click (choices[i][0]);
      see_a (GTK_TYPE_LABEL, choices[i][1]);
      hear (keep (g_strdup_printf ("%s. %s", choices[i][0], choices[i][1])));
    }

  /* The match behind the dialog has not begun. */
  g_assert_null (strstr (spoken (), "goes first"));
}

UI_TEST (new_game_speaks_the_chosen_childs_opponent_and_what_start_would_end)
{
  store (PLAYERS, "{`version`:2,`solo`:{`name`:`Ann`},`players`:[{`name`:`Ann`,`opponent`:`hard`},"
                  "{`name`:`Mia`,`opponent`:`medium`}]}");
  start_reading (SPEECH_QUICK);
  RESUME ("11 22", .o = "hard");
  activate ("app.new-game");
  click ("Easy");
  hear ("*Start ends the match that is under way.*");
  type_into ("Your name", "Mia");
  hear ("Medium. Spots a win*");
}

UI_TEST (how_to_play_is_read)
{
  start_reading (SPEECH_QUICK);
  RESUME ("22");
  activate ("win.rules");
  hear ("Three in a row wins.");
  click ("Next");
  hear ("Take turns*");
  click ("Ultimate");
  hear ("*small board*");
}

UI_TEST (a_lesson_waits_for_no_endless_sentence)
{
  start_reading (SPEECH_SLOW);
  open_lesson ("Three in a Row, *");
  EVENTUALLY (being_spoken (), "Watch. Three in a row wins.");
  outlast_timers (6000);
  see ("Your move");
}

UI_TEST (a_lesson_waits_for_no_service_that_has_died)
{
  start_reading (SPEECH_SLOW);
  open_lesson ("Block, *");
  hear ("Watch. *");
  stop_speech ();
  see ("Your move");

  start_speech (SPEECH_QUICK);
  click_words ("Stop Buddy’s line.");
  EVENTUALLY (spoken (), "Your move. Stop Buddy’s line.");
}

UI_TEST (the_first_lessons_say_what_to_do)
{
  static const char *const lessons[][4] = {
    { "Three in a Row, *", "Watch. Three in a row wins.",
      "Your move. Win now. Make three in a row.", "You found it! That wins the match!" },
    { "Block, *", "Watch. Buddy has two in a row. Take the third square!",
      "Your move. Stop Buddy’s line.", "You found it! You stopped the line!" },
    { "Two Ways to Win, *", "Watch. Get two in a row on two lines. Buddy can’t block both.",
      "Your move. Make two ways to win.", "You found it! Now you have two ways to win!" },
  };

  start_reading (SPEECH_QUICK);
  RESUME ("22");
  click ("Learn");
  for (gsize i = 0; i < G_N_ELEMENTS (lessons); i++)
    {
      click (lessons[i][0]);
      hear (lessons[i][1]);
      click ("Skip");
      hear (lessons[i][2]);
      click ("Hint");
      hear ("*. Look at th* line*.");
      click ("Hint");
      hear ("*. Try the dashed square.");
      click_first (squares_called ("suggested"));
      hear (lessons[i][3]);
      activate ("win.back");
    }
}

UI_TEST (find_a_better_move_says_why_the_match_was_lost)
{
  start_reading (SPEECH_QUICK);
  RESUME ("11 22 12 13", .o = "hard");
  play ("33");
  hear ("Hard Computer wins! Good try!");
  click ("Find a Better Move");
  hear ("Going back… After your move, Hard could finish a line.");
  hear ("Your move. Stop Hard’s line.");
  click_square (2, 1);
  hear ("Let’s see… Now Hard can finish a line.");
  hear ("Try again. Stop Hard’s line.");
  click_square (3, 1);
  hear ("You found it! You stopped the line!");

  /* A loss is heard once. */
  activate ("win.back");
  see ("Hard Computer wins!");
  outlast_timers (100);
  g_assert_cmpstr (last_spoken (), ==, "You found it! You stopped the line!");
}

UI_TEST (each_slip_is_named_on_the_way_back_to_it)
{
  start_reading (SPEECH_SLOW);
  RESUME ("11 22 33 13 21 12 31", .x = "Leo", .o = "Mia");
  click ("Find a Better Move");
  hear ("Going back… You could have won here.");
  click_square (3, 1);
  hear ("Your move. Win now.");
  click_square (3, 1);
  click ("Next");
  hear ("Going back… After your move, Leo could set a trap.");
}

UI_TEST (a_move_that_is_played_out_waits_for_each_word)
{
  start_reading (SPEECH_SLOW);
  RESUME (TRAP, .x = "Leo", .o = "Mia");
  click ("Find a Better Move");
  hear ("Going back… Let’s look at your move.");
  finish_sentence ();
  hear ("Watch. This was your move. Watch what can happen next.");
  outlast_timers (2500);
  see_marks ("XO.......");

  finish_sentence ();
  hear ("Leo needs just one more!");
}

UI_TEST (that_nobody_can_win_is_said_once)
{
  start_reading (SPEECH_QUICK);
  RESUME ("14 12 22 21 25 23 31 34 33 35 43 42 45 44 54 52", .board = "five");
  hear ("*Nobody can win now.");
  play ("55");
  click ("Finish");
  hear ("*draw*");
  g_assert_null (strstr (strstr (spoken (), "Nobody can win") + 1, "Nobody can win"));
}

UI_TEST (a_prize_waits_for_the_result)
{
  start_reading (SPEECH_SLOW);
  RESUME ("11 21 12 22");
  play ("13");
  hear ("Ann wins! Good try, Ben!");
  outlast_timers (2000);
  see_no ("New sticker*");

  finish_sentence ();
  hear ("Ann. New sticker: First Win.");
}

UI_TEST (a_players_page_speaks_of_hats_and_stickers)
{
  start_reading (SPEECH_SLOW);
  RESUME ("22", .o = "easy", .first = "o");
  click ("Ann’s page");
  hear ("Ann’s page. Collect 3 stickers for this hat.");
  click ("Beat Medium, not yet");
  hear ("Beat Medium: Win against Medium.");
  activate ("win.back");
  EVENTUALLY (being_spoken (), "");
}

UI_TEST (leaving_a_page_with_no_bubble_stops_the_voice)
{
  start_reading (SPEECH_SLOW);
  store (PLAYERS, "{`version`: 2, `players`: [{`name`: `Mia`, `stars`: {`block`: 2}}]}");
  RESUME ("22");
  activate ("win.grown-ups");
  click ("Mia");
  click ("Remove Player…");
  click ("Remove");
  EVENTUALLY (being_spoken (), "Player removed: Mia.");
  activate ("win.back");
  EVENTUALLY (being_spoken (), "");
}
