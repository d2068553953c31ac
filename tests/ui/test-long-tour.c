/* The check of fit on every other state of the game. Only ./dev test-fit goes this far. */

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "fit.h"
#include "text/ttt-rules.h"
#include "ui/board/ttt-square.h"
#include "ui/history/ttt-history-row.h"
#include "ui/home/ttt-sticker-grid.h"
#include "ui/learn/ttt-lesson-button.h"
#include "ui/players/ttt-player-button.h"
#include "ui/players/ttt-prize-button.h"

#define PAIR .x = FRIEND, .o = CHILD
#define ALMOST "11 21 12 22"
#define DEAD "14 12 22 21 25 23 31 34 33 35 43 42 45 44 54 52"
#define ULTIMATE_SLIP "97 91 82 64 71 22 65 96 87 43 17 13 28 55 46 39 77 31 93 38 74 37 84 63"
/* O walks into a trap at move 4, and passes over a win at move 6. */
#define TWO_SLIPS "11 22 33 13 21 12 31"

static gpointer
nth (GType type, guint index)
{
  g_autoptr (GPtrArray) found = find_all (type, "*");

  g_assert_cmpuint (index, <, found->len);
  return found->pdata[index];
}

static gboolean
can (const char *action)
{
  return g_action_group_get_action_enabled (G_ACTION_GROUP (get_window ()), action);
}

/* Once the workers have had their say. */
static void
check_at_rest (const char *name)
{
  outlast_timers (0);
  check_page (name);
}

static void
check_match (const char *name, const char *match)
{
  store (CURRENT, match);
  launch ();
  check_at_rest (name);
  quit ();
}

TOUR (matches)
{
  store_household ();
  check_match ("play, first move", MATCH ("", .x = CHILD, .o = "buddy3"));
  check_match ("play, new board", MATCH ("", "ultimate", PAIR));
  check_match ("play, dead", MATCH (DEAD, "five", PAIR));
  check_match ("play, draw", MATCH (DRAW, .x = CHILD, .o = "hard"));
  check_match ("play, third win", MATCH (X_WINS, .x = CHILD, .o = "easy", .more = "`streak`:2"));
  check_match ("play, third loss",
               MATCH (O_WINS, .x = CHILD, .o = "medium", .more = "`streak`:-2"));
  check_match ("play, second loss", MATCH (X_WINS, PAIR, .more = "`streak`:1"));
  check_match ("play, series won",
               MATCH (X_WINS, PAIR, .more = "`goal`:5,`score`:{`x`:4,`o`:4,`draws`:12}"));
}

TOUR (coaching)
{
  store (PLAYERS, "{`version`:2,`players`:[{`name`:`" CHILD "`,`face`:`fox`,`helper`:true}]}");
  RESUME ("11 22 33", PAIR);
  press (nth (TTT_TYPE_SQUARE, 0));
  check_at_rest ("play, square taken");
  press (nth (TTT_TYPE_SQUARE, 2));
  check_at_rest ("play, helper");
  activate ("win.hint");
  check_at_rest ("play, hint");
  activate ("win.replay");
  check_at_rest ("play, message");
  quit ();

  RESUME ("55 44 11 22", "ultimate", PAIR);
  press (nth (TTT_TYPE_SQUARE, 80));
  check_at_rest ("play, wrong board");
  activate ("win.hint");
  check_at_rest ("play, hint on ultimate");
}

TOUR (prizes)
{
  store (PLAYERS, "{`version`:2,`players`:[{`name`:`" CHILD "`,"
                  "`buddy`:{`classic`:{`step`:3,`highest`:3}}}]}");
  RESUME (ALMOST, .x = CHILD, .o = "buddy3");
  press (nth (TTT_TYPE_SQUARE, 2));
  CHECK_PAGES_UNTIL ("prize, buddy", find_a (TTT_TYPE_PRIZE_BUTTON, "*") != NULL);
  quit ();

  RESUME (ALMOST, PAIR);
  press (nth (TTT_TYPE_SQUARE, 2));
  see_a (TTT_TYPE_PRIZE_BUTTON, "*");
  check_page ("prize, two players");
}

static void
check_step (int step)
{
  gtk_range_set_value (see_id ("scale"), step);
  check_at_rest (keep (g_strdup_printf ("replay, move %d", step)));
  if (can ("hint"))
    {
      activate ("win.hint");
      check_at_rest (keep (g_strdup_printf ("replay, answer to move %d", step)));
    }
}

TOUR (replays)
{
  RESUME ("", PAIR);
  open_match (MATCH (TWO_SLIPS, PAIR));
  check_step (4);
  check_step (6);
  press (see_id ("practise_button"));
  check_at_rest ("practice");

  open_match (MATCH (ULTIMATE_SLIP, "ultimate", PAIR));
  gtk_range_set_value (see_id ("scale"), 24);
  activate ("win.hint");
  check_page ("replay, ultimate");
}

static GtkWidget *
find_suggested (void)
{
  return find_a (TTT_TYPE_SQUARE, keep (g_strconcat ("*", _ ("suggested"), "*", NULL)));
}

/* Follows the hints to the end of one puzzle. */
static void
solve (const char *name)
{
  while (!can ("next"))
    {
      if (can ("skip"))
        activate ("win.skip");
      else if (find_suggested () == NULL)
        activate ("win.hint");
      else
        press (find_suggested ());

      CHECK_PAGES_UNTIL (name, can ("hint") || can ("next") || can ("skip"));
    }
}

TOUR (lessons)
{
  store_household ();
  RESUME ("", PAIR);

  for (guint lesson = 0; lesson < TTT_N_LESSONS; lesson++)
    {
      const char *name = keep (g_strconcat ("lesson ", ttt_lesson_get_key (lesson), NULL));

      activate ("win.learn");
      press (nth (TTT_TYPE_LESSON_BUTTON, lesson));
      check_if_new (name);
      solve (name);
    }
}

TOUR (a_whole_lesson)
{
  store_household ();
  RESUME ("", PAIR);
  activate ("win.learn");
  press (nth (TTT_TYPE_LESSON_BUTTON, TTT_LESSON_THREE_IN_A_ROW));

  for (int puzzle = 0; puzzle < ttt_lesson_count_puzzles (TTT_LESSON_THREE_IN_A_ROW); puzzle++)
    {
      if (puzzle > 0)
        activate ("win.next");
      solve ("whole lesson");
    }
}

TOUR (better_moves)
{
  store_household ();
  RESUME (TRAP, PAIR);
  activate ("win.find-better-move");
  CHECK_PAGES_UNTIL ("better move, rewind", can ("hint"));
  press (nth (TTT_TYPE_SQUARE, 5));
  CHECK_PAGES_UNTIL ("better move, miss", can ("hint"));
  solve ("better move");
  quit ();

  RESUME (TWO_SLIPS, PAIR);
  activate ("win.find-better-move");
  WAIT_UNTIL (can ("hint"));
  solve ("slips");
  activate ("win.next");
  WAIT_UNTIL (can ("hint"));
  solve ("slips");

  activate ("win.learn");
  see_id ("go");
  check_page ("learn, puzzles");
  activate ("win.own-puzzles");
  WAIT_UNTIL (can ("hint"));
  check_page ("from your matches");
}

TOUR (stickers)
{
  GtkWidget *sticker;

  store_household ();
  RESUME ("", PAIR);
  activate ("win.players");

  sticker = gtk_widget_get_first_child (see_a (TTT_TYPE_STICKER_GRID, "*"));
  for (; sticker != NULL; sticker = gtk_widget_get_next_sibling (sticker))
    {
      press (sticker);
      check_if_new ("sticker");
    }
}

static void
visit_rules (void)
{
  activate ("win.rules");
  for (int board = 0; board < TTT_N_VARIANTS; board++)
    for (int rule = 0; rule < TTT_N_RULES; rule++)
      {
        if (rule == 0)
          choose ("choice", board);
        else
          press (see_id ("next_button"));
        check_dialog (keep (g_strdup_printf ("rules %d.%d", board + 1, rule + 1)));
      }
}

TOUR (rules)
{
  RESUME ("", PAIR);
  visit_dialogs (visit_rules);
}

static void
type_name (const char *name)
{
  gtk_editable_set_text (see_id ("entry"), name);
}

static void
visit_chooser (void)
{
  press (see_a (TTT_TYPE_PLAYER_BUTTON, "*"));
  check_dialog ("chooser");
  type_name (LONGEST "s");
  press (see_id ("add_button"));
  check_dialog ("chooser, bad name");
  type_name ("Alex");
  press (see_id ("add_button"));
  see_id ("owner_tile");
  check_dialog ("chooser, earlier name");
}

static void
visit_progress_question (void)
{
  activate ("app.new-game");
  check_dialog ("new game, first");
  type_name (LONGEST "s");
  press (see_id ("start_button"));
  check_dialog ("new game, bad name");
  type_name (CHILD);
  press (see_id ("start_button"));
  see_id ("yes_button");
  check_dialog ("was that you");
}

TOUR (choosing_a_player)
{
  store (PLAYERS, "{`version`:2,`solo`:{`name`:`Player 1`},`players`:[{`name`:`Player 1`,"
                  "`face`:`fox`,`played`:1600000000000,`stars`:{`block`:2},"
                  "`stickers`:{`first-win`:{},`better-move`:{},`two-ways`:{}}}]}");
  RESUME ("", .x = "Player 1", .o = "easy");
  visit_dialogs (visit_progress_question);
  quit ();

  store_household ();
  RESUME ("", PAIR);
  activate ("win.learn");
  visit_dialogs (visit_chooser);
}

static void
visit_tasks (void)
{
  press (see_id ("reset_button"));
  check_dialog ("reset progress");
  gtk_window_destroy (get_top_window ());

  press (see_id ("remove_button"));
  check_dialog ("remove player");
  gtk_window_destroy (get_top_window ());

  press (see_id ("change_button"));
  check_dialog ("change player");
  type_name (FRIEND);
  press (see_id ("save_button"));
  see_id ("asking");
  check_dialog ("merge players");
}

/* It is scrolled out of sight in some settings. */
static GtkWidget *clear_button;

static void
visit_clearing (void)
{
  press (clear_button);
  check_dialog ("clear history");
}

TOUR (grown_ups)
{
  store_household ();
  RESUME ("22 11", .x = CHILD, .o = "easy");
  activate ("win.grown-ups");
  press (see_a (GTK_TYPE_BUTTON, CHILD));
  check_at_rest ("grown-ups, player");
  visit_dialogs (visit_tasks);

  press (see_id ("reset_button"));
  press (see_id ("answer_button"));
  see_id ("undo_bar");
  check_page ("grown-ups, undo");
  activate ("win.undo");

  press (see_id ("history_button"));
  see_a (TTT_TYPE_HISTORY_ROW, "*");
  clear_button = see_id ("clear_button");
  check_at_rest ("edit history");
  visit_dialogs (visit_clearing);

  /* Only the rows in sight are there to check. */
  gtk_widget_activate_action (
      see_id ("list"), "list.scroll-to-item", "u",
      g_list_model_get_n_items (G_LIST_MODEL (gtk_list_view_get_model (see_id ("list")))) - 1);
  check_at_rest ("edit history, end");
  press (see_id ("bin"));
  check_at_rest ("edit history, deleted");
}

TOUR (empty_pages)
{
  store ("matches/damaged.json", "{");
  RESUME ("", .x = LONGEST, .o = "easy");
  activate ("win.history");
  see_id ("empty_note");
  check_at_rest ("history, empty");
  activate ("win.learn");
  check_at_rest ("learn, empty");
  activate ("win.players");
  check_at_rest ("player, empty");
}

static void
visit_quitting (void)
{
  activate ("app.quit");
  see_id ("save_button");
  check_dialog ("quit without saving");
}

TOUR (quitting)
{
  const char *folder = keep (g_build_filename (g_get_user_data_dir (), "tic-tac-toe", NULL));

  RESUME ("22", PAIR);
  g_assert_no_errno (g_rename (folder, keep (g_strconcat (folder, ".unplugged", NULL))));
  g_assert_no_errno (symlink ("drive", folder));
  press (nth (TTT_TYPE_SQUARE, 0));
  see_id ("toast");
  check_page ("play, not saved");
  visit_dialogs (visit_quitting);
}
