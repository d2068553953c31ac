/* Which presses count. The times are those of the events, in milliseconds. */

#include "harness.h"
#include "ui/platform/ttt-press.h"

#define ENTER 36
#define SPACE 65

static const TttDoubleClick limits = { .ms = 400, .distance = 5 };
static const char window, dialog, next, hint, square;

static TttPressVerdict
key (TttPressRun *run, guint32 time, guint code, const char *surface, const char *focus)
{
  const TttPress press = { TTT_DEVICE_KEY, code, 0, time, { surface }, focus };

  return ttt_press_run_add (run, &press, &limits);
}

static TttPressVerdict
type (TttPressRun *run, guint32 time, guint code, const char *focus)
{
  TttPressVerdict verdict = key (run, time, code, &window, focus);

  ttt_press_run_release (run, code);
  return verdict;
}

static TttPressVerdict
tap (TttPressRun *run, TttDevice device, guint32 time, TttSpot spot, const char *target)
{
  const TttPress press = { device, 1, 0, time, spot, target };
  TttPressVerdict verdict = ttt_press_run_add (run, &press, &limits);

  ttt_press_run_release (run, 1);
  return verdict;
}

static TttPressVerdict
click_at (TttPressRun *run, guint32 time, double x, const char *target)
{
  return tap (run, TTT_DEVICE_POINTER, time, (TttSpot){ &window, x }, target);
}

#define assert_counts(verdict) g_assert_cmpint (verdict, ==, TTT_PRESS_COUNTS)
#define assert_echoes(verdict) g_assert_cmpint (verdict, ==, TTT_PRESS_ECHOES)

UI_TEST (a_key_again_echoes_on_a_new_control_until_it_pauses)
{
  TttPressRun run = { 0 };

  assert_counts (type (&run, 0, ENTER, &next));
  assert_counts (type (&run, 100, ENTER, &next));
  assert_echoes (type (&run, 400, ENTER, &square));
  assert_echoes (type (&run, 799, ENTER, &square));
  assert_counts (type (&run, 1199, ENTER, &square));
  assert_counts (type (&run, 1200, SPACE, &next));
}

UI_TEST (the_clock_of_events_may_wrap_round)
{
  TttPressRun run = { 0 };

  assert_counts (type (&run, G_MAXUINT32 - 50, ENTER, &next));
  assert_echoes (type (&run, 50, ENTER, &square));
  assert_counts (type (&run, 500, ENTER, &square));
}

UI_TEST (a_key_that_is_kept_down_echoes_however_slowly_it_repeats)
{
  TttPressRun run = { 0 };

  assert_counts (key (&run, 0, ENTER, &dialog, NULL));
  g_assert_cmpint (key (&run, 2000, ENTER, &window, NULL), ==, TTT_PRESS_DOUBTFUL);
  assert_echoes (key (&run, 2500, ENTER, &window, NULL));
  assert_echoes (key (&run, 3000, ENTER, &window, NULL));
  ttt_press_run_release (&run, ENTER);
  assert_counts (key (&run, 3400, ENTER, &window, NULL));

  /* No release was seen, but no key repeats so late. */
  assert_counts (key (&run, 6000, ENTER, &dialog, NULL));
}

UI_TEST (a_key_repeats_until_it_is_spent)
{
  TttPressRun run = { 0 };

  assert_counts (key (&run, 0, SPACE, &window, NULL));
  assert_counts (key (&run, 500, SPACE, &window, NULL));
  assert_counts (key (&run, 530, SPACE, &window, NULL));
  run.spent = TRUE;
  assert_echoes (key (&run, 560, SPACE, &window, NULL));
  assert_counts (key (&run, 570, ENTER, &window, NULL));
  assert_counts (key (&run, 600, ENTER, &window, NULL));
}

UI_TEST (a_click_echoes_only_in_the_same_place)
{
  TttPressRun run = { 0 };

  assert_counts (click_at (&run, 0, 100, &next));
  assert_echoes (click_at (&run, 100, 105, &hint));
  assert_counts (click_at (&run, 200, 110, &hint));

  /* All of a control is one place. */
  run.spent = TRUE;
  assert_echoes (click_at (&run, 300, 140, &hint));
  assert_counts (click_at (&run, 700, 140, &hint));
}

UI_TEST (a_double_tap_may_land_further_off)
{
  TttPressRun run = { 0 };

  assert_counts (tap (&run, TTT_DEVICE_TOUCH, 0, (TttSpot){ &window, 100 }, &next));
  assert_echoes (tap (&run, TTT_DEVICE_TOUCH, 100, (TttSpot){ &window, 116 }, &hint));
  assert_counts (tap (&run, TTT_DEVICE_TOUCH, 200, (TttSpot){ &window, 117 }, &hint));
}

UI_TEST (a_click_that_closes_a_dialog_echoes_where_the_pointer_rests)
{
  TttPressRun run = { 0 };

  assert_counts (tap (&run, TTT_DEVICE_POINTER, 0, (TttSpot){ &dialog, 10 }, NULL));
  ttt_press_run_enter (&run, &(TttSpot){ &window, 200 });
  assert_echoes (click_at (&run, 100, 200, &square));
  assert_counts (click_at (&run, 200, 300, &square));

  ttt_press_run_leave (&run, &(TttSpot){ &window, 400 });
  assert_counts (tap (&run, TTT_DEVICE_POINTER, 300, (TttSpot){ &dialog, 10 }, &next));
}

/* As a tap is, or a screen reader's action. */
UI_TEST (a_press_with_no_pointer_over_it_is_not_taken_for_a_key)
{
  RESUME ("");
  play ("11");
  g_assert_false (gtk_widget_has_css_class (see ("Board"), "keyboard"));
}
