/* The check of fit on the main pages and dialogs. test-long-tour.c has the rest. */

#include "fit.h"
#include "ui/history/ttt-history-row.h"

TOUR (pages)
{
  store_household ();
  RESUME (TRAP, .x = FRIEND, .o = CHILD);
  see_id ("play_again_button");
  check_page ("play, won");

  activate ("win.replay-match");
  check_page ("replay, start");

  activate ("win.history");
  see_a (TTT_TYPE_HISTORY_ROW, "*");
  check_page ("history");

  activate ("win.learn");
  check_page ("learn");

  activate ("win.players");
  check_page ("player");

  activate ("win.grown-ups");
  check_page ("grown-ups");

  gtk_menu_button_popup (see_id ("menu_button"));
  see_a (GTK_TYPE_POPOVER, "*");
  check_page ("menu");
}

static void
visit_new_game (void)
{
  activate ("app.new-game");
  see_id ("continue_button");
  check_dialog ("new game, continue");

  for (int level = 0; level < 4; level++)
    {
      choose ("level", level);
      check_dialog (keep (g_strdup_printf ("new game, level %d", level)));
    }

  choose ("board", 2);
  check_dialog ("new game, ultimate");
  choose ("mode", 1);
  check_dialog ("new game, two players");
}

static void
visit_help (void)
{
  activate ("win.shortcuts");
  check_dialog ("shortcuts");
  gtk_window_destroy (get_top_window ());

  activate ("app.about");
  check_dialog ("about");
}

TOUR (dialogs)
{
  store_household ();
  RESUME ("22 11", .x = CHILD, .o = "buddy3");
  visit_dialogs (visit_new_game);
  visit_dialogs (visit_help);
}
