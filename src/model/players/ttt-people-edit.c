#include "model/players/ttt-people-edit.h"

#include "model/players/ttt-people-private.h"

struct _TttPeopleEdit
{
  GObject parent_instance;

  TttPeople *people;
  GPtrArray *before; /* a copy of a TttPerson from before each change, oldest first */
};

G_DEFINE_FINAL_TYPE (TttPeopleEdit, ttt_people_edit, G_TYPE_OBJECT)

static void
ttt_people_edit_finalize (GObject *object)
{
  TttPeopleEdit *self = TTT_PEOPLE_EDIT (object);

  g_clear_object (&self->people);
  g_ptr_array_unref (self->before);

  G_OBJECT_CLASS (ttt_people_edit_parent_class)->finalize (object);
}

static void
ttt_people_edit_class_init (TttPeopleEditClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_people_edit_finalize;
}

static void
ttt_people_edit_init (TttPeopleEdit *self)
{
  self->before = ttt_persons_new ();
}

TttPeopleEdit *
ttt_people_edit_new (TttPeople *people)
{
  TttPeopleEdit *self = g_object_new (TTT_TYPE_PEOPLE_EDIT, NULL);

  self->people = g_object_ref (people);
  return self;
}

/* Returns what is kept under @name, to be changed, having noted how to put it back. */
static TttPerson *
touch (TttPeopleEdit *self, TttPlayer *name)
{
  TttPerson *person = ttt_people_ensure (self->people, name);

  g_ptr_array_add (self->before, ttt_person_copy (person));
  return person;
}

static TttPerson *
touch_current (TttPeopleEdit *self, TttPlayer *name)
{
  return touch (self, ttt_people_resolve (self->people, name));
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
prefer_higher_steps (TttPeople *people, TttPlayer *one, TttPlayer *other)
{
  for (TttVariant variant = 0; variant < TTT_N_VARIANTS; variant++)
    {
      TttLadder *first = ttt_people_find_ladder (people, one, variant);
      TttLadder *second = ttt_people_find_ladder (people, other, variant);

      if (first->step != second->step)
        (first->step > second->step ? first : second)->stamp =
            ttt_stamp_after (MAX (first->stamp, second->stamp));
    }
}

static void
merge (TttPeopleEdit *self, TttPerson *person, TttPlayer *other)
{
  prefer_higher_steps (self->people, person->name, other);
  ttt_person_set_names (person, person->name, other);
}

static void
rename_to (TttPeopleEdit *self, TttPerson *person, TttPlayer *name)
{
  gboolean is_new = !ttt_people_knows (self->people, name);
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
ttt_people_edit_rename (TttPeopleEdit *self, TttPlayer *person, TttPlayer *name)
{
  g_autoptr (TttPlayer) owner = g_object_ref (ttt_people_resolve (self->people, name));
  TttPerson *current = touch_current (self, person);

  if (ttt_people_knows (self->people, name) && !ttt_player_equal (owner, current->name))
    merge (self, current, owner);
  else
    rename_to (self, current, name);

  ttt_people_emit_renamed (self->people);
}

void
ttt_people_edit_separate (TttPeopleEdit *self, TttPlayer *earlier_name)
{
  GPtrArray *family = ttt_people_get_family (self->people, earlier_name);
  TttPlayer *current = ttt_people_resolve (self->people, earlier_name);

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

  ttt_people_emit_renamed (self->people);
}

void
ttt_people_edit_set_animal (TttPeopleEdit *self, TttPlayer *person, TttAnimal animal)
{
  TttPerson *current = touch_current (self, person);
  TttProfile profile = current->profile;

  profile.animal = animal;
  set_profile (current, profile);
  ttt_people_emit_changed (self->people);
}

void
ttt_people_edit_set_hidden (TttPeopleEdit *self, TttPlayer *person, gboolean hidden)
{
  TttPerson *current = touch_current (self, person);
  TttProfile profile = current->profile;

  profile.hidden = hidden;
  set_profile (current, profile);
  ttt_people_emit_changed (self->people);
}

void
ttt_people_edit_undo (TttPeopleEdit *self)
{
  while (self->before->len > 0)
    {
      g_autoptr (TttPerson) old = g_ptr_array_steal_index (self->before, self->before->len - 1);
      TttPerson *person = ttt_people_ensure (self->people, old->name);

      ttt_person_set_names (person, old->name, old->became);
      set_profile (person, old->profile);
    }

  ttt_people_emit_renamed (self->people);
}
