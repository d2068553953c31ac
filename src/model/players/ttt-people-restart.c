/* The part of TttPeople that says what a reset or a removal has left behind it. Both are dated in
 * the players' file, so a kill or a second copy of the game cannot leave one half done. */

#include "model/players/ttt-people-private.h"

gboolean
ttt_people_is_removed (TttPeople *self, TttPlayer *name)
{
  const TttPerson *person = ttt_people_find (self, name);

  return person != NULL && person->became == NULL && person->choices[TTT_PREFERENCE_REMOVED].value;
}

/* A match that does not say when it started may have been put here since. */
static gboolean
started_before (const TttSetup *setup, gint64 stamp)
{
  gint64 started = ttt_stamp_from_time (setup->started);

  return setup->started != NULL && started < stamp && ttt_stamp_is_later (stamp, started);
}

gboolean
ttt_people_counts_match (TttPeople *self, TttPlayer *name, const TttSetup *setup)
{
  const TttPerson *person = ttt_people_find (self, name);

  return person == NULL || !started_before (setup, person->restart.progress);
}

/* Later than their reset and their last match, if the clock has been set back to before the reset.
 */
static gint64
find_start (TttPeople *self, TttPlayer *name, gint64 now)
{
  const TttPerson *person = ttt_people_find (self, name);
  gint64 reset;

  if (person == NULL)
    return now;

  reset = ttt_stamp_latest (person->restart.progress, person->progress.reset);
  return ttt_stamp_is_later (reset, now) ? ttt_stamp_latest (reset, person->played) + 1 : now;
}

GDateTime *
ttt_people_date_new_match (TttPeople *self, const TttSetup *setup)
{
  g_autoptr (GDateTime) time = g_date_time_new_now_local ();
  gint64 now = ttt_stamp_from_time (time);
  gint64 start = MAX (find_start (self, setup->x, now), find_start (self, setup->o, now));

  return g_date_time_add (time, (start - now) * G_TIME_SPAN_MILLISECOND);
}

static gboolean
has_ended_for (TttPeople *self, const TttSetup *setup, TttPlayer *name, TttPlayer *opponent)
{
  const TttPerson *person = ttt_people_find (self, name);

  if (person == NULL)
    return FALSE;

  /* A copy of the game that had not heard of the removal may have begun it since. */
  if (ttt_people_is_removed (self, name) &&
      !ttt_stamp_is_later (ttt_stamp_from_time (setup->started), person->played))
    return TRUE;

  return started_before (setup, ttt_player_is_computer (opponent) ? person->restart.progress
                                                                  : person->restart.player);
}

gboolean
ttt_people_has_ended_match (TttPeople *self, const TttSetup *setup)
{
  return has_ended_for (self, setup, setup->x, setup->o) ||
         has_ended_for (self, setup, setup->o, setup->x);
}

gboolean
ttt_people_has_removed_match (TttPeople *self, const TttSetup *setup)
{
  TttPlayer *person = ttt_player_is_computer (setup->x) ? setup->o : setup->x;

  return ttt_player_is_computer (setup->x) != ttt_player_is_computer (setup->o) &&
         ttt_people_is_removed (self, person) && ttt_people_has_ended_match (self, setup);
}
