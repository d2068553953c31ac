/* The part of TttPeople that makes players of strangers, and notes who played when. */

#include "model/players/ttt-people-private.h"

static void
bring_back (TttPeople *self, TttPlayer *name)
{
  if (ttt_people_get_hidden (self, name))
    ttt_person_choose (ttt_people_ensure_current (self, name), TTT_PREFERENCE_HIDDEN, FALSE);
  if (ttt_people_is_removed (self, ttt_people_resolve (self, name)))
    ttt_person_choose (ttt_people_ensure_current (self, name), TTT_PREFERENCE_REMOVED, FALSE);
}

/* Returns whether that was news. */
static gboolean
meet_side (TttPeople *self, const TttSetup *setup, TttSide side, gint64 time)
{
  TttPlayer *name = side == TTT_SIDE_X ? setup->x : setup->o;
  TttPlayer *opponent = side == TTT_SIDE_X ? setup->o : setup->x;
  gboolean is_stranger;
  TttPerson *person;
  int *face;

  if (ttt_player_is_computer (name))
    return FALSE;

  is_stranger = !ttt_people_knows (self, name);
  person = ttt_people_ensure (self, name);
  if (!ttt_stamp_is_later (time, person->played) ||
      (ttt_people_is_removed (self, name) && !ttt_stamp_is_later (time, person->restart.player)))
    return FALSE;

  if (is_stranger)
    bring_back (self, name);
  face = &person->choices[TTT_PREFERENCE_FACE].value;
  /* Two who play each other are told apart by their faces. */
  if (is_stranger && ttt_people_knows (self, opponent) &&
      (int) ttt_people_get_animal (self, opponent) == *face)
    *face = (*face + 1) % TTT_N_ANIMALS;

  person->played = time;
  return TRUE;
}

void
ttt_people_meet (TttPeople *self, TttMatch *match)
{
  gint64 now = ttt_stamp_latest (ttt_people_stamp_after_everyone (self),
                                 ttt_stamp_from_time (ttt_match_get_setup (match)->started));

  for (TttSide side = TTT_SIDE_X; side <= TTT_SIDE_O; side++)
    {
      meet_side (self, ttt_match_get_setup (match), side, now);
      bring_back (self, ttt_match_get_player (match, side));
    }

  ttt_people_emit_edited (self);
}

void
ttt_people_meet_all (TttPeople *self, GPtrArray *setups)
{
  gboolean is_news = FALSE;

  for (guint i = 0; i < setups->len; i++)
    {
      const TttSetup *setup = g_ptr_array_index (setups, i);
      gint64 time = ttt_stamp_from_time (setup->started);

      is_news |= meet_side (self, setup, TTT_SIDE_X, time);
      is_news |= meet_side (self, setup, TTT_SIDE_O, time);
    }

  if (is_news)
    ttt_people_emit_edited (self);
}

void
ttt_people_meet_again (TttPeople *self, TttMatch *match)
{
  g_autoptr (GPtrArray) setups = g_ptr_array_new ();
  const TttSetup *setup = ttt_match_get_setup (match);

  /* Player 1 stands in on the board for the last to be removed, and may be that very player. */
  if (!ttt_match_has_person_moved (match) &&
      (ttt_people_is_removed (self, setup->x) || ttt_people_is_removed (self, setup->o)))
    return;

  g_ptr_array_add (setups, (gpointer) setup);
  ttt_people_meet_all (self, setups);
}

void
ttt_people_add (TttPeople *self, TttPlayer *person, TttAnimal animal)
{
  gboolean is_new = ttt_people_get_family (self, person)->len == 0;
  TttPerson *added;

  g_return_if_fail (!ttt_people_knows (self, person));

  added = ttt_people_ensure (self, person);
  /* The first face and opponent are only offered, so they are defaults. */
  if (is_new)
    {
      added->choices[TTT_PREFERENCE_FACE].value = (int) animal;
      added->choices[TTT_PREFERENCE_OPPONENT].value = (int) TTT_FIRST_SOLO_SETUP.level + 1;
    }
  ttt_person_choose (added, TTT_PREFERENCE_FACE, (int) animal);
  bring_back (self, person);
  added->played = ttt_people_stamp_after_everyone (self);
  if (is_new)
    added->added = added->played;
  ttt_people_emit_edited (self);
}
