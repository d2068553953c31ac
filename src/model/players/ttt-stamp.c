#include "model/players/ttt-stamp.h"

typedef enum
{
  UNDATED,
  AHEAD,
  BELIEVED,
} Trust;

static gint64
get_now (void)
{
  return g_get_real_time () / G_TIME_SPAN_MILLISECOND;
}

static Trust
get_trust (gint64 stamp, gint64 now)
{
  if (stamp <= TTT_STAMP_LONG_AGO)
    return UNDATED;

  return stamp > now + TTT_STAMP_DAY ? AHEAD : BELIEVED;
}

gint64
ttt_stamp_after (gint64 previous)
{
  gint64 now = get_now ();

  return get_trust (previous, now) == AHEAD ? now : MAX (now, previous + 1);
}

gint64
ttt_stamp_from_time (GDateTime *time)
{
  if (time == NULL)
    return TTT_STAMP_LONG_AGO;

  return MAX (TTT_STAMP_LONG_AGO,
              g_date_time_to_unix (time) * 1000 + g_date_time_get_microsecond (time) / 1000);
}

gboolean
ttt_stamp_is_ahead (gint64 stamp)
{
  return get_trust (stamp, get_now ()) == AHEAD;
}

gboolean
ttt_stamp_is_later (gint64 stamp, gint64 other)
{
  gint64 now = get_now ();
  Trust trust = get_trust (stamp, now);
  Trust other_trust = get_trust (other, now);

  return trust != other_trust ? trust > other_trust : stamp > other;
}

gint64
ttt_stamp_latest (gint64 stamp, gint64 other)
{
  return ttt_stamp_is_later (other, stamp) ? other : stamp;
}
