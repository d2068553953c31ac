/* Tells the time as the desktop does when the clock is made: in its zone, and in 12 or 24 hours.
 * The zone is too slow to look up for each row of a list, so a page shares one clock.
 *
 * Read-only properties:
 *   twelve-hour  may change once, when the settings portal answers
 */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define TTT_TYPE_CLOCK (ttt_clock_get_type ())
G_DECLARE_FINAL_TYPE (TttClock, ttt_clock, TTT, CLOCK, GObject)

TttClock *ttt_clock_new (void);
/* "Today, 15:20" or "Today, 3:20 PM". @time may be NULL. */
char *ttt_clock_describe (TttClock *self, GDateTime *time);

G_END_DECLS
