/* Which finger counts, and what it can hit. Real touches are sent by tests/window/test_touch.py. */

#include "harness.h"
#include "ui/board/ttt-loupe.h"
#include "ui/platform/ttt-fingers.h"

static const char thumb, first, second;

#define AT(finger, time, x) (&(TttContact){ &(finger), time, x })
#define land(...) ttt_fingers_land (&fingers, AT (__VA_ARGS__))
#define slide(...) ttt_fingers_slide (&fingers, AT (__VA_ARGS__))
#define assert_taps(finger, time) g_assert_true (ttt_fingers_lift (&fingers, AT (finger, time, 0)))
#define assert_no_tap(finger, time)                                                                \
  g_assert_false (ttt_fingers_lift (&fingers, AT (finger, time, 0)))

UI_TEST (fingers_that_are_down_together_tap_once_in_any_order)
{
  const char *const hand[] = { &thumb, &first, &second };

  for (int start = 0; start < 3; start++)
    for (int step = 1; step <= 2; step++)
      {
        TttFingers fingers = { 0 };

        for (int i = 0; i < 3; i++)
          land (*hand[i], 10, 100 * i);
        for (int i = 0; i < 3; i++)
          {
            const char *finger = hand[(start + i * step) % 3];

            g_assert_cmpint (ttt_fingers_lift (&fingers, AT (*finger, 50, 0)), ==,
                             finger == &thumb);
          }

        land (second, 60, 0);
        assert_taps (second, 70);
      }
}

UI_TEST (a_hand_that_rolls_from_finger_to_finger_taps_once)
{
  TttFingers fingers = { 0 };

  land (thumb, 0, 0);
  land (first, 10, 100);
  assert_taps (thumb, 20);
  land (second, 30, 200);
  g_assert_null (ttt_fingers_get_aim (&fingers, 30));
  assert_no_tap (first, 40);
  assert_no_tap (second, 50);
}

UI_TEST (a_finger_rests_after_two_seconds_though_it_trembles)
{
  TttFingers fingers = { 0 };

  land (thumb, 0, 0);
  assert_taps (thumb, 1999);

  land (thumb, 3000, 0);
  slide (thumb, 4500, 8);
  g_assert_cmpuint (ttt_fingers_get_ms_to_rest (&fingers, 4500), ==, 500);
  g_assert_nonnull (ttt_fingers_get_aim (&fingers, 4999));
  g_assert_null (ttt_fingers_get_aim (&fingers, 5000));
  assert_no_tap (thumb, 5000);
}

UI_TEST (a_resting_finger_blocks_no_tap_and_its_lifting_spoils_none)
{
  TttFingers fingers = { 0 };

  land (thumb, G_MAXUINT32 - 1000, 0);
  land (first, 900, 100);
  assert_taps (first, 1100);
  land (first, 1200, 100);
  assert_no_tap (thumb, 1300);
  assert_taps (first, 1400);
}

UI_TEST (a_finger_that_slides_aims_again_but_takes_no_aim_from_another)
{
  TttFingers fingers = { 0 };

  land (thumb, 0, 0);
  slide (thumb, 5000, 30);
  g_assert_cmpfloat (ttt_fingers_get_aim (&fingers, 5000)->x, ==, 30);
  assert_taps (thumb, 6900);

  land (thumb, 7000, 0);
  land (first, 9500, 100);
  slide (thumb, 9600, 30);
  assert_taps (first, 9700);
  assert_no_tap (thumb, 9800);
}

UI_TEST (a_finger_that_was_cancelled_or_never_landed_does_not_tap)
{
  static const char many[2 * TTT_MAX_FINGERS];
  TttFingers fingers = { 0 };

  slide (thumb, 0, 50);
  assert_no_tap (thumb, 10);
  land (thumb, 20, 0);
  ttt_fingers_forget (&fingers, &thumb);
  assert_no_tap (thumb, 30);

  /* Nor do those whose lifting was never heard of fill the hand. */
  for (gsize i = 0; i < G_N_ELEMENTS (many); i++)
    land (many[i], 40, 0);
  land (first, 3000, 0);
  assert_taps (first, 3100);
}

static const char *
name_at (float x, float y)
{
  return name_of (gtk_widget_pick (GTK_WIDGET (get_window ()), x, y, GTK_PICK_DEFAULT));
}

UI_TEST (gaps_and_the_rim_belong_to_the_nearest_square)
{
  graphene_rect_t left;
  graphene_rect_t right;
  graphene_rect_t corner;

  RESUME ("", .board = "ultimate");
  left = bounds_of (see ("Row 5, column 3: *"));
  right = bounds_of (see ("Row 5, column 4: *"));
  corner = bounds_of (see ("Row 1, column 1: *"));

  g_assert_cmpfloat (right.origin.x - left.origin.x - left.size.width, >=, 8);
  g_assert_cmpstr (name_at (left.origin.x + left.size.width + 3, left.origin.y - 1), ==,
                   name_of (see ("Row 5, column 3: *")));
  g_assert_cmpstr (name_at (right.origin.x - 3, right.origin.y), ==,
                   name_of (see ("Row 5, column 4: *")));
  g_assert_cmpstr (name_at (corner.origin.x - 5, corner.origin.y - 5), ==,
                   name_of (see ("Row 1, column 1: *")));
  g_assert_cmpstr (name_at (corner.origin.x, corner.origin.y - 25), !=,
                   name_of (see ("Row 1, column 1: *")));
}

static void
check_loupe (graphene_rect_t room)
{
  g_autoptr (TttPosition) position = ttt_position_new (TTT_VARIANT_ULTIMATE, TTT_SIDE_X);
  g_autoptr (GtkWidget) parent = g_object_ref_sink (gtk_fixed_new ());
  TttLoupe *loupe = TTT_LOUPE (ttt_loupe_new ());

  gtk_fixed_put (GTK_FIXED (parent), GTK_WIDGET (loupe), 0, 0);
  ttt_loupe_show (loupe, position, 0);

  for (int y = 0; y <= 348; y += 29)
    for (int x = 0; x <= 348; x += 29)
      {
        const graphene_rect_t hand = GRAPHENE_RECT_INIT (x - 14, y - 22, 28, 999);
        graphene_rect_t bounds;

        ttt_loupe_place (loupe, GRAPHENE_POINT_INIT (x, y), &room);
        g_assert_true (gtk_widget_compute_bounds (GTK_WIDGET (loupe), parent, &bounds));
        g_assert_cmpfloat (bounds.size.width, >, 100);
        g_assert_true (graphene_rect_contains_rect (&room, &bounds));
        g_assert_false (graphene_rect_intersection (&hand, &bounds, NULL));
      }
}

UI_TEST (the_loupe_stays_in_sight_and_clear_of_the_finger_and_the_hand)
{
  /* A narrow window has words above the board, and a wide one room beside it. */
  check_loupe (GRAPHENE_RECT_INIT (0, -110, 348, 510));
  check_loupe (GRAPHENE_RECT_INIT (-150, 0, 660, 348));
  check_loupe (GRAPHENE_RECT_INIT (0, 0, 660, 348));
}

UI_TEST (a_focus_that_no_key_moved_shows_no_ring)
{
  RESUME ("");
  g_assert_true (gtk_widget_child_focus (see ("Board"), GTK_DIR_LEFT));
  g_assert_false (gtk_widget_has_css_class (see ("Board"), "keyboard"));
}

static void
press_timeline (GtkWidget *timeline, double x, double y)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (timeline);
  g_autoptr (GtkGestureDrag) drag = g_list_model_get_item (controllers, 0);

  g_signal_emit_by_name (drag, "drag-begin", x, y);
}

UI_TEST (the_triangles_share_a_strip_of_44_px_where_the_nearest_wins)
{
  GtkWidget *timeline;
  graphene_rect_t graph;
  graphene_rect_t slider;

  /* The mistakes are moves 2, 4 and 5. */
  set_window_size (360, 640);
  RESUME (O_WINS);
  click ("Replay");
  timeline = gtk_widget_get_parent (see ("Graph of who was ahead"));
  WAIT_UNTIL (strstr (description_of (see ("Graph of who was ahead")), "Move 5") != NULL);
  wait_for_frame ();
  g_assert_true (gtk_widget_compute_bounds (see ("Graph of who was ahead"), timeline, &graph));
  g_assert_true (gtk_widget_compute_bounds (see_a (GTK_TYPE_RANGE, "Move"), timeline, &slider));

  for (int above = 1; above <= 44; above += 43)
    for (int tenths = 0; tenths < 60; tenths += 7)
      {
        go_to_step (0);
        press_timeline (timeline, graph.origin.x + graph.size.width * (float) tenths / 60,
                        slider.origin.y - (float) above);
        g_assert_cmpint (get_step (), ==, tenths < 30 ? 2 : tenths < 45 ? 4 : 5);
      }
}
