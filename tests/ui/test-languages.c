/* What a language changes, and what it must not. */

#include "config.h"

#include <glib/gi18n.h>

#include "harness.h"
#include "ui/board/ttt-board.h"
#include "ui/board/ttt-square.h"
#include "ui/board/ttt-thumbnail.h"
#include "ui/widgets/ttt-icon.h"

/* It has no symmetry. */
#define LOPSIDED "11 21 12"

static float
left_of (const char *name)
{
  return bounds_of (see (name)).origin.x;
}

static GtkWidget *
find_within (GtkWidget *widget, GType type)
{
  GtkWidget *found = G_TYPE_CHECK_INSTANCE_TYPE (widget, type) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_within (child, type);

  return found;
}

/* How much darker the first @type in @widget is at its top left than at its top right. */
static int
lean_of (GtkWidget *widget, GType type)
{
  graphene_rect_t area = bounds_of (find_within (widget, type));
  cairo_surface_t *picture = take_picture ();
  int half = (int) area.size.width / 2;
  int lean = 0;

  for (int y = 0; y < (int) area.size.height / 2; y++)
    {
      const guint32 *row =
          (const guint32 *) (cairo_image_surface_get_data (picture) +
                             ((int) area.origin.y + y) * cairo_image_surface_get_stride (picture)) +
          (int) area.origin.x;

      for (int x = 0; x < half; x++)
        lean += (int) (row[2 * half - 1 - x] >> 8 & 0xff) - (int) (row[x] >> 8 & 0xff);
    }

  cairo_surface_destroy (picture);
  return lean;
}

static void
assert_boards_run_from_the_left (void)
{
  g_assert_cmpfloat (left_of ("Row 1, column 1: *"), <, left_of ("Row 1, column 2: *"));

  gtk_widget_grab_focus (see ("Row 1, column 2: *"));
  gtk_widget_child_focus (see_a (TTT_TYPE_BOARD, "Board"), GTK_DIR_RIGHT);
  see_focus ("Row 1, column 3: *");
  gtk_widget_child_focus (see_a (TTT_TYPE_BOARD, "Board"), GTK_DIR_LEFT);
  see_focus ("Row 1, column 2: *");
}

UI_TEST (right_to_left_mirrors_the_interface_and_its_arrows_but_no_board)
{
  int undo[2];
  int thumbnail[2];

  for (int is_mirrored = FALSE; is_mirrored <= TRUE; is_mirrored++)
    {
      gtk_widget_set_default_direction (is_mirrored ? GTK_TEXT_DIR_RTL : GTK_TEXT_DIR_LTR);
      store ("matches/1.json", MATCH ("11 12 21 22 31"));
      RESUME (LOPSIDED);
      g_assert_cmpint (left_of ("Undo") > left_of ("Hint"), ==, is_mirrored);
      undo[is_mirrored] = lean_of (see_a (GTK_TYPE_BUTTON, "Undo"), TTT_TYPE_ICON);
      assert_boards_run_from_the_left ();

      activate ("win.history");
      see ("Ann beat Ben");
      thumbnail[is_mirrored] = lean_of (see ("Ann beat Ben, *"), TTT_TYPE_THUMBNAIL);
      quit ();
    }

  gtk_widget_set_default_direction (GTK_TEXT_DIR_LTR);
  g_assert_cmpint (undo[FALSE], >, 0);
  g_assert_cmpint (undo[TRUE], <, 0);
  g_assert_cmpint (thumbnail[FALSE], >, 0);
  g_assert_cmpint (thumbnail[TRUE], >, 0);
}

UI_TEST (from_right_to_left_a_scrollbar_is_in_sight)
{
  graphene_rect_t bar;

  gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
  RESUME ("");
  activate ("win.learn");
  bar = bounds_of (see_a (GTK_TYPE_SCROLLBAR, "*"));
  g_assert_cmpfloat (bar.origin.x, >=, 0);
  g_assert_cmpfloat (bar.origin.x + bar.size.width, <=,
                     (float) gtk_widget_get_width (GTK_WIDGET (get_window ())));

  quit ();
  gtk_widget_set_default_direction (GTK_TEXT_DIR_LTR);
}

/* "Win of Layla over Omar", read from the right. */
UI_TEST (in_arabic_the_winner_comes_first_in_either_script)
{
  static const char *const names[][2] = { { "Layla", "Omar" },
                                          { "ليلى", "Omar" },
                                          { "Layla", "عمر" } };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (PangoLayout) layout = NULL;
      PangoRectangle places[2];
      GtkLabel *label;

      start_afresh ();
      set_languages ("ar");
      store ("matches/1.json", MATCH (O_WINS, .x = names[i][1], .o = names[i][0]));
      RESUME ("");
      activate ("win.history");
      label = see_a (GTK_TYPE_LABEL, "فوز * على *");
      layout = gtk_widget_create_pango_layout (GTK_WIDGET (label), gtk_label_get_text (label));
      for (int j = 0; j < 2; j++)
        {
          const char *text = pango_layout_get_text (layout);

          pango_layout_index_to_pos (layout, (int) (strstr (text, names[i][j]) - text), &places[j]);
        }

      g_assert_cmpint (places[0].x, >, places[1].x);
      quit ();
    }

  set_languages ("en");
}

static const char *
untimed (const char *file)
{
  g_autoptr (GRegex) times = g_regex_new ("\\d{13}|\\d{4}-[^\"]*", 0, 0, NULL);

  return keep (g_regex_replace_literal (times, stored (file), -1, 0, "", 0, NULL));
}

static int
compare_lines (const void *a, const void *b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

/* The order of the players in their file means nothing, and depends on when each was written. */
static const char *
sort_lines (const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  qsort (lines, g_strv_length (lines), sizeof *lines, compare_lines);
  return keep (g_strjoinv ("\n", lines));
}

/* What a first match between two people with no names leaves. */
static const char *
store_first_match (void)
{
  static const int cells[] = { 0, 3, 1, 4, 2 };
  g_autoptr (GPtrArray) squares = NULL;

  g_settings_set_boolean (get_settings (), "two-players", TRUE);
  g_settings_set_string (get_settings (), "starter", "turns");
  launch ();
  click (_ ("Start"));
  see_windows (_ ("Tic-Tac-Toe"));
  wait_for_frame ();
  squares = find_all (TTT_TYPE_SQUARE, "*");
  for (gsize i = 0; i < G_N_ELEMENTS (cells); i++)
    click (name_of (squares->pdata[cells[i]]));
  see_stored (LAST, X_WINS);
  quit ();

  return keep (
      g_strconcat (untimed (CURRENT), untimed (LAST), sort_lines (untimed (PLAYERS)), NULL));
}

UI_TEST (files_are_the_same_in_every_language)
{
  const char *english = store_first_match ();
  g_autoptr (GDir) catalogues = g_dir_open (BUILD_DIR "/po", 0, NULL);
  const char *language;
  int n_compared = 0;

  g_assert_nonnull (strstr (english, "\"Player 1\""));
  while ((language = g_dir_read_name (catalogues)) != NULL)
    {
      start_afresh ();
      set_languages (language);
      if (g_str_equal (_ ("Player 1"), "Player 1"))
        continue;

      g_assert_cmpstr (store_first_match (), ==, english);
      n_compared++;
    }

  set_languages ("en");
  g_assert_cmpint (n_compared, >, 0);
}
