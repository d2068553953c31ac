/* The history: every finished match, and the records. */

#include <unistd.h>

#include "harness.h"
#include "ui/history/ttt-history-row.h"

static void
store_match (int day, const char *x, const char *o)
{
  /* With no zone, the time is local. */
  const char *started = keep (g_strdup_printf ("`started`: `2020-%03dT15:20:00`", day));

  store (keep (g_strdup_printf ("matches/%d.json", day)),
         MATCH (X_WINS, .x = x, .o = o, .more = started));
}

/* The list's items whose names match, as in "Ann beat Ben, 1 Jan 2020, 15:20; Ann beat…". */
static const char *
items (const char *name)
{
  g_autoptr (GPtrArray) widgets = find_all (GTK_TYPE_WIDGET, name);
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < widgets->len; i++)
    if (GTK_IS_LIST_VIEW (gtk_widget_get_parent (widgets->pdata[i])))
      g_string_append_printf (names, "%s%s", names->len > 0 ? "; " : "",
                              name_of (widgets->pdata[i]));

  return keep (g_string_free (names, FALSE));
}

UI_TEST (it_starts_empty_and_gains_a_finished_match)
{
  RESUME ("11 21 12 22");
  activate ("win.history");
  see ("No matches yet");
  see_no ("Clear History…");
  click ("Back");
  play ("13");
  activate ("win.history");
  EVENTUALLY (items ("Record: *"), "Record: Ann 1, Ben 0, draws 0, Classic");
  see ("Ann beat Ben, *");
  see_no ("No matches yet");
}

UI_TEST (the_match_that_won_a_series_says_so)
{
  store ("matches/1.json", MATCH (X_WINS, .more = "`started`: `2020-001T15:20:00`, `goal`: 3, "
                                                  "`score`: {`x`: 1, `o`: 0, `draws`: 0}"));
  store ("matches/2.json", MATCH (X_WINS, .more = "`started`: `2020-002T15:20:00`, `goal`: 3, "
                                                  "`score`: {`x`: 2, `o`: 0, `draws`: 0}"));
  RESUME ("22");
  activate ("win.history");
  EVENTUALLY (items ("* beat *"),
              "Ann beat Ben, Series won, 2 Jan 2020, 15:20; Ann beat Ben, 1 Jan 2020, 15:20");
}

/* The ground of the one count that reads @wins. */
static guint32
colour_of_count (const char *wins)
{
  graphene_rect_t bounds = bounds_of (see_a (GTK_TYPE_LABEL, wins));

  return colour_at (bounds.origin.x + 3, bounds.origin.y + bounds.size.height / 2);
}

UI_TEST (a_record_keeps_each_colour_with_its_player)
{
  guint32 ann;
  guint32 ben;

  store (PLAYERS, "{`version`: 2, `players`: [{`name`: `Ann`, `face`: `fox`},"
                  "{`name`: `Ben`, `face`: `frog`}]}");
  store_match (1, "Ann", "Ben");
  RESUME ("22");
  activate ("win.history");
  see ("Record: Ann 1, Ben 0*");
  ann = colour_of_count ("1");
  ben = colour_of_count ("0");
  g_assert_cmphex (ann, !=, ben);

  click ("Ben");
  see ("Record: Ben 0, Ann 1*");
  g_assert_cmphex (colour_of_count ("1"), ==, ann);
  g_assert_cmphex (colour_of_count ("0"), ==, ben);
}

static gboolean
is_in_sight (const char *face)
{
  GtkWidget *tile = see_a (GTK_TYPE_TOGGLE_BUTTON, face);
  graphene_rect_t sight = bounds_of (gtk_widget_get_ancestor (tile, GTK_TYPE_SCROLLED_WINDOW));
  graphene_rect_t bounds = bounds_of (tile);

  return graphene_rect_contains_rect (&sight, &bounds);
}

UI_TEST (an_arrow_leads_to_the_faces_that_are_out_of_sight)
{
  store_match (1, "Eve", "Dan");
  store_match (2, "Cleo", "Ben");
  RESUME ("22");
  activate ("win.history");
  see ("More Players");
  g_assert_true (is_in_sight ("Everyone"));
  g_assert_false (is_in_sight ("Dan") && is_in_sight ("Eve"));

  click ("More Players");
  WAIT_UNTIL (is_in_sight ("Dan") && is_in_sight ("Eve"));
  g_assert_false (is_in_sight ("Everyone"));
  click ("More Players");
  WAIT_UNTIL (is_in_sight ("Everyone"));

  resize (760, 640);
  see_gone ("More Players");
}

UI_TEST (clearing_asks_first)
{
  const char *rows = "Cleo beat Ben, 2 Jan 2020, 15:20; Ann beat Ben, 1 Jan 2020, 15:20";

  store_match (1, "Ann", "Ben");
  store_match (2, "Cleo", "Ben");
  store (LAST, stored ("matches/2.json"));
  RESUME ("22");
  activate ("win.grown-ups");
  click ("Edit History");
  EVENTUALLY (items ("* beat *"), rows);
  click ("Clear History…");
  see_windows ("Tic-Tac-Toe, Clear History?");
  see_focus ("Cancel");
  click ("Cancel");
  see_windows ("Tic-Tac-Toe");
  g_assert_cmpstr (items ("* beat *"), ==, rows);
  g_assert_cmpstr (stored_history (), ==, X_WINS ", " X_WINS);

  click ("Clear History…");
  click ("Clear");
  see ("No matches yet");
  see_windows ("Tic-Tac-Toe");
  quit ();
  launch ();
  activate ("win.replay");
  see ("No match found.");
  g_assert_cmpstr (stored_history (), ==, "");
  see_marks ("....X....");
  activate ("win.history");
  see ("No matches yet");
  see_a (GTK_TYPE_BUTTON, "Ben");
}

static void
rename_player (const char *player, const char *name)
{
  activate ("win.grown-ups");
  click (player);
  click ("Change Name or Picture…");
  type_into ("Name", name);
  click ("Save");
}

static const char *
stored_three (void)
{
  return keep (g_strconcat (stored ("matches/1.json"), stored ("matches/2.json"),
                            stored ("matches/3.json"), stored_history (), NULL));
}

UI_TEST (records_follow_a_rename_and_a_merge_and_no_match_is_touched)
{
  const char *merged = "Record: Mia 2, Sam 0, draws 0, Classic";
  const char *before;

  store_match (1, "Mai", "Sam");
  store_match (2, "Mia", "Mai");
  store_match (3, "Mia", "Sam");
  before = stored_three ();
  RESUME ("22", .x = "Mia", .o = "Sam");
  activate ("win.history");
  EVENTUALLY (items ("Record: *"), "Record: Mia 1, Sam 0, draws 0, Classic; "
                                   "Record: Mai 0, Mia 1, draws 0, Classic; "
                                   "Record: Mai 1, Sam 0, draws 0, Classic");

  rename_player ("Sam", "Samuel");
  click ("Edit History");
  click ("Samuel");
  EVENTUALLY (items ("* beat *"),
              "Mia beat Samuel, 3 Jan 2020, 15:20; Mai beat Samuel, 1 Jan 2020, 15:20");
  g_assert_cmpstr (chosen (), ==, "Samuel");
  activate ("win.back");
  click ("Undo");
  click ("Edit History");
  click ("Sam");
  EVENTUALLY (items ("* beat *"),
              "Mia beat Sam, 3 Jan 2020, 15:20; Mai beat Sam, 1 Jan 2020, 15:20");

  rename_player ("Mai", "Mia");
  click ("Merge");
  g_assert_true (gtk_widget_has_css_class (see_a (GTK_TYPE_BUTTON, "Mia"), "chosen"));
  click ("Edit History");
  EVENTUALLY (items ("Record: *"), merged);

  quit ();
  launch ();
  activate ("win.history");
  EVENTUALLY (items ("Record: *"), merged);
  g_assert_cmpstr (items ("* beat *"), ==,
                   "Mia beat Sam, 3 Jan 2020, 15:20; Mia beat Mai, 2 Jan 2020, 15:20; "
                   "Mia beat Sam, 1 Jan 2020, 15:20");
  g_assert_cmpstr (names_of (GTK_TYPE_TOGGLE_BUTTON, "?*"), ==, "Everyone, Mia, Sam");
  g_assert_cmpstr (stored_three (), ==, before);
}

UI_TEST (the_time_follows_the_desktops_clock)
{
  g_autoptr (GSettings) desktop = g_settings_new ("org.gnome.desktop.interface");

  store_match (1, "Ann", "Ben");
  RESUME ("22");
  g_settings_set_string (desktop, "clock-format", "12h");
  activate ("win.history");
  see ("Ann beat Ben, 1 Jan 2020, 3:20 PM");
  see_a (GTK_TYPE_LABEL, "1 Jan 2020, 3:20 PM");

  activate ("win.back");
  g_settings_reset (desktop, "clock-format");
  activate ("win.history");
  see ("Ann beat Ben, 1 Jan 2020, 15:20");
}

static guint
count (GType type)
{
  g_autoptr (GPtrArray) widgets = find_all (type, "*");

  return widgets->len;
}

UI_TEST (rows_are_built_as_they_come_into_sight)
{
  GtkWidget *scroller;

  for (int day = 1; day <= 100; day++)
    store_match (day, day == 1 ? "Cleo" : "Ann", "Ben");
  RESUME ("22");
  activate ("win.history");
  scroller = gtk_widget_get_ancestor (see ("Record: Ben 0, Cleo 1*"), GTK_TYPE_SCROLLED_WINDOW);
  wait_for_frame ();
  g_assert_cmpuint (count (TTT_TYPE_HISTORY_ROW), >, 0);
  g_assert_cmpuint (count (TTT_TYPE_HISTORY_ROW), <, 40);

  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller)),
                            G_MAXINT);
  see_a (GTK_TYPE_LABEL, "Cleo beat Ben");
}

UI_TEST (a_second_opening_shows_the_folder_as_it_is)
{
  const char *loop;

  store_match (1, "Ann", "Ben");
  store_match (2, "Ann", "Ben");
  RESUME ("22");
  activate ("win.history");
  see ("Record: Ann 2, Ben 0*");
  activate ("win.back");

  store_match (1, "Amy", "Ben");
  loop = data_path ("matches/loop.json");
  g_assert_no_errno (symlink (loop, loop));
  activate ("win.history");
  see ("Record: Amy 1, Ben 0*");
  see ("Record: Ann 1, Ben 0*");
  see ("Some saved matches could not be read: *");
}
