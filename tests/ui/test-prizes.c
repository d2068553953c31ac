/* New stickers as they are shown, what faces wear, and whose card the words stand under. */

#include "harness.h"

#define BEFORE_X_WINS "11 21 12 22"
/* Longer than any pause before a prize. */
#define PAUSE_MS 3300

static gboolean
overlap (gpointer one, gpointer other)
{
  graphene_rect_t first = bounds_of (one);
  graphene_rect_t second = bounds_of (other);

  return graphene_rect_intersection (&first, &second, NULL);
}

static gboolean
is_left_of_board (const char *name)
{
  return bounds_of (see (name)).origin.x < board_bounds ().origin.x;
}

UI_TEST (several_take_turns_after_the_match_and_nothing_moves)
{
  graphene_rect_t before;
  graphene_rect_t after;

  RESUME ("11 12 22");
  play ("33 31 21");
  outlast_timers (PAUSE_MS);
  see_no ("New sticker*");

  before = board_bounds ();
  play ("13");
  g_assert_cmpstr (description_of (see_a (GTK_TYPE_BUTTON, "New sticker: First Win")), ==, "Ann");
  see ("New sticker: Two Ways");
  g_assert_cmpstr (description_of (see_a (GTK_TYPE_BUTTON, "New sticker: Blocker")), ==, "Ben");
  after = board_bounds ();
  g_assert_true (graphene_rect_equal (&before, &after));

  click ("Play Again");
  see_gone ("New sticker*");
}

UI_TEST (one_that_was_missed_comes_after_the_next_match)
{
  RESUME (BEFORE_X_WINS, .first = "x", .more = "`starter`: `turns`");
  play ("13");
  click ("Play Again");
  outlast_timers (PAUSE_MS);
  see_no ("New sticker*");

  play (X_WINS);
  see ("New sticker: First Win");
}

UI_TEST (find_a_better_move_stays_in_sight_at_every_size)
{
  static const int sizes[][2] = { { 320, 420 }, { 400, 640 }, { 700, 400 }, { 1000, 640 } };

  RESUME (BEFORE_X_WINS);
  play ("13");
  see ("New sticker: First Win");

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      GtkWidget *prize = see_a (GTK_TYPE_BUTTON, "New sticker: First Win");
      graphene_rect_t board;
      graphene_rect_t bounds;

      resize (sizes[i][0], sizes[i][1]);
      board = board_bounds ();
      bounds = bounds_of (prize);
      g_assert_false (graphene_rect_intersection (&board, &bounds, NULL));
      g_assert_false (overlap (prize, see_a (GTK_TYPE_BUTTON, "Find a Better Move")));
      g_assert_false (overlap (prize, see ("Ann wins!")));
      g_assert_false (overlap (prize, see ("Read Aloud")));
    }
}

UI_TEST (buddy_grows_beside_the_new_star)
{
  GtkWidget *stars;
  const char *before;
  graphene_rect_t picture;

  store (PLAYERS, "{`version`: 2, `players`: [{`name`: `Ann`, "
                  "`buddy`: {`classic`: {`step`: 3, `highest`: 3}}}]}");
  set_gtk_settings ("gtk-enable-animations", FALSE);
  RESUME (BEFORE_X_WINS, .o = "buddy3");
  stars = see ("*3 of 12 stars*");
  picture = bounds_of (gtk_widget_get_first_child (stars));
  before = digest_of (picture);

  play ("13");
  g_assert_false (
      overlap (see_a (GTK_TYPE_BUTTON, "Buddy has a bow tie now!"), see ("*4 of 12 stars*")));
  g_assert_cmpstr (digest_of (picture), !=, before);
  g_assert_false (
      overlap (see_a (GTK_TYPE_BUTTON, "New sticker: First Win"), see ("*4 of 12 stars*")));
}

UI_TEST (a_better_move_with_no_hint_brings_its_sticker)
{
  RESUME ("11 21 12");
  play ("33 13");
  click ("Find a Better Move");
  play ("13");
  see ("New sticker: Better Move");
  see ("You found it!");
}

UI_TEST (a_better_move_that_the_replay_has_shown_brings_none)
{
  RESUME ("11 21 12");
  play ("33 13");
  click ("Replay");
  go_to_step (4);
  click ("Hint");
  click ("Find a Better Move");
  play ("13");
  see ("You found it!");
  quit ();
  g_assert_nonnull (strstr (stored (PLAYERS), "first-win"));
  g_assert_null (strstr (stored (PLAYERS), "better-move"));
}

/* The sun's rays fill half of the page's edge, where confetti leaves a speck or two. */
static gboolean
has_rays (void)
{
  graphene_rect_t board = board_bounds ();
  g_autoptr (GHashTable) colours = g_hash_table_new (NULL, NULL);
  const int n_points = 12;
  int most = 0;

  for (int i = 0; i < n_points; i++)
    {
      gpointer colour =
          GUINT_TO_POINTER (colour_at (8, board.origin.y + board.size.height * i / n_points));
      int count = GPOINTER_TO_INT (g_hash_table_lookup (colours, colour)) + 1;

      g_hash_table_insert (colours, colour, GINT_TO_POINTER (count));
      most = MAX (most, count);
    }

  return most < 3 * n_points / 4;
}

static void
solve_with_hints (void)
{
  const char *square;

  click ("Hint");
  click ("Hint");
  square = squares_called ("suggested");
  click_square (square[0] - '0', square[1] - '0');
  see ("You found it!");
}

/* Ann has @stars in other lessons. */
static void
take_block_lesson (const char *stars)
{
  store (PLAYERS, keep (g_strdup_printf (
                      "{`version`: 2, `players`: [{`name`: `Ann`, `stars`: {%s}}]}", stars)));
  g_settings_set_string (get_settings (), "name-solo", "Ann");
  set_gtk_settings ("gtk-enable-animations", FALSE);
  RESUME ("", .o = "easy");
  click ("Learn");
  click ("Block, 0 of 3 stars");
  click ("Skip");
  solve_with_hints ();
  for (int i = 1; i < 5; i++)
    {
      click ("Next");
      solve_with_hints ();
    }
}

UI_TEST (a_boards_last_star_brings_its_sticker_and_the_rays)
{
  graphene_rect_t before;
  graphene_rect_t after;

  take_block_lesson (
      "`three-in-a-row`: 1, `two-ways-to-win`: 1, `spot-the-trap`: 1, `hold-hard`: 1");
  before = board_bounds ();
  see ("New sticker: Classic Lessons");
  after = board_bounds ();
  g_assert_true (graphene_rect_equal (&before, &after));
  g_assert_true (has_rays ());

  click ("New sticker: Classic Lessons");
  see ("Classic Lessons, earned");
}

UI_TEST (another_star_brings_neither)
{
  take_block_lesson ("`three-in-a-row`: 1, `two-ways-to-win`: 1, `spot-the-trap`: 1");
  outlast_timers (PAUSE_MS);
  see_no ("New sticker*");
  g_assert_false (has_rays ());
}

UI_TEST (words_about_a_player_stand_under_that_player)
{
  set_window_size (1000, 640);
  RESUME ("11 21");
  g_assert_true (is_left_of_board ("Ann’s turn"));

  play ("12");
  g_assert_false (is_left_of_board ("Ben’s turn"));
  play ("22 33 23");
  g_assert_false (is_left_of_board ("Ben wins!"));
  g_assert_true (is_left_of_board ("Find a Better Move"));
}

UI_TEST (the_second_players_offer_stands_under_them_on_a_laptop)
{
  set_window_size (1280, 728);
  RESUME (BEFORE_X_WINS);
  play ("13");
  g_assert_true (is_left_of_board ("New sticker: First Win"));
  g_assert_false (is_left_of_board ("Find a Better Move"));

  resize (800, 480);
  g_assert_false (is_left_of_board ("Find a Better Move"));
}
