#include "ui/platform/ttt-fingers.h"

#include <math.h>
#include <string.h>

/* A finger that is still trembles, and rolls as it lifts, by up to so many pixels. */
#define TREMBLE 12
#define NO_FINGER (-1)

static int
find (const TttFingers *self, gconstpointer finger)
{
  for (int i = 0; i < self->count; i++)
    if (self->down[i].latest.finger == finger)
      return i;

  return NO_FINGER;
}

static gboolean
is_resting (const TttFinger *finger, guint32 time)
{
  return time - finger->still.time >= TTT_FINGER_REST_MS;
}

static int
find_leader (const TttFingers *self, guint32 time)
{
  for (int i = 0; i < self->count; i++)
    if (!is_resting (&self->down[i], time))
      return i;

  return NO_FINGER;
}

void
ttt_fingers_forget (TttFingers *self, gconstpointer finger)
{
  int index = find (self, finger);

  if (index == NO_FINGER)
    return;

  self->count--;
  memmove (self->down + index, self->down + index + 1, (self->count - index) * sizeof (TttFinger));
}

static void
put_last (TttFingers *self, TttFinger finger)
{
  ttt_fingers_forget (self, finger.latest.finger);
  if (self->count == TTT_MAX_FINGERS)
    ttt_fingers_forget (self, self->down[0].latest.finger);

  self->down[self->count++] = finger;
}

void
ttt_fingers_land (TttFingers *self, const TttContact *contact)
{
  put_last (self, (TttFinger){ .latest = *contact, .still = *contact });
}

void
ttt_fingers_slide (TttFingers *self, const TttContact *contact)
{
  int index = find (self, contact->finger);
  TttFinger *finger;
  gboolean wakes;

  if (index == NO_FINGER)
    return;

  finger = &self->down[index];
  finger->latest = *contact;
  if (hypot (contact->x - finger->still.x, contact->y - finger->still.y) <= TREMBLE)
    return;

  wakes = is_resting (finger, contact->time);
  finger->still = *contact;
  if (wakes)
    put_last (self, *finger);
}

gboolean
ttt_fingers_lift (TttFingers *self, const TttContact *contact)
{
  int index = find (self, contact->finger);
  gboolean leads = index != NO_FINGER && index == find_leader (self, contact->time);
  gboolean taps = leads && !self->down[index].spent;

  ttt_fingers_forget (self, contact->finger);
  for (int i = 0; leads && i < self->count; i++)
    self->down[i].spent = TRUE;

  return taps;
}

const TttContact *
ttt_fingers_get_aim (const TttFingers *self, guint32 time)
{
  int leader = find_leader (self, time);

  return leader == NO_FINGER || self->down[leader].spent ? NULL : &self->down[leader].latest;
}

guint
ttt_fingers_get_ms_to_rest (const TttFingers *self, guint32 time)
{
  int leader = find_leader (self, time);

  return leader == NO_FINGER ? 0 : self->down[leader].still.time + TTT_FINGER_REST_MS - time;
}
