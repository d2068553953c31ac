/* What a finger needs of every page and dialog: 44 px to hit, and no need of a tooltip. */

#include <glib/gstdio.h>
#include <unistd.h>

#include "harness.h"

#define STICKERS                                                                                   \
  "`first-win`: {}, `better-move`: {}, `two-ways`: {}, `beat-easy`: {}, `good-sport`: {}"

/* Says what is wrong with the newest window, or "". */
typedef const char *(*Check) (void);

typedef struct
{
  Check check;
  GString *faults;
} Walk;

/* Checks the place that shows @sign. */
static void
visit (Walk *walk, const char *sign)
{
  const char *faults;

  see (sign);
  faults = walk->check ();
  if (*faults != '\0')
    g_string_append_printf (walk->faults, "At “%s”: %s. ", sign, faults);
}

static void
close_dialog (void)
{
  const char *before = window_titles ();

  gtk_window_close (get_top_window ());
  WAIT_UNTIL (!g_str_equal (window_titles (), before));
}

static void
walk_a_match (Walk *walk)
{
  RESUME ("11 21 12 22", .x = "Leo", .o = "Sam");
  visit (walk, "Hint");
  play ("13");
  visit (walk, "New sticker*");
  quit ();

  RESUME (TRAP, .x = "hard", .o = "Leo");
  visit (walk, "Find a Better Move");
  activate ("win.copy-text");
  visit (walk, "Dismiss");
  click ("Dismiss");
  gtk_menu_button_popup (see_a (GTK_TYPE_MENU_BUTTON, "*"));
  visit (walk, "For Grown-Ups*");
  gtk_menu_button_popdown (see_a (GTK_TYPE_MENU_BUTTON, "*"));

  click ("Replay");
  visit (walk, "Go to Deciding Move");
  go_to_step (2);
  visit (walk, "Find a Better Move");
  click ("Find a Better Move");
  visit (walk, "Skip");
  click ("Skip");
  visit (walk, "Hint");
  quit ();
}

static void
walk_the_pages (Walk *walk)
{
  activate ("win.learn");
  visit (walk, "Block, *");
  click ("Block, *");
  visit (walk, "Skip");

  activate ("win.history");
  visit (walk, "Everyone");

  activate ("win.players");
  visit (walk, "First Win, *");
  click ("Mia");
  visit (walk, "Two Ways, earned");
  click ("Add");
  visit (walk, "Add Player");
  close_dialog ();

  activate ("win.grown-ups");
  visit (walk, "Edit History");
  click ("Change Name or Picture…");
  visit (walk, "Save");
  type_into ("Name", "Sam");
  click ("Save");
  visit (walk, "Merge");
  close_dialog ();
  click ("Reset Progress…");
  visit (walk, "Cancel");
  click ("Reset");
  visit (walk, "Undo");
  click ("Edit History");
  visit (walk, "Delete Match");
}

static void
walk_the_dialogs (Walk *walk)
{
  activate ("app.new-game");
  visit (walk, "Continue");
  click ("Choose player");
  visit (walk, "Add Player");
  type_into ("Name", "Mai");
  click ("Add Player");
  visit (walk, "Mai 2");
  close_dialog ();
  click ("Two Players");
  visit (walk, "First to 5");
  close_dialog ();

  activate ("win.rules");
  visit (walk, "Next");
  close_dialog ();
  activate ("win.shortcuts");
  visit (walk, "Keyboard Shortcuts");
  close_dialog ();
  activate ("app.about");
  visit (walk, "About *");
  close_dialog ();
}

static void
walk_the_way_out (Walk *walk)
{
  const char *folder = keep (g_build_filename (g_get_user_data_dir (), "tic-tac-toe", NULL));

  RESUME ("22");
  g_assert_no_errno (g_rename (folder, keep (g_strconcat (folder, "-unplugged", NULL))));
  g_assert_no_errno (symlink ("nowhere", folder));
  play ("11");
  activate ("app.quit");
  visit (walk, "Quit Anyway");
  click ("Quit Anyway");
}

/* There are so many players that the chooser offers a search. */
static void
check_everywhere (Check check, int width, int height)
{
  g_autoptr (GString) faults = g_string_new (NULL);
  Walk walk = { check, faults };

  set_window_size (width, height);
  store (PLAYERS, "{`version`: 2, `solo`: {`name`: `Leo`, `chosen`: 1}, `players`: ["
                  "{`name`: `Leo`, `face`: `frog`, `played`: 3}, {`name`: `Mai`, `became`: `Mia`},"
                  "{`name`: `Mia`, `face`: `fox`, `played`: 2, `stickers`: {" STICKERS "}},"
                  "{`name`: `Sam`, `face`: `panda`, `played`: 1}, {`name`: `Ada`, `face`: `owl`},"
                  "{`name`: `Bo`, `face`: `owl`}, {`name`: `Cy`, `face`: `owl`},"
                  "{`name`: `Di`, `face`: `owl`}]}");
  walk_a_match (&walk);

  g_settings_set_string (get_settings (), "board", "ultimate");
  g_settings_set_string (get_settings (), "level", "easy");
  RESUME ("55 44", "ultimate", "Leo", "easy");
  visit (&walk, "Try a Lesson");
  walk_the_dialogs (&walk);
  walk_the_pages (&walk);
  quit ();

  walk_the_way_out (&walk);
  g_assert_cmpstr (faults->str, ==, "");
}

UI_TEST (every_control_is_44_px_on_a_phone) { check_everywhere (small_controls, 360, 640); }

UI_TEST (every_control_is_44_px_in_a_wide_window) { check_everywhere (small_controls, 900, 640); }

UI_TEST (every_control_is_44_px_in_a_roomy_window) { check_everywhere (small_controls, 1100, 700); }

UI_TEST (the_smallest_window_gives_its_room_to_the_board)
{
  set_window_size (320, 420);
  RESUME ("22");
  g_assert_nonnull (strstr (small_controls (), "Undo"));
}

/* A tooltip may name a picture. What else it says must be in sight, at the latest after a tap. */
static const char *
words_only_in_tooltips (void)
{
  g_autoptr (GPtrArray) widgets = find_all (GTK_TYPE_WIDGET, "*");
  GString *hidden = g_string_new (NULL);

  g_ptr_array_foreach (widgets, (GFunc) (GCallback) g_object_ref, NULL);
  g_ptr_array_set_free_func (widgets, g_object_unref);

  for (guint i = 0; i < widgets->len; i++)
    {
      GtkWidget *widget = widgets->pdata[i];
      const char *tooltip = keep (g_strdup (gtk_widget_get_tooltip_text (widget)));

      if (tooltip == NULL || gtk_widget_get_root (widget) != GTK_ROOT (get_top_window ()) ||
          g_strcmp0 (tooltip, name_of (widget)) == 0)
        continue;

      if (GTK_IS_TOGGLE_BUTTON (widget))
        g_signal_emit_by_name (widget, "clicked");
      if (find_a (GTK_TYPE_LABEL, tooltip) == NULL)
        g_string_append_printf (hidden, "“%s” ", tooltip);
    }

  return keep (g_string_free (hidden, FALSE));
}

UI_TEST (nothing_is_explained_only_in_a_tooltip)
{
  check_everywhere (words_only_in_tooltips, 400, 640);
}
