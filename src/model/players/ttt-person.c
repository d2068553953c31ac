#include "model/players/ttt-person.h"

#include "model/ttt-keywords.h"

const char *const ttt_animal_keywords[] = {
  "fox", "frog", "panda", "cat", "owl", "bear", "pig", "penguin", NULL,
};
const char *const ttt_link_keywords[] = { "", "renamed", "merged", NULL };

static const char *const hat_keywords[] = { "", "none", "party", "cap", "wizard", "crown", NULL };
static const char *const opponent_keywords[] = { "", "easy", "medium", "hard", "buddy", NULL };
static const char *const board_keywords[] = { "", "classic", "five", "ultimate", NULL };
static const char *const starter_keywords[] = { "", "coin", "turns", "person", NULL };

G_STATIC_ASSERT (G_N_ELEMENTS (board_keywords) == TTT_N_VARIANTS + 2);

const TttPreferenceKind ttt_preference_kinds[TTT_N_PREFERENCES] = {
  [TTT_PREFERENCE_FACE] = { "face", ttt_animal_keywords },
  [TTT_PREFERENCE_HELPER] = { "helper", NULL },
  [TTT_PREFERENCE_HIDDEN] = { "hidden", NULL },
  [TTT_PREFERENCE_REMOVED] = { "removed", NULL },
  [TTT_PREFERENCE_HAT] = { "hat", hat_keywords },
  [TTT_PREFERENCE_OPPONENT] = { "opponent", opponent_keywords },
  [TTT_PREFERENCE_BOARD] = { "board", board_keywords },
  [TTT_PREFERENCE_MARK] = { "mark", ttt_side_keywords },
  [TTT_PREFERENCE_STARTER] = { "starter", starter_keywords },
};

TttPerson *
ttt_person_new (TttPlayer *name)
{
  TttPerson *self = g_new0 (TttPerson, 1);

  self->name = g_object_ref (name);
  self->choices[TTT_PREFERENCE_FACE].value = (int) ttt_animal_for_name (name);
  ttt_gains_init (&self->progress, ttt_stamp_after (TTT_STAMP_NEVER));
  return self;
}

TttPerson *
ttt_person_copy (const TttPerson *self)
{
  TttPerson *copy = g_memdup2 (self, sizeof *self);

  g_object_ref (copy->name);
  if (copy->became != NULL)
    g_object_ref (copy->became);

  ttt_gains_init_copy (&copy->progress, &self->progress);
  return copy;
}

void
ttt_person_free (TttPerson *self)
{
  g_clear_object (&self->name);
  g_clear_object (&self->became);
  ttt_gains_clear (&self->progress);
  g_free (self);
}

static gboolean
has_undone_reset_of (const TttPerson *self, const TttPerson *other)
{
  return ttt_stamp_is_later (self->restart.stamp, other->restart.stamp) &&
         ttt_stamp_is_later (other->restart.progress, self->restart.progress);
}

static gboolean
join_progress (TttPerson *self, const TttPerson *other)
{
  TttGains theirs = other->progress;

  if (has_undone_reset_of (self, other))
    ttt_gains_withdraw_reset (&theirs, &self->progress);
  else if (has_undone_reset_of (other, self))
    ttt_gains_withdraw_reset (&self->progress, &theirs);

  return ttt_gains_join (&self->progress, &theirs);
}

gboolean
ttt_person_join (TttPerson *self, const TttPerson *other, gboolean other_is_stored)
{
  gboolean is_news = join_progress (self, other);

  if (ttt_stamp_is_later (other->name_stamp, self->name_stamp) ||
      (other_is_stored && self->name_stamp == TTT_STAMP_NEVER && self->became == NULL &&
       other->became != NULL))
    {
      g_set_object (&self->name, other->name);
      g_set_object (&self->became, other->became);
      self->link = other->link;
      self->name_stamp = other->name_stamp;
      is_news = TRUE;
    }

  if (ttt_stamp_is_later (other->played, self->played))
    {
      self->played = other->played;
      is_news = TRUE;
    }

  if (other->added < self->added)
    {
      self->added = other->added;
      is_news = TRUE;
    }

  if (ttt_stamp_is_later (other->restart.stamp, self->restart.stamp))
    {
      self->restart = other->restart;
      is_news = TRUE;
    }

  for (int i = 0; i < TTT_N_PREFERENCES; i++)
    {
      TttChosen *ours = &self->choices[i];
      TttChosen theirs = other->choices[i];

      if (ttt_stamp_is_later (theirs.stamp, ours->stamp) ||
          (other_is_stored && theirs.stamp == ours->stamp && theirs.value != ours->value))
        {
          *ours = theirs;
          is_news = TRUE;
        }
    }

  return is_news;
}

void
ttt_person_set_became (TttPerson *self, TttPlayer *became, TttLink link)
{
  g_set_object (&self->became, became);
  self->link = became != NULL ? link : TTT_LINK_UNKNOWN;
  self->name_stamp = ttt_stamp_after (self->name_stamp);
}

void
ttt_person_set_restart (TttPerson *self, gint64 progress, gint64 player)
{
  if (progress != self->restart.progress || player != self->restart.player)
    self->restart = (TttRestart){ progress, player, ttt_stamp_after (self->restart.stamp) };
}

gboolean
ttt_person_choose (TttPerson *self, TttPreference which, int value)
{
  TttChosen *chosen = &self->choices[which];

  if (chosen->value == value)
    return FALSE;

  *chosen = (TttChosen){ value, ttt_stamp_after (chosen->stamp) };
  return TRUE;
}

gboolean
ttt_person_choose_hat (TttPerson *self, TttHat hat)
{
  return ttt_person_choose (self, TTT_PREFERENCE_HAT, (int) hat + 1);
}

TttHat
ttt_person_get_hat (const TttPerson *self, TttHat newest)
{
  int chosen = self->choices[TTT_PREFERENCE_HAT].value;

  return chosen > 0 ? MIN ((TttHat) (chosen - 1), newest) : newest;
}

TttAnimal
ttt_animal_for_name (TttPlayer *name)
{
  /* The start is chosen so that Player 1 is the fox, and Player 2 the frog. */
  guint hash = 21;

  for (const char *p = ttt_player_get_key (name); *p != '\0'; p++)
    hash = (hash * 155 + (guchar) *p) % 65521;

  return hash % TTT_N_ANIMALS;
}
