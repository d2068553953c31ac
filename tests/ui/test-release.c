/* What release 1.1 stored opens whole. All of tests/releases/1.1 was written by that release, in
 * which Mai was merged with Mia, Sam was renamed Zoë, and Mia and Leo left a series unfinished. */

#include "harness.h"

#define RELEASE SOURCE_DIR "/tests/releases/1.1"
#define N_MATCHES 13

static void
copy_files (const char *folder)
{
  g_autofree char *from = g_build_filename (RELEASE, "data", folder, NULL);
  g_autoptr (GDir) files = g_dir_open (from, 0, NULL);
  const char *name;

  while ((name = g_dir_read_name (files)) != NULL)
    {
      char *text = NULL;

      if (g_file_get_contents (keep (g_build_filename (from, name, NULL)), &text, NULL, NULL))
        store (keep (g_build_filename (folder, name, NULL)), keep (text));
    }
}

static void
copy_settings (void)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  const char *group;
  g_auto (GStrv) keys = NULL;

  g_assert_true (g_key_file_load_from_file (file, RELEASE "/settings.ini", 0, NULL));
  group = keep (g_key_file_get_start_group (file));
  keys = g_key_file_get_keys (file, group, NULL, NULL);
  for (char **key = keys; *key != NULL; key++)
    {
      const char *text = keep (g_key_file_get_value (file, group, *key, NULL));
      g_autoptr (GVariant) value = g_variant_parse (NULL, text, NULL, NULL, NULL);

      g_assert_true (g_settings_set_value (get_settings (), *key, value));
    }
}

/* As the release left it, or once today's game has written the players again. */
static void
launch_release (gboolean rewritten)
{
  const char *players;

  copy_files ("");
  copy_files ("matches");
  copy_settings ();
  g_settings_set_int (get_settings (), "window-height", 1200);
  players = stored (PLAYERS);
  launch ();
  if (!rewritten)
    return;

  activate ("app.new-game");
  click ("Start");
  WAIT_UNTIL (!g_str_equal (stored (PLAYERS), players));
  quit ();
  launch ();
}

static void
see_step_of_mia (const char *board, const char *step, const char *stars)
{
  activate ("app.new-game");
  click ("One Player");
  type_into ("Your name", "Mia");
  click ("Buddy");
  click (board);
  g_assert_true (is_chosen ("Helper"));
  click ("Start");
  see (stars);
  WAIT_UNTIL (g_regex_match_simple (step, stored (CURRENT), 0, 0));
}

static void
see_progress (void)
{
  activate ("win.learn");
  see ("Zoë");
  see ("Block, 0 of 3 stars");
  click ("Choose player");
  click ("Leo");
  see ("Block, 2 of 3 stars");
  g_assert_nonnull (strstr (stored (PLAYERS), "1a18098189406729"));
  click ("Choose player");
  click ("Mia");
  see ("Three in a Row, 3 of 3 stars");
  click ("Back");

  see_step_of_mia ("Classic", "\"step\" *: *5\\b", "*6 of 12 stars*");
  see_step_of_mia ("5×5", "\"step\" *: *2\\b", "*2 of 12 stars*");
}

static guint
count_results (void)
{
  g_autoptr (GPtrArray) wins = find_all (GTK_TYPE_LABEL, "* beat *");
  g_autoptr (GPtrArray) draws = find_all (GTK_TYPE_LABEL, "* drew");

  return wins->len + draws->len;
}

UI_TEST (the_series_goes_on)
{
  launch_release (FALSE);
  see_marks ("X...O....");
  see ("Score: Mia 2, Leo 0, draws 1");
  play ("33 13 32 12");
  see ("Mia wins the series!");
}

UI_TEST (the_history_is_whole_under_todays_names)
{
  launch_release (FALSE);
  activate ("win.history");
  WAIT_UNTIL (count_results () == N_MATCHES);
  see ("Record: Leo 0, Mia 2, draws 1, Classic");
  see ("Hard Computer beat Zoë");
  see ("Mia beat Easy Computer");
  see_no ("Mai");
  see_no ("Mai *");
  see_no ("*Sam*");
}

UI_TEST (the_settings_are_remembered)
{
  launch_release (FALSE);
  activate ("app.new-game");
  g_assert_true (is_chosen ("Two Players") && is_chosen ("Take Turns") && is_chosen ("First to 3"));
  g_assert_cmpstr (text_of ("Player one"), ==, "Mia");
  g_assert_cmpstr (text_of ("Player two"), ==, "Leo");
  g_assert_true (is_chosen ("Helper for player one"));
  g_assert_false (is_chosen ("Helper for player two"));

  click ("One Player");
  g_assert_cmpstr (text_of ("Your name"), ==, "Zoë");
  g_assert_true (is_chosen ("Hard") && is_chosen ("I Go First"));
}

UI_TEST (each_player_has_their_progress)
{
  launch_release (FALSE);
  see_progress ();
}

UI_TEST (they_still_have_it_once_the_file_is_written_again)
{
  launch_release (TRUE);
  see_progress ();
  g_assert_true (g_regex_match_simple ("\"owl\"", stored (PLAYERS), 0, 0));
}
