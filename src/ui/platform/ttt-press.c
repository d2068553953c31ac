#include "ui/platform/ttt-press.h"

#include <math.h>

/* Two taps of a finger land further apart than two clicks of a mouse. */
#define DOUBLE_TAP_DISTANCE 16
/* The longest that a desktop lets a key wait before it repeats. */
#define LONGEST_REPEAT_MS 2100

static double
get_distance (const TttSpot *from, const TttSpot *to)
{
  return hypot (to->x - from->x, to->y - from->y);
}

static gboolean
is_in_same_place (const TttPressRun *self, const TttPress *press, int max_distance)
{
  if (press->device == TTT_DEVICE_TOUCH)
    max_distance = MAX (max_distance, DOUBLE_TAP_DISTANCE);

  /* Places on two surfaces cannot be compared, so there only the time counts. */
  return press->spot.surface != self->spot.surface ||
         (press->target != NULL && press->target == self->first.target) ||
         get_distance (&self->spot, &press->spot) <= max_distance;
}

static gboolean
is_double (const TttPressRun *self, const TttPress *press, const TttDoubleClick *double_click)
{
  if (press->time - self->latest_time >= (guint32) double_click->ms)
    return FALSE;

  return press->device == TTT_DEVICE_KEY ? press->modifiers == self->first.modifiers
                                         : is_in_same_place (self, press, double_click->distance);
}

static gboolean
is_kept_down (const TttPressRun *self, const TttPress *press)
{
  return press->device == TTT_DEVICE_KEY && self->n_downs > 0 &&
         press->time - self->latest_time <= LONGEST_REPEAT_MS;
}

static gboolean
has_new_meaning (const TttPressRun *self, const TttPress *press)
{
  return self->spent || (self->first.target != NULL && press->target != self->first.target) ||
         press->spot.surface != self->first.spot.surface;
}

TttPressVerdict
ttt_press_run_add (TttPressRun *self, const TttPress *press, const TttDoubleClick *double_click)
{
  gboolean is_same =
      self->begun && press->device == self->first.device && press->code == self->first.code;
  gboolean doubled = is_same && is_double (self, press, double_click);
  gboolean kept_down = is_same && is_kept_down (self, press);
  gboolean echoes = (doubled || kept_down) && has_new_meaning (self, press);

  self->latest_time = press->time;
  self->n_downs = kept_down ? self->n_downs + 1 : 1;

  if (echoes)
    return doubled || self->n_downs > 2 ? TTT_PRESS_ECHOES : TTT_PRESS_DOUBTFUL;

  self->first = *press;
  self->spot = press->spot;
  self->begun = TRUE;
  self->spent = FALSE;
  return TTT_PRESS_COUNTS;
}

void
ttt_press_run_release (TttPressRun *self, guint code)
{
  if (code == self->first.code)
    self->n_downs = 0;
}

/* Where a surface comes or goes under a resting pointer, the pointer enters it at the place of the
 * last press. */
void
ttt_press_run_enter (TttPressRun *self, const TttSpot *spot)
{
  if (self->n_downs == 0 && spot->surface != self->spot.surface)
    self->spot = *spot;
}

/* A pointer that has moved off its surface is making no double click. */
void
ttt_press_run_leave (TttPressRun *self, const TttSpot *spot)
{
  if (self->n_downs == 0 && spot->surface == self->spot.surface &&
      get_distance (&self->spot, spot) > DOUBLE_TAP_DISTANCE)
    self->begun = FALSE;
}
