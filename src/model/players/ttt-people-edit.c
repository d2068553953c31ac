#include "model/players/ttt-people-edit.h"

#include "model/players/ttt-people-private.h"

struct _TttPlayersEdit
{
  GObject parent_instance;

  TttPlayers *players;
  GPtrArray *before; /* a copy of a TttPerson from before each change, oldest first */
};

G_DEFINE_FINAL_TYPE (TttPlayersEdit, ttt_players_edit, G_TYPE_OBJECT)

static void
ttt_players_edit_finalize (GObject *object)
{
  TttPlayersEdit *self = TTT_PLAYERS_EDIT (object);

  g_clear_object (&self->players);
  g_ptr_array_unref (self->before);

  G_OBJECT_CLASS (ttt_players_edit_parent_class)->finalize (object);
}

static void
ttt_players_edit_class_init (TttPlayersEditClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_players_edit_finalize;
}

static void
ttt_players_edit_init (TttPlayersEdit *self)
{
  self->before = ttt_persons_new ();
}

TttPlayersEdit *
ttt_players_edit_new (TttPlayers *players)
{
  TttPlayersEdit *self = g_object_new (TTT_TYPE_PLAYERS_EDIT, NULL);

  self->players = g_object_ref (players);
  return self;
}

/* Returns what is kept under @name, to be changed, having noted how to put it back. */
static TttPerson *
touch (TttPlayersEdit *self, TttPlayer *name)
{
  TttPerson *person = ttt_players_ensure (self->players, name);

  g_ptr_array_add (self->before, ttt_person_copy (person));
  return person;
}

static TttPerson *
touch_current (TttPlayersEdit *self, TttPlayer *name)
{
  return touch (self, ttt_players_resolve (self->players, name));
}

static void
set_profile (TttPerson *person, TttProfile profile)
{
  profile.stamp = ttt_stamp_after (person->profile.stamp);
  person->profile = profile;
}

/* A player's step is that of the ladder which moved last. A slip of the keyboard, played once
 * yesterday, must not take a child back to the bottom, so the higher one is made the later. */
static void
prefer_higher_steps (TttPlayers *players, TttPlayer *one, TttPlayer *other)
{
  for (TttVariant variant = 0; variant < TTT_N_VARIANTS; variant++)
    {
      TttLadder *first = ttt_players_find_ladder (players, one, variant);
      TttLadder *second = ttt_players_find_ladder (players, other, variant);

      if (first->step != second->step)
        (first->step > second->step ? first : second)->stamp =
            ttt_stamp_after (MAX (first->stamp, second->stamp));
    }
}

static void
merge (TttPlayersEdit *self, TttPerson *person, TttPlayer *other)
{
  prefer_higher_steps (self->players, person->name, other);
  ttt_person_set_names (person, person->name, other);
}

static void
rename_to (TttPlayersEdit *self, TttPerson *person, TttPlayer *name)
{
  gboolean is_new = !ttt_players_knows (self->players, name);
  TttPerson *successor = touch (self, name);

  /* Undoing leaves a new name hidden and unplayed, which is nobody. */
  if (is_new)
    ((TttPerson *) g_ptr_array_index (self->before, self->before->len - 1))->profile.hidden = TRUE;

  set_profile (successor, person->profile);
  ttt_person_set_names (successor, name, NULL);
  if (successor != person)
    ttt_person_set_names (person, person->name, name);
}

void
ttt_players_edit_rename (TttPlayersEdit *self, TttPlayer *person, TttPlayer *name)
{
  g_autoptr (TttPlayer) owner = g_object_ref (ttt_players_resolve (self->players, name));
  TttPerson *current = touch_current (self, person);

  if (ttt_players_knows (self->players, name) && !ttt_player_equal (owner, current->name))
    merge (self, current, owner);
  else
    rename_to (self, current, name);

  ttt_players_emit_renamed (self->players);
}

void
ttt_players_edit_separate (TttPlayersEdit *self, TttPlayer *earlier_name)
{
  GPtrArray *family = ttt_players_get_family (self->players, earlier_name);
  TttPlayer *current = ttt_players_resolve (self->players, earlier_name);

  g_return_if_fail (!ttt_player_equal (current, earlier_name));

  /* Names that led to today's by way of this one stay with the player. */
  for (guint i = 1; i < family->len; i++)
    {
      TttPerson *member = g_ptr_array_index (family, i);

      if (ttt_player_equal (member->name, earlier_name))
        ttt_person_set_names (touch (self, member->name), member->name, NULL);
      else if (ttt_player_equal (member->became, earlier_name))
        ttt_person_set_names (touch (self, member->name), member->name, current);
    }

  ttt_players_emit_renamed (self->players);
}

void
ttt_players_edit_set_animal (TttPlayersEdit *self, TttPlayer *person, TttAnimal animal)
{
  TttPerson *current = touch_current (self, person);
  TttProfile profile = current->profile;

  profile.animal = animal;
  set_profile (current, profile);
  ttt_players_emit_changed (self->players);
}

void
ttt_players_edit_set_hidden (TttPlayersEdit *self, TttPlayer *person, gboolean hidden)
{
  TttPerson *current = touch_current (self, person);
  TttProfile profile = current->profile;

  profile.hidden = hidden;
  set_profile (current, profile);
  ttt_players_emit_changed (self->players);
}

void
ttt_players_edit_undo (TttPlayersEdit *self)
{
  while (self->before->len > 0)
    {
      g_autoptr (TttPerson) old = g_ptr_array_steal_index (self->before, self->before->len - 1);
      TttPerson *person = ttt_players_ensure (self->players, old->name);

      ttt_person_set_names (person, old->name, old->became);
      set_profile (person, old->profile);
    }

  ttt_players_emit_renamed (self->players);
}
