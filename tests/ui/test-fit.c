/* That the check of fit can fail, and what fit means beyond its three faults. */

#include "fit.h"
#include "ui/board/ttt-board.h"
#include "ui/frame/ttt-bubble.h"
#include "ui/history/ttt-history-row.h"
#include "ui/learn/ttt-lesson-button.h"
#include "ui/widgets/ttt-fit-label.h"

#define WORDS "Extraordinarily long words"
#define PHONE "360x640 3-buttons Cantarell 100%"
#define DEFAULT "400x640 3-buttons Cantarell 100%"
#define MAXIMISED "1920x1080 3-buttons Cantarell 100%"

/* Of @child in a dialog of @width, on the phone's screen. */
static const char *
misfits_of (gpointer child, int width)
{
  GtkWindow *dialog = g_object_new (GTK_TYPE_WINDOW, "child", child, "decorated", FALSE,
                                    "default-width", width, "default-height", 300, NULL);
  const char *found;

  use_setting (PHONE);
  gtk_window_present (dialog);
  found = misfits ();
  gtk_window_destroy (dialog);
  return found;
}

static gpointer
create_label (const char *text, const char *property, int value)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "wrap-mode", PANGO_WRAP_WORD_CHAR, property,
                       value, NULL);
}

TOUR (the_check_finds_a_broken_word)
{
  RESUME ("");
  g_assert_cmpstr (misfits_of (create_label (WORDS, "wrap", TRUE), 60), ==,
                   "a word is broken: “" WORDS "”");
  g_assert_cmpstr (misfits_of (create_label (WORDS, "wrap", TRUE), 130), ==, "");
}

TOUR (the_check_finds_a_label_cut_short_unless_it_is_a_name)
{
  RESUME ("");
  g_assert_cmpstr (misfits_of (create_label (WORDS, "ellipsize", PANGO_ELLIPSIZE_END), 60), ==,
                   "cut short: “" WORDS "”");
  g_assert_cmpstr (
      misfits_of (g_object_new (TTT_TYPE_FIT_LABEL, "phrase", WORDS, "max-lines", 2, NULL), 30), ==,
      "cut short: “" WORDS "”");
  g_assert_cmpstr (misfits_of (create_label (LONGEST, "ellipsize", PANGO_ELLIPSIZE_END), 60), ==,
                   "");
  g_assert_cmpstr (misfits_of (create_label (WORDS, "ellipsize", PANGO_ELLIPSIZE_END), 300), ==,
                   "");
}

static gpointer
create_button (const char *margin)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_BUTTON, margin, 700, NULL));
  return box;
}

static gpointer
scroll_down (GtkWidget *child)
{
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", child, "hscrollbar-policy",
                       GTK_POLICY_NEVER, NULL);
}

TOUR (the_check_finds_a_control_that_no_scrolling_reaches)
{
  const char *fault = "out of reach: “GtkButton”";

  RESUME ("");
  g_assert_cmpstr (misfits_of (create_button ("margin-top"), 300), ==, fault);
  g_assert_cmpstr (misfits_of (scroll_down (create_button ("margin-start")), 300), ==, fault);
  g_assert_cmpstr (misfits_of (scroll_down (create_button ("margin-top")), 300), ==, "");
}

TOUR (each_part_of_a_setting_takes_effect)
{
  GtkWidget *controls;
  GtkWidget *words;
  float one_button, plain;

  RESUME ("");
  controls = see_id ("end_controls");
  words = see_a (GTK_TYPE_LABEL, "Draws");

  use_setting ("800x480 1-buttons Cantarell 100%");
  g_assert_cmpfloat (place_now (get_window ()).size.width, ==, 800);
  one_button = place_now (controls).size.width;
  plain = place_now (words).size.width;

  use_setting ("800x480 3-buttons DejaVu 100%");
  g_assert_cmpfloat (place_now (controls).size.width, >, 2 * one_button);
  g_assert_cmpfloat (place_now (words).size.width, >, 1.05f * plain);

  use_setting ("800x480 3-buttons Cantarell 150%");
  g_assert_cmpfloat (place_now (words).size.width, >, 1.4f * plain);
}

TOUR (long_titles_are_whole_beside_three_window_buttons)
{
  RESUME (X_WINS);
  activate ("win.find-better-move");
  see ("Stop Ann’s line.");
  use_setting (DEFAULT);
  g_assert_cmpstr (misfits (), ==, "");

  activate ("win.learn");
  click ("Where Does It Send*");
  use_setting (DEFAULT);
  g_assert_cmpstr (misfits (), ==, "");
}

TOUR (about_fits_a_phone)
{
  RESUME ("");
  use_setting (PHONE);
  activate ("app.about");
  g_assert_cmpstr (misfits (), ==, "");
  g_assert_cmpfloat (place_now (get_top_window ()).size.width, <=, 360);
}

/* With no scrolling. */
static void
assert_in_sight (gpointer widget)
{
  graphene_rect_t window = place_now (get_top_window ());
  graphene_rect_t bounds = place_now (widget);

  g_assert_true (graphene_rect_contains_rect (&window, &bounds));
}

TOUR (a_low_screen_shows_a_rule_with_its_picture)
{
  static const char *const settings[] = { "800x480 * Cantarell 100%", "800x480 * DejaVu 150%" };

  RESUME ("", "ultimate");
  for (gsize i = 0; i < G_N_ELEMENTS (settings); i++)
    {
      use_setting (settings[i]);
      activate ("win.rules");
      g_assert_cmpstr (misfits (), ==, "");
      g_assert_cmpfloat (place_now (get_top_window ()).size.height, <=, 480);
      assert_in_sight (see_a (TTT_TYPE_BUBBLE, "*"));
      assert_in_sight (see_a (TTT_TYPE_BOARD, "*"));
      assert_in_sight (see_id ("next_button"));
      gtk_window_destroy (get_top_window ());
    }
}

static int
get_width (void)
{
  return gdk_surface_get_width (gtk_native_get_surface (GTK_NATIVE (get_window ())));
}

UI_TEST (a_page_that_was_covered_while_maximised_keeps_the_restored_size)
{
  RESUME ("22");
  g_assert_cmpint (get_width (), ==, 400);
  gtk_window_maximize (get_window ());
  WAIT_UNTIL (get_width () > 1000);
  wait_for_frame ();
  activate ("win.history");
  wait_for_frame ();
  gtk_window_unmaximize (get_window ());
  WAIT_UNTIL (get_width () == 400);
  wait_for_frame ();

  click ("Back");
  wait_for_frame ();
  wait_for_frame ();
  g_assert_cmpint (get_width (), ==, 400);
}

UI_TEST (so_do_buttons_that_were_hidden_meanwhile)
{
  set_window_size (1400, 1000);
  RESUME (X_WINS);
  click ("Play Again");
  resize (320, 640);

  play (X_WINS);
  see ("Play Again");
  wait_for_frame ();
  wait_for_frame ();
  g_assert_cmpint (get_width (), ==, 320);
}

static GtkWidget *
find_knob (GtkWidget *scale)
{
  GtkWidget *trough = gtk_widget_get_first_child (scale);

  return gtk_widget_get_last_child (trough);
}

static void
assert_grows (gpointer widget)
{
  float height;

  use_setting (DEFAULT);
  height = place_now (widget).size.height;
  use_setting (MAXIMISED);
  g_assert_cmpfloat (place_now (widget).size.height, >=, 1.5f * height);
}

TOUR (everything_grows_with_a_maximised_game)
{
  graphene_rect_t last_lesson;

  store_household ();
  RESUME (TRAP);
  activate ("win.replay-match");
  assert_grows (find_knob (see_id ("scale")));

  activate ("win.history");
  assert_grows (see_a (TTT_TYPE_HISTORY_ROW, "*"));
  g_assert_cmpfloat (place_now (see_id ("list")).size.width, >=, 1100);

  activate ("win.learn");
  assert_grows (see_a (TTT_TYPE_LESSON_BUTTON, "Block, *"));
  last_lesson = place_now (see_a (TTT_TYPE_LESSON_BUTTON, "Hold*"));
  g_assert_cmpfloat (last_lesson.origin.y + last_lesson.size.height, >=, 800);

  activate ("app.new-game");
  g_assert_cmpstr (misfits (), ==, "");
  g_assert_cmpfloat (place_now (get_top_window ()).size.width, >=, 560);
  g_assert_cmpfloat (place_now (see_a (GTK_TYPE_BUTTON, "Start")).size.height, >=, 80);
}
