/* Sizes of window, and names of every kind. */

#include "harness.h"

#define FORTY_WIDE "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW"

static const char *
get_size (void)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (get_window ()));

  return keep (
      g_strdup_printf ("%d×%d", gdk_surface_get_width (surface), gdk_surface_get_height (surface)));
}

static void
see_size (int width, int height)
{
  wait_for_frame ();
  g_assert_cmpstr (get_size (), ==, keep (g_strdup_printf ("%d×%d", width, height)));
}

static graphene_rect_t
place_of (GtkWidget *widget)
{
  graphene_rect_t box;

  g_assert_true (gtk_widget_compute_bounds (widget, GTK_WIDGET (get_window ()), &box));
  return box;
}

/* It is square, and every button lies within the window. */
static void
see_board (int at_least)
{
  graphene_rect_t board = board_bounds ();
  graphene_rect_t window = place_of (GTK_WIDGET (get_window ()));
  g_autoptr (GPtrArray) buttons = find_all (GTK_TYPE_BUTTON, "*");

  g_assert_cmpfloat (board.size.width, ==, board.size.height);
  g_assert_cmpfloat (board.size.width, >=, at_least);
  for (guint i = 0; i < buttons->len; i++)
    {
      graphene_rect_t box = place_of (buttons->pdata[i]);

      g_assert_true (graphene_rect_contains_rect (&window, &box));
      if (g_str_has_prefix (name_of (buttons->pdata[i]), "Row "))
        g_assert_cmpfloat (box.size.width, ==, box.size.height);
    }
}

UI_TEST (the_smallest_window_holds_every_view_and_is_remembered)
{
  RESUME ("11 21 12 22", .x = FORTY_WIDE, .o = "easy", .more = "`streak`:2");
  resize (320, 420);
  see_size (320, 420);
  see_board (150);
  play ("13");
  see ("Try Medium");
  see_board (150);
  click ("Replay");
  g_assert_cmpint (get_step (), ==, 0);
  see_board (150);
  activate ("win.history");
  see ("* beat Easy Computer");
  see_size (320, 420);

  quit ();
  launch ();
  see_size (320, 420);
}

static void
jump (int least_height)
{
  const int sizes[][2] = { { 1400, 980 }, { 320, least_height }, { 820, 1000 },
                           { 700, 400 },  { 518, 593 },          { 320, least_height } };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      resize (sizes[i][0], sizes[i][1]);
      see_size (sizes[i][0], sizes[i][1]);
    }
}

UI_TEST (every_page_goes_from_large_to_small_in_one_step)
{
  RESUME ("11 21 12 22");
  play ("13");
  see ("Play Again");
  jump (440);
  activate ("win.replay");
  g_assert_cmpint (get_step (), ==, 0);
  jump (440);
  see_board (150);
  activate ("win.history");
  see ("Ann beat Ben");
  jump (440);
  activate ("win.learn");
  see ("Win a Small Board");
  jump (440);
  click ("Win a Small Board, *");
  see ("Your move");
  /* Ultimate's squares keep 28 px. */
  jump (540);
  see_board (150);
}

static graphene_rect_t
label_at (const char *text)
{
  return bounds_of (see_a (GTK_TYPE_LABEL, text));
}

static float
right_of (graphene_rect_t box)
{
  return box.origin.x + box.size.width;
}

UI_TEST (in_a_wide_window_all_else_is_beside_the_board_and_larger)
{
  graphene_rect_t small, board, after;

  RESUME ("22");
  resize (320, 640);
  small = label_at ("Ben’s turn");
  resize (1366, 728);
  see_board (560);

  board = board_bounds ();
  g_assert_cmpfloat (right_of (label_at ("Ann")), <=, board.origin.x);
  g_assert_cmpfloat (label_at ("Ben’s turn").origin.x, >=, right_of (board));
  g_assert_cmpfloat (label_at ("Ben").origin.x, >=, right_of (board));
  g_assert_cmpfloat (label_at ("Undo").origin.x, >=, right_of (board));
  g_assert_cmpfloat (label_at ("Hint").origin.x, >=, right_of (board));
  g_assert_cmpfloat (label_at ("Ben’s turn").size.height, >, 1.3f * small.size.height);

  click ("Hint");
  see ("*suggested");
  after = board_bounds ();
  g_assert_true (graphene_rect_equal (&after, &board));
}

UI_TEST (large_text_leaves_the_game_playable)
{
  set_gtk_settings ("gtk-font-name", "Cantarell 17");
  RESUME ("11 21 12 22");
  see_board (150);
  play ("13");
  see ("Play Again");
  see_board (150);
}

static void
describe_buttons (GString *layout)
{
  g_autoptr (GPtrArray) buttons = NULL;

  wait_for_frame ();
  g_string_append (layout, get_size ());
  buttons = find_all (GTK_TYPE_BUTTON, "*");
  for (guint i = 0; i < buttons->len; i++)
    {
      graphene_rect_t box = place_of (buttons->pdata[i]);

      g_string_append_printf (layout, " %d,%d,%d,%d", (int) box.origin.x, (int) box.origin.y,
                              (int) box.size.width, (int) box.size.height);
    }
}

static const char *
describe_layouts (const char *x, const char *o)
{
  GString *layout = g_string_new (NULL);

  store (LAST, MATCH (X_WINS, .x = x, .o = o));
  RESUME ("22", .x = x, .o = o);
  describe_buttons (layout);
  activate ("win.replay");
  go_to_step (5);
  see ("*wins!*");
  see ("Go to Deciding Move");
  describe_buttons (layout);
  quit ();
  return keep (g_string_free (layout, FALSE));
}

UI_TEST (forty_characters_move_nothing)
{
  g_assert_cmpstr (describe_layouts (FORTY_WIDE, "Mm Mm Mm Mm Mm Mm Mm Mm Mm Mm Mm Mm Mm M"), ==,
                   describe_layouts ("A", "B"));
}

/* The pixels above the name on its card, and those below the line that says whose turn it is. */
static const char *
digest_around_the_words (const char *name)
{
  float width, height, above, below;
  graphene_rect_t turn;
  const char *digest;

  store (PLAYERS,
         keep (g_strdup_printf ("{`version`:1,`players`:[{`name`:`%s`,`face`:`fox`}]}", name)));
  RESUME ("11 22", .x = name);
  width = (float) gtk_widget_get_width (GTK_WIDGET (get_window ()));
  height = (float) gtk_widget_get_height (GTK_WIDGET (get_window ()));
  turn = label_at ("*’s turn");
  above = label_at (keep (g_utf8_normalize (name, -1, G_NORMALIZE_NFC))).origin.y - 2;
  below = turn.origin.y + turn.size.height + 2;

  digest =
      keep (g_strconcat (digest_of (GRAPHENE_RECT_INIT (0, 0, width, above)),
                         digest_of (GRAPHENE_RECT_INIT (0, below, width, height - below)), NULL));
  quit ();
  return digest;
}

UI_TEST (stacked_accents_draw_over_nothing_else)
{
  g_autoptr (GString) name = g_string_new ("Q");

  for (int i = 0; i < 19; i++)
    g_string_append (name, "\u0301\u0323");

  g_assert_cmpstr (digest_around_the_words (name->str), ==, digest_around_the_words ("Q"));
}

/* The label's own text, which is what is drawn, and not only its accessible name. */
static void
see_drawn (const char *text)
{
  g_autoptr (GRegex) unseen = g_regex_new ("\\p{Cf}", 0, 0, NULL);
  const char *drawn = gtk_label_get_text (see_a (GTK_TYPE_LABEL, text));

  g_assert_cmpstr (keep (g_regex_replace_literal (unseen, drawn, -1, 0, "", 0, NULL)), ==, text);
}

UI_TEST (a_menu_with_room_has_one_line_for_each_item)
{
  g_autoptr (GPtrArray) labels = NULL;

  RESUME ("");
  gtk_menu_button_popup (see_a (GTK_TYPE_MENU_BUTTON, "*"));
  see_a (GTK_TYPE_LABEL, "Replay Last Match");
  wait_for_frame ();

  labels = find_all (GTK_TYPE_LABEL, "?*");
  for (guint i = 0; i < labels->len; i++)
    if (gtk_widget_get_ancestor (labels->pdata[i], GTK_TYPE_POPOVER) != NULL)
      {
        WAIT_UNTIL (gtk_widget_get_width (labels->pdata[i]) > 0);
        g_assert_cmpint (pango_layout_get_line_count (gtk_label_get_layout (labels->pdata[i])), ==,
                         1);
      }
}

#define MARKUP "<b>_A</b> &amp; %s%n"
#define HEBREW "שרה/🙂"

UI_TEST (names_stay_text)
{
  RESUME ("11 21 12 22", .x = MARKUP, .o = HEBREW);
  see_drawn (MARKUP);
  see_drawn (HEBREW);
  play ("13");
  see_drawn (MARKUP " wins!");
  see ("Score: " MARKUP " 1, " HEBREW " 0, draws 0");
  activate ("win.replay");
  see_drawn (MARKUP " is X and " HEBREW " is O.");
  see_drawn (MARKUP " vs " HEBREW);
  go_to_step (1);
  see_drawn (MARKUP);
  activate ("win.history");
  see_drawn (MARKUP " beat " HEBREW);
  see_drawn (MARKUP);
  see_drawn (HEBREW);
  quit ();
  g_assert_cmpstr (stored_value (LAST, "$.players"), ==,
                   "{`x`:{`name`:`" MARKUP "`},`o`:{`name`:`" HEBREW "`}}");
}
