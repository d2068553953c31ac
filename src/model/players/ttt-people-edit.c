#include "model/players/ttt-people-edit.h"

#include "model/players/ttt-people-private.h"

struct _TttPeopleEdit
{
  GObject parent_instance;

  TttPeople *people;
  GPtrArray *before; /* a copy of a TttPerson from before each change, oldest first */
  TttPlayer *solo;   /* who was playing alone, or NULL */
  gboolean has_removed_solo;
};

G_DEFINE_FINAL_TYPE (TttPeopleEdit, ttt_people_edit, G_TYPE_OBJECT)

static void
ttt_people_edit_finalize (GObject *object)
{
  TttPeopleEdit *self = TTT_PEOPLE_EDIT (object);

  g_clear_object (&self->people);
  g_clear_object (&self->solo);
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
  self->before = g_ptr_array_new_with_free_func ((GDestroyNotify) ttt_person_free);
}

TttPeopleEdit *
ttt_people_edit_new (TttPeople *people)
{
  TttPeopleEdit *self = g_object_new (TTT_TYPE_PEOPLE_EDIT, NULL);

  self->people = g_object_ref (people);
  g_set_object (&self->solo, ttt_people_get_solo (people));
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
copy_choices (TttPerson *person, const TttPerson *model)
{
  for (TttPreference which = 0; which < TTT_N_PREFERENCES; which++)
    ttt_person_choose (person, which, model->choices[which].value);
}

/* The falls of a slip of the keyboard must not take a child down, so the higher step is made later
 * than all of them. */
static void
prefer_higher_steps (TttPeople *people, TttPlayer *one, TttPlayer *other)
{
  for (TttVariant variant = 0; variant < TTT_N_VARIANTS; variant++)
    {
      TttLadder first = ttt_people_get_ladder (people, one, variant);
      TttLadder second = ttt_people_get_ladder (people, other, variant);
      TttLadder higher = first.step > second.step ? first : second;

      if (first.step == second.step)
        continue;

      higher.stamp = ttt_stamp_after (ttt_stamp_latest (first.stamp, second.stamp));
      ttt_people_ensure (people, first.step > second.step ? one : other)
          ->progress.ladders[variant] = higher;
    }
}

static void
merge (TttPeopleEdit *self, TttPerson *person, TttPlayer *other)
{
  prefer_higher_steps (self->people, person->name, other);
  ttt_person_set_became (person, other, TTT_LINK_MERGED);
}

static void
rename_to (TttPeopleEdit *self, TttPerson *person, TttPlayer *name)
{
  gboolean is_new = !ttt_people_knows (self->people, name);
  gint64 now = ttt_people_stamp_after_everyone (self->people);
  TttPerson *successor = touch (self, name);
  TttPerson *before = g_ptr_array_index (self->before, self->before->len - 1);

  /* Undoing leaves a new name hidden and unplayed, which is nobody. */
  if (is_new)
    before->choices[TTT_PREFERENCE_HIDDEN].value = TRUE;

  if (is_new && successor->added == TTT_STAMP_NEVER && successor->played == TTT_STAMP_NEVER)
    successor->added = now;

  /* Going back to an earlier name turns its link round. */
  if (successor != person)
    ttt_person_set_became (person, name, is_new ? TTT_LINK_RENAMED : successor->link);

  copy_choices (successor, person);
  g_set_object (&successor->name, name);
  ttt_person_set_became (successor, NULL, TTT_LINK_UNKNOWN);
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

/* Gives what was earned under @person's name to the name that it became, if both are one person's.
 * Where nobody knows, both have it. */
static void
pass_progress_on (TttPeopleEdit *self, TttPerson *person)
{
  if (person->link != TTT_LINK_MERGED)
    ttt_gains_add (&ttt_people_ensure (self->people, person->became)->progress, &person->progress);
  if (person->link == TTT_LINK_RENAMED)
    ttt_gains_reset (&touch (self, person->name)->progress);
}

/* Brings to @person what they earned under the names that led to theirs. */
static void
gather_progress (TttPeopleEdit *self, TttPerson *person)
{
  GPtrArray *family = ttt_people_get_family (self->people, person->name);
  g_autoptr (GPtrArray) line = g_ptr_array_new ();

  g_ptr_array_add (line, person);
  for (guint next = 0; next < line->len; next++)
    for (guint i = 1; i < family->len; i++)
      {
        TttPerson *member = g_ptr_array_index (family, i);

        if (member->link != TTT_LINK_MERGED &&
            ttt_player_equal (member->became, ((TttPerson *) g_ptr_array_index (line, next))->name))
          g_ptr_array_add (line, member);
      }

  for (guint i = line->len - 1; i > 0; i--)
    pass_progress_on (self, g_ptr_array_index (line, i));
}

void
ttt_people_edit_separate (TttPeopleEdit *self, TttPlayer *earlier_name)
{
  GPtrArray *family = ttt_people_get_family (self->people, earlier_name);
  TttPerson *leaver;

  g_return_if_fail (
      !ttt_player_equal (ttt_people_resolve (self->people, earlier_name), earlier_name));

  leaver = touch (self, earlier_name);
  gather_progress (self, leaver);
  pass_progress_on (self, leaver);

  for (guint i = 0; i < family->len; i++)
    {
      TttPerson *member = g_ptr_array_index (family, i);

      if (leaver->link == TTT_LINK_UNKNOWN && member != leaver)
        ttt_gains_add (&leaver->progress, &member->progress);

      /* Names that led to today's by way of this one stay with the player. */
      if (member->became != NULL && ttt_player_equal (member->became, earlier_name))
        ttt_person_set_became (touch (self, member->name), leaver->became, member->link);
    }

  ttt_person_set_became (leaver, NULL, TTT_LINK_UNKNOWN);
  ttt_people_emit_renamed (self->people);
}

void
ttt_people_edit_set_animal (TttPeopleEdit *self, TttPlayer *person, TttAnimal animal)
{
  ttt_person_choose (touch_current (self, person), TTT_PREFERENCE_FACE, (int) animal);
  ttt_people_emit_edited (self->people);
}

void
ttt_people_edit_set_hat (TttPeopleEdit *self, TttPlayer *person, TttHat hat)
{
  ttt_person_choose_hat (touch_current (self, person), hat);
  ttt_people_emit_edited (self->people);
}

void
ttt_people_edit_set_hidden (TttPeopleEdit *self, TttPlayer *person, gboolean hidden)
{
  ttt_person_choose (touch_current (self, person), TTT_PREFERENCE_HIDDEN, hidden);
  ttt_people_emit_edited (self->people);
}

static void
restart (TttPerson *person)
{
  ttt_gains_reset (&person->progress);
  ttt_person_choose (person, TTT_PREFERENCE_HAT, 0);
  ttt_person_set_restart (person, ttt_stamp_after (TTT_STAMP_NEVER), person->restart.player);
}

void
ttt_people_edit_reset (TttPeopleEdit *self, TttPlayer *person)
{
  GPtrArray *family = ttt_people_get_family (self->people, person);

  for (guint i = 0; i < family->len; i++)
    restart (touch (self, ((TttPerson *) g_ptr_array_index (family, i))->name));

  ttt_people_emit_edited (self->people);
}

static void
remove_name (TttPerson *person)
{
  restart (person);
  ttt_person_set_restart (person, person->restart.progress, person->restart.progress);
  ttt_person_set_became (person, NULL, TTT_LINK_UNKNOWN);

  for (TttPreference which = 0; which < TTT_N_PREFERENCES; which++)
    if (which != TTT_PREFERENCE_FACE)
      ttt_person_choose (person, which, which == TTT_PREFERENCE_REMOVED);
}

void
ttt_people_edit_remove (TttPeopleEdit *self, TttPlayer *person)
{
  GPtrArray *family = ttt_people_get_family (self->people, person);

  self->has_removed_solo |=
      self->solo != NULL && ttt_player_equal (ttt_people_resolve (self->people, self->solo),
                                              ttt_people_resolve (self->people, person));
  for (guint i = 0; i < family->len; i++)
    remove_name (touch (self, ((TttPerson *) g_ptr_array_index (family, i))->name));

  ttt_people_emit_renamed (self->people);
}

static void
put_back (TttPeopleEdit *self, const TttPerson *old)
{
  TttPerson *person = ttt_people_ensure (self->people, old->name);

  /* What was earned since a rename comes back with the person. */
  if (old->became == NULL && person->link == TTT_LINK_RENAMED)
    {
      TttPerson *successor = ttt_people_ensure (self->people, person->became);

      ttt_gains_add (&person->progress, &successor->progress);
      if (successor->became == NULL)
        ttt_gains_reset (&successor->progress);
    }

  g_set_object (&person->name, old->name);
  ttt_person_set_became (person, old->became, old->link);
  copy_choices (person, old);
  if (old->progress.reset != person->progress.reset)
    ttt_gains_add (&person->progress, &old->progress);
  if (old->restart.progress != person->restart.progress)
    ttt_gains_withdraw_reset (&person->progress, &old->progress);
  ttt_person_set_restart (person, old->restart.progress, old->restart.player);
}

void
ttt_people_edit_undo (TttPeopleEdit *self)
{
  gboolean has_same_solo =
      self->solo != NULL && ttt_player_equal (ttt_people_resolve (self->people, self->solo),
                                              ttt_people_get_solo (self->people));

  while (self->before->len > 0)
    {
      g_autoptr (TttPerson) old = g_ptr_array_steal_index (self->before, self->before->len - 1);

      put_back (self, old);
    }

  ttt_people_emit_renamed (self->people);
  if (has_same_solo || self->has_removed_solo)
    ttt_people_set_solo (self->people, self->solo);
}
