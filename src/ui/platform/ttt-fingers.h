/* Decides which of the fingers on a surface counts. Fingers that are down together make one tap at
 * most, which is the first one's. A finger that has been still for two seconds is resting: it
 * neither taps nor stands in another's way, until it slides. This goes by the touches' own times,
 * and reads no clock. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define TTT_FINGER_REST_MS 2000
#define TTT_MAX_FINGERS 10

/* Where a finger is at one moment. */
typedef struct
{
  gconstpointer finger; /* only ever compared */
  guint32 time;
  double x;
  double y;
} TttContact;

typedef struct
{
  TttContact latest;
  TttContact still; /* where and when it last came to a stop */
  gboolean spent;   /* whether it was down while another tapped */
} TttFinger;

/* It starts as all zeros. */
typedef struct
{
  int count;
  TttFinger down[TTT_MAX_FINGERS]; /* in the order that they landed or woke */
} TttFingers;

void ttt_fingers_land (TttFingers *self, const TttContact *contact);
void ttt_fingers_slide (TttFingers *self, const TttContact *contact);
/* Returns whether that was a tap. */
gboolean ttt_fingers_lift (TttFingers *self, const TttContact *contact);
/* The finger is gone without lifting, as when the desktop takes it for a gesture of its own. */
void ttt_fingers_forget (TttFingers *self, gconstpointer finger);

/* Where the finger is that would tap if it lifted at @time, or NULL. */
const TttContact *ttt_fingers_get_aim (const TttFingers *self, guint32 time);
/* How long after @time that can change with no finger moving, or 0 if it cannot. */
guint ttt_fingers_get_ms_to_rest (const TttFingers *self, guint32 time);

G_END_DECLS
