/* Quitting, and launching, while the game cannot reach its files. */

#include <glib/gstdio.h>
#include <unistd.h>

#include "harness.h"

#define QUESTION "Tic-Tac-Toe, Quit Without Saving?"

static const char *
path_of (const char *name)
{
  return keep (g_build_filename (g_get_user_data_dir (), name, NULL));
}

static void
plug_in (void)
{
  g_assert_no_errno (g_rename (path_of ("unplugged"), path_of ("drive")));
}

static void
move_with_no_drive (void)
{
  RESUME ("22");
  g_assert_no_errno (g_rename (path_of ("tic-tac-toe"), path_of ("unplugged")));
  g_assert_no_errno (symlink (path_of ("drive"), path_of ("tic-tac-toe")));
  play ("11");
}

static void
see_window_closed (void)
{
  WAIT_UNTIL (g_list_model_get_n_items (gtk_window_get_toplevels ()) == 0);
}

UI_TEST (every_way_asks_and_cancel_plays_on)
{
  move_with_no_drive ();

  activate ("app.quit");
  see_windows (QUESTION);
  click ("Cancel");
  see_windows ("Tic-Tac-Toe");

  /* As the title bar's button, Ctrl+W and the window manager do. */
  gtk_window_close (get_window ());
  see_windows (QUESTION);
  see_focus ("Save a Copy…");
  click ("Cancel");
  see_windows ("Tic-Tac-Toe");

  play ("33");
  activate ("app.quit");
  click ("Quit Anyway");
  see_window_closed ();
}

UI_TEST (cancel_leaves_an_open_dialog_as_it_was)
{
  GtkWindow *dialog;

  move_with_no_drive ();
  activate ("app.new-game");
  see_windows ("Tic-Tac-Toe, New Game");
  dialog = get_top_window ();

  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "quit", NULL);
  see_windows ("Tic-Tac-Toe, New Game, Quit Without Saving?");
  click ("Cancel");
  see_windows ("Tic-Tac-Toe, New Game");
  g_assert_true (get_top_window () == dialog);
  plug_in ();
}

UI_TEST (it_tries_again_before_it_asks)
{
  move_with_no_drive ();
  see ("This match is not being saved*");

  plug_in ();
  activate ("app.quit");
  while (g_list_model_get_n_items (gtk_window_get_toplevels ()) > 0)
    {
      g_assert_cmpstr (window_titles (), ==, "Tic-Tac-Toe");
      g_main_context_iteration (NULL, TRUE);
    }
  g_assert_cmpstr (stored_moves (CURRENT), ==, "22 11");
}

UI_TEST (the_question_ends_when_the_drive_is_back)
{
  move_with_no_drive ();
  activate ("app.quit");
  see_windows (QUESTION);

  plug_in ();
  see_window_closed ();
  g_assert_cmpstr (stored_moves (CURRENT), ==, "22 11");
}

/* A link to itself is a file that the system will not open. */
UI_TEST (a_match_that_could_not_be_opened_comes_back)
{
  store ("sound", MATCH ("22 11"));
  g_assert_no_errno (symlink (CURRENT, data_path (CURRENT)));
  launch ();
  see ("The saved match could not be opened*");

  g_assert_no_errno (g_rename (data_path ("sound"), data_path (CURRENT)));
  see_marks ("O...X....");
  play ("33");
  see_stored (CURRENT, "22 11 33");
}
