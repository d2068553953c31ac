/* The history's rows: the time in them, and those that begin out of sight. */

#include <unistd.h>

#include "harness.h"
#include "ui/history/ttt-history-row.h"

static void
store_match (int day, const char *x)
{
  /* With no zone, the time is local. */
  const char *started = keep (g_strdup_printf ("`started`: `2020-%03dT15:20:00`", day));

  store (keep (g_strdup_printf ("matches/%d.json", day)), MATCH (X_WINS, .x = x, .more = started));
}

UI_TEST (the_time_follows_the_desktops_clock)
{
  g_autoptr (GSettings) desktop = g_settings_new ("org.gnome.desktop.interface");

  store_match (1, "Ann");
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
    store_match (day, day == 1 ? "Cleo" : "Ann");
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

  store_match (1, "Ann");
  store_match (2, "Ann");
  RESUME ("22");
  activate ("win.history");
  see ("Record: Ann 2, Ben 0*");
  activate ("win.back");

  store_match (1, "Amy");
  loop = data_path ("matches/loop.json");
  g_assert_no_errno (symlink (loop, loop));
  activate ("win.history");
  see ("Record: Amy 1, Ben 0*");
  see ("Record: Ann 1, Ben 0*");
  see ("Some saved matches could not be read: *");
}
