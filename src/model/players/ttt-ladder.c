#include "model/players/ttt-ladder.h"

#include <string.h>

static gboolean
has_fall (const TttLadder *self, gint64 stamp)
{
  for (int i = 0; i < TTT_MAX_FALLS; i++)
    if (self->falls[i] == stamp)
      return TRUE;

  return FALSE;
}

void
ttt_ladder_note_fall (TttLadder *self, gint64 stamp)
{
  if (stamp == TTT_STAMP_NEVER || has_fall (self, stamp))
    return;

  for (int i = 0; i < TTT_MAX_FALLS; i++)
    if (ttt_stamp_is_later (stamp, self->falls[i]))
      {
        gint64 earlier = self->falls[i];

        self->falls[i] = stamp;
        stamp = earlier;
      }
}

void
ttt_ladder_count (TttLadder *self, gint64 match, int step, TttResult result)
{
  gboolean falls = result == TTT_RESULT_LOST || (result == TTT_RESULT_DRAWN && self->draws > 0);

  if (match == self->match && match != TTT_STAMP_LONG_AGO && result != TTT_RESULT_WON)
    return;

  /* With nothing else to go by, the match says where the player stood. */
  if (self->stamp == TTT_STAMP_NEVER)
    self->step = self->highest = step;

  self->match = match;
  self->stamp = ttt_stamp_after (self->stamp);
  self->draws = result == TTT_RESULT_DRAWN && !falls;

  if (result == TTT_RESULT_WON)
    {
      self->step = CLAMP (step + 1, self->step, TTT_BUDDY_LAST_STEP);
      self->highest = MAX (self->highest, self->step);
    }
  else if (falls && self->step > TTT_BUDDY_FIRST_STEP)
    {
      self->step--;
      ttt_ladder_note_fall (self, self->stamp);
    }
}

static int
count_unseen_falls (const TttLadder *self, const TttLadder *joined)
{
  int count = 0;

  for (int i = 0; i < TTT_MAX_FALLS && joined->falls[i] != TTT_STAMP_NEVER; i++)
    count +=
        !has_fall (self, joined->falls[i]) && ttt_stamp_is_later (joined->falls[i], self->stamp);

  return count;
}

TttLadder
ttt_ladder_join (const TttLadder *versions, guint n_versions)
{
  TttLadder joined = TTT_LADDER_INIT;

  for (guint i = 0; i < n_versions; i++)
    if (ttt_stamp_is_later (versions[i].stamp, joined.stamp))
      joined = versions[i];

  for (guint i = 0; i < n_versions; i++)
    for (int fall = 0; fall < TTT_MAX_FALLS; fall++)
      ttt_ladder_note_fall (&joined, versions[i].falls[fall]);

  for (guint i = 0; i < n_versions; i++)
    {
      int step = versions[i].step - count_unseen_falls (&versions[i], &joined);

      joined.step = MAX (joined.step, step);
      joined.highest = MAX (joined.highest, versions[i].highest);
    }

  return joined;
}

gboolean
ttt_ladder_equal (const TttLadder *self, const TttLadder *other)
{
  return self->step == other->step && self->highest == other->highest &&
         self->draws == other->draws && self->match == other->match &&
         self->stamp == other->stamp && memcmp (self->falls, other->falls, sizeof self->falls) == 0;
}
