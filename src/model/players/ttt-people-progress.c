/* The part of TttPeople that keeps progress. It is written under the name that was given, and
 * read from all the names that the player has had. */

#include "model/players/ttt-people-private.h"

TttLadder *
ttt_people_find_ladder (TttPeople *self, TttPlayer *name, TttVariant variant)
{
  GPtrArray *family = ttt_people_get_family (self, name);
  TttLadder *latest = NULL;

  for (guint i = 0; i < family->len; i++)
    {
      TttPerson *member = g_ptr_array_index (family, i);

      if (latest == NULL || member->ladders[variant].stamp > latest->stamp)
        latest = &member->ladders[variant];
    }

  return latest;
}

int
ttt_people_get_step (TttPeople *self, TttPlayer *person, TttVariant variant)
{
  TttLadder *ladder = ttt_people_find_ladder (self, person, variant);

  return ladder != NULL ? ladder->step : 1;
}

int
ttt_people_get_highest_step (TttPeople *self, TttPlayer *person, TttVariant variant)
{
  GPtrArray *family = ttt_people_get_family (self, person);
  int highest = 1;

  for (guint i = 0; i < family->len; i++)
    {
      TttPerson *member = g_ptr_array_index (family, i);

      highest = MAX (highest, member->ladders[variant].highest);
    }

  return highest;
}

static gint64
get_start (TttMatch *match)
{
  GDateTime *started = ttt_match_get_setup (match)->started;

  if (started == NULL)
    return 0;

  return MAX (0,
              g_date_time_to_unix (started) * 1000 + g_date_time_get_microsecond (started) / 1000);
}

int
ttt_people_count_buddy_match (TttPeople *self, TttMatch *match, int step)
{
  TttSide buddy = ttt_match_get_computer_side (match);
  TttSide winner = ttt_position_get_winner (ttt_match_get_position (match));
  TttVariant variant = ttt_match_get_setup (match)->variant;
  TttLadder ladder = { .match = get_start (match) };
  const TttLadder *before;
  TttPerson *person;
  int climb;

  g_return_val_if_fail (buddy != TTT_SIDE_NONE && ttt_match_is_over (match), step);

  person = ttt_people_ensure (self, ttt_match_get_player (match, ttt_side_other (buddy)));
  before = ttt_people_find_ladder (self, person->name, variant);

  ladder.draws_before = ladder.match == before->match ? before->draws_before : before->draws;
  if (winner == TTT_SIDE_NONE)
    climb = -ladder.draws_before;
  else
    climb = winner == buddy ? -1 : 1;

  ladder.draws = climb == 0;
  ladder.step = CLAMP (step + climb, 1, TTT_BUDDY_LAST_STEP);
  ladder.highest = MAX (person->ladders[variant].highest, MAX (step, ladder.step));
  ladder.stamp = ttt_stamp_after (before->stamp);

  person->ladders[variant] = ladder;
  ttt_people_emit_changed (self);
  return ladder.step;
}

int
ttt_people_get_stars (TttPeople *self, TttPlayer *person, const char *lesson)
{
  GPtrArray *family = ttt_people_get_family (self, person);
  int best = 0;

  for (guint i = 0; i < family->len; i++)
    {
      TttPerson *member = g_ptr_array_index (family, i);

      best = MAX (best, ttt_bests_get (member->stars, lesson));
    }

  return best;
}

void
ttt_people_award_stars (TttPeople *self, TttPlayer *person, const char *lesson, int stars)
{
  g_return_if_fail (stars >= 0 && stars <= TTT_MAX_STARS);

  ttt_bests_raise (&ttt_people_ensure (self, person)->stars, lesson, stars);
  ttt_people_emit_changed (self);
}

gboolean
ttt_people_is_puzzle_due (TttPeople *self, TttPlayer *person, const char *puzzle, int today)
{
  GPtrArray *family = ttt_people_get_family (self, person);

  for (guint i = 0; i < family->len; i++)
    {
      TttPerson *member = g_ptr_array_index (family, i);

      if (ttt_bests_get (member->puzzles, puzzle) >= today)
        return FALSE;
    }

  return TRUE;
}

void
ttt_people_note_puzzle (TttPeople *self,
                        TttPlayer *person,
                        const char *puzzle,
                        gboolean found,
                        int today)
{
  g_return_if_fail (today > 0 && today < TTT_PUZZLE_FOUND);

  ttt_bests_raise (&ttt_people_ensure (self, person)->puzzles, puzzle,
                   found ? TTT_PUZZLE_FOUND : today);
  ttt_people_emit_changed (self);
}
