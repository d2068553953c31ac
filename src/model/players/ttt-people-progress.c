/* The part of TttPeople that keeps progress. It is written under today's name, and read from all
 * the names that the player has had. */

#include "model/players/ttt-people-private.h"

static TttGains *
get_progress (GPtrArray *family, guint index)
{
  return &((TttPerson *) g_ptr_array_index (family, index))->progress;
}

gboolean
ttt_people_has_progress (TttPeople *self, TttPlayer *person)
{
  GPtrArray *family = ttt_people_get_family (self, person);

  for (TttVariant variant = 0; variant < TTT_N_VARIANTS; variant++)
    if (ttt_people_get_highest_step (self, person, variant) > TTT_BUDDY_FIRST_STEP)
      return TRUE;

  for (guint i = 0; i < family->len; i++)
    if (get_progress (family, i)->bests[TTT_BEST_STARS] != NULL ||
        get_progress (family, i)->album.earned != 0)
      return TRUE;

  return FALSE;
}

void
ttt_people_copy_progress (TttPeople *self, TttPlayer *model, TttPlayer *person)
{
  GPtrArray *family = ttt_people_get_family (self, model);
  TttGains *progress = &ttt_people_ensure_current (self, person)->progress;
  TttAnimal animal = ttt_people_get_animal (self, person);

  for (guint i = 0; i < family->len; i++)
    ttt_gains_add (progress, get_progress (family, i));

  if (animal == ttt_people_get_animal (self, model))
    ttt_person_choose (ttt_people_ensure_current (self, model), TTT_PREFERENCE_FACE,
                       (int) ttt_people_suggest_animal (self, (int) animal));

  ttt_people_emit_edited (self);
}

TttLadder
ttt_people_get_ladder (TttPeople *self, TttPlayer *name, TttVariant variant)
{
  GPtrArray *family = ttt_people_get_family (self, name);
  g_autofree TttLadder *versions = g_new (TttLadder, family->len);

  for (guint i = 0; i < family->len; i++)
    versions[i] = get_progress (family, i)->ladders[variant];

  return ttt_ladder_join (versions, family->len);
}

int
ttt_people_get_step (TttPeople *self, TttPlayer *person, TttVariant variant)
{
  return ttt_people_get_ladder (self, person, variant).step;
}

int
ttt_people_get_highest_step (TttPeople *self, TttPlayer *person, TttVariant variant)
{
  return ttt_people_get_ladder (self, person, variant).highest;
}

static TttPlayer *
get_person (TttMatch *match)
{
  return ttt_match_get_player (match, ttt_side_other (ttt_match_get_computer_side (match)));
}

static TttResult
get_result (TttMatch *match)
{
  if (ttt_match_is_won_by_person (match))
    return TTT_RESULT_WON;

  return ttt_match_is_over (match) && ttt_match_get_winner (match) == TTT_SIDE_NONE
             ? TTT_RESULT_DRAWN
             : TTT_RESULT_LOST;
}

int
ttt_people_count_buddy_match (TttPeople *self, TttMatch *match, int step)
{
  const TttSetup *setup = ttt_match_get_setup (match);
  TttLadder ladder;

  g_return_val_if_fail (ttt_match_get_computer_side (match) != TTT_SIDE_NONE, step);

  ladder = ttt_people_get_ladder (self, get_person (match), setup->variant);
  if (!ttt_people_counts_match (self, get_person (match), setup))
    return ladder.step;

  /* A copy of the game that had not heard of a reset may have begun it at the old step. */
  if (ttt_people_ensure_current (self, get_person (match))->restart.progress != TTT_STAMP_NEVER)
    step = MIN (step, ladder.highest);

  ttt_ladder_count (&ladder, ttt_stamp_from_time (setup->started), step, get_result (match));
  ttt_people_ensure_current (self, get_person (match))->progress.ladders[setup->variant] = ladder;

  ttt_people_emit_edited (self);
  return ladder.step;
}

gboolean
ttt_people_missed_buddy_match (TttPeople *self, TttMatch *match)
{
  const TttSetup *setup = ttt_match_get_setup (match);

  return ttt_stamp_is_later (
      ttt_stamp_from_time (setup->started),
      ttt_people_get_ladder (self, get_person (match), setup->variant).match);
}

static int
get_best (TttPeople *self, TttPlayer *person, TttBest best, const char *id)
{
  GPtrArray *family = ttt_people_get_family (self, person);
  int found = 0;

  for (guint i = 0; i < family->len; i++)
    {
      int number = ttt_gains_get_best (get_progress (family, i), best, id);

      if (ttt_best_kinds[best].is_better (number, found))
        found = number;
    }

  return found;
}

static void
improve (TttPeople *self, TttPlayer *person, TttBest best, const char *id, int number)
{
  g_return_if_fail (number >= 0 && number <= ttt_best_kinds[best].max);

  ttt_gains_improve (&ttt_people_ensure_current (self, person)->progress, best, id, number);
  ttt_people_emit_edited (self);
}

int
ttt_people_get_stars (TttPeople *self, TttPlayer *person, const char *lesson)
{
  return get_best (self, person, TTT_BEST_STARS, lesson);
}

void
ttt_people_award_stars (TttPeople *self, TttPlayer *person, const char *lesson, int stars)
{
  improve (self, person, TTT_BEST_STARS, lesson, stars);
}

gboolean
ttt_people_is_puzzle_due (TttPeople *self, TttPlayer *person, const char *puzzle, int today)
{
  int day = get_best (self, person, TTT_BEST_PUZZLES, puzzle);

  /* Tomorrow may be another time zone's today. Any later day came from a wrong clock. */
  return day != TTT_PUZZLE_FOUND && day != today && day != today + 1;
}

void
ttt_people_note_puzzle (TttPeople *self,
                        TttPlayer *person,
                        const char *puzzle,
                        gboolean found,
                        int today)
{
  improve (self, person, TTT_BEST_PUZZLES, puzzle, found ? TTT_PUZZLE_FOUND : today);
}
