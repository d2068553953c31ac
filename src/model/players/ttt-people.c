#include "model/players/ttt-name.h"
#include "model/players/ttt-people-private.h"

typedef struct
{
  TttPerson *person;
  GPtrArray *family; /* shared by all the names of one player */
  char *simple_name; /* worked out when first needed */
} Entry;

struct _TttPeople
{
  GObject parent_instance;

  GHashTable *entries; /* by the key of the name */
  GPtrArray *nobody;   /* a stranger's family */
  TttPlayer *solo;
  gint64 solo_stamp;
};

G_DEFINE_FINAL_TYPE (TttPeople, ttt_people, G_TYPE_OBJECT)

enum
{
  CHANGED,
  EDITED,
  RENAMED,
  WANTED,
  N_SIGNALS
};

enum
{
  PROP_SOLO = 1,
  N_PROPS
};

static guint signals[N_SIGNALS];
static GParamSpec *props[N_PROPS];

static void
entry_free (Entry *entry)
{
  ttt_person_free (entry->person);
  g_clear_pointer (&entry->family, g_ptr_array_unref);
  g_free (entry->simple_name);
  g_free (entry);
}

static Entry *
find_entry (TttPeople *self, TttPlayer *name)
{
  return name != NULL ? g_hash_table_lookup (self->entries, ttt_player_get_key (name)) : NULL;
}

/* Takes @person. */
static Entry *
add_entry (TttPeople *self, TttPerson *person)
{
  Entry *entry = g_new0 (Entry, 1);

  entry->person = person;
  g_hash_table_insert (self->entries, g_strdup (ttt_player_get_key (person->name)), entry);
  return entry;
}

/* Follows the names that @entry became, up to today's, and makes one family of all on the way. */
static void
find_family (TttPeople *self, Entry *entry)
{
  g_autoptr (GHashTable) path = g_hash_table_new (NULL, NULL);
  GHashTableIter iter;
  Entry *member;

  /* Two copies of the game can each rename a name to the other, so the way may be a loop. */
  while (entry->family == NULL && g_hash_table_add (path, entry))
    {
      Entry *next = find_entry (self, entry->person->became);

      if (next != NULL)
        entry = next;
    }

  if (entry->family == NULL)
    {
      entry->family = g_ptr_array_new ();
      g_ptr_array_add (entry->family, entry->person);
      if (entry->person->became != NULL)
        ttt_person_set_became (entry->person, NULL, TTT_LINK_UNKNOWN);
    }

  g_hash_table_remove (path, entry);
  g_hash_table_iter_init (&iter, path);
  while (g_hash_table_iter_next (&iter, (gpointer *) &member, NULL))
    {
      member->family = g_ptr_array_ref (entry->family);
      g_ptr_array_add (member->family, member->person);
    }
}

static void
find_families (TttPeople *self)
{
  g_autoptr (GList) entries = g_hash_table_get_values (self->entries);

  for (GList *link = entries; link != NULL; link = link->next)
    g_clear_pointer (&((Entry *) link->data)->family, g_ptr_array_unref);
  for (GList *link = entries; link != NULL; link = link->next)
    find_family (self, link->data);
}

static void
ttt_people_finalize (GObject *object)
{
  TttPeople *self = TTT_PEOPLE (object);

  g_hash_table_unref (self->entries);
  g_ptr_array_unref (self->nobody);
  g_clear_object (&self->solo);

  G_OBJECT_CLASS (ttt_people_parent_class)->finalize (object);
}

static void
ttt_people_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, ttt_people_get_solo (TTT_PEOPLE (object)));
}

static void
ttt_people_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  ttt_people_set_solo (TTT_PEOPLE (object), g_value_get_object (value));
}

static void
ttt_people_class_init (TttPeopleClass *klass)
{
  static const char *const names[N_SIGNALS] = { "changed", "edited", "renamed", "wanted" };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ttt_people_get_property;
  object_class->set_property = ttt_people_set_property;
  object_class->finalize = ttt_people_finalize;

  props[PROP_SOLO] =
      g_param_spec_object ("solo", NULL, NULL, TTT_TYPE_PLAYER,
                           G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);

  for (int i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], TTT_TYPE_PEOPLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
ttt_people_init (TttPeople *self)
{
  self->entries =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) entry_free);
  self->nobody = g_ptr_array_new ();
}

TttPeople *
ttt_people_new (void)
{
  return g_object_new (TTT_TYPE_PEOPLE, NULL);
}

/* After any change of names. */
static void
follow_names (TttPeople *self)
{
  g_autoptr (TttPlayer) solo = NULL;
  g_autoptr (TttPlayer) successor = NULL;

  find_families (self);
  if (g_set_object (&solo, self->solo))
    successor = ttt_people_dup_stand_in (self);

  if (successor != NULL && g_set_object (&self->solo, successor))
    {
      /* Later than the name that it replaces, but no new choice. */
      self->solo_stamp += !ttt_player_equal (solo, self->solo);
      g_object_notify_by_pspec (G_OBJECT (self), props[PROP_SOLO]);
    }

  g_signal_emit (self, signals[RENAMED], 0);
}

void
ttt_people_join (TttPeople *self, const TttRoster *stored)
{
  gboolean is_news = ttt_stamp_is_later (stored->solo_stamp, self->solo_stamp);

  g_object_freeze_notify (G_OBJECT (self));
  if (is_news)
    {
      g_set_object (&self->solo, stored->solo);
      self->solo_stamp = stored->solo_stamp;
      g_object_notify_by_pspec (G_OBJECT (self), props[PROP_SOLO]);
    }

  for (guint i = 0; i < stored->persons->len; i++)
    {
      const TttPerson *person = g_ptr_array_index (stored->persons, i);
      Entry *entry = find_entry (self, person->name);

      if (entry == NULL)
        add_entry (self, ttt_person_copy (person));
      is_news |= entry == NULL || ttt_person_join (entry->person, person, TRUE);
    }

  if (is_news)
    follow_names (self);
  g_object_thaw_notify (G_OBJECT (self));
  if (is_news)
    g_signal_emit (self, signals[CHANGED], 0);
}

TttRoster *
ttt_people_copy_roster (TttPeople *self)
{
  TttRoster *roster = ttt_roster_new ();
  GHashTableIter iter;
  Entry *entry;

  g_set_object (&roster->solo, self->solo);
  roster->solo_stamp = self->solo_stamp;
  g_hash_table_iter_init (&iter, self->entries);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &entry))
    g_ptr_array_add (roster->persons, ttt_person_copy (entry->person));

  return roster;
}

GPtrArray *
ttt_people_get_family (TttPeople *self, TttPlayer *name)
{
  Entry *entry = find_entry (self, name);

  return entry != NULL ? entry->family : self->nobody;
}

GPtrArray *
ttt_people_get_current (TttPeople *self)
{
  GPtrArray *persons = g_ptr_array_new ();
  GHashTableIter iter;
  Entry *entry;

  g_hash_table_iter_init (&iter, self->entries);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &entry))
    if (entry->person->became == NULL)
      g_ptr_array_add (persons, entry->person);

  return persons;
}

TttPerson *
ttt_people_find (TttPeople *self, TttPlayer *name)
{
  Entry *entry = find_entry (self, name);

  return entry != NULL ? entry->person : NULL;
}

/* Player 1 is not to be mistaken for the child who has chosen the fox. */
static TttAnimal
find_first_animal (TttPeople *self, TttPlayer *stranger)
{
  TttAnimal animal = ttt_animal_for_name (stranger);

  if (ttt_player_is_unnamed (stranger) && ttt_people_count_animal (self, animal) > 0)
    return ttt_people_suggest_animal (self, (int) animal);

  return animal;
}

TttPerson *
ttt_people_ensure (TttPeople *self, TttPlayer *name)
{
  Entry *entry = find_entry (self, name);

  g_assert (!ttt_player_is_computer (name));

  if (entry == NULL)
    {
      TttPerson *person = ttt_person_new (name);

      person->choices[TTT_PREFERENCE_FACE].value = (int) find_first_animal (self, name);
      entry = add_entry (self, person);
      find_family (self, entry);
    }

  return entry->person;
}

TttPerson *
ttt_people_ensure_current (TttPeople *self, TttPlayer *name)
{
  return ttt_people_ensure (self, ttt_people_resolve (self, name));
}

void
ttt_people_emit_edited (TttPeople *self)
{
  g_signal_emit (self, signals[EDITED], 0);
  g_signal_emit (self, signals[CHANGED], 0);
}

void
ttt_people_emit_renamed (TttPeople *self)
{
  follow_names (self);
  ttt_people_emit_edited (self);
}

void
ttt_people_want_everyone (TttPeople *self)
{
  g_signal_emit (self, signals[WANTED], 0);
}

/* Who is who */

/* What is kept under today's name, or NULL. */
static TttPerson *
find_current (TttPeople *self, TttPlayer *name)
{
  Entry *entry = find_entry (self, name);

  return entry != NULL ? g_ptr_array_index (entry->family, 0) : NULL;
}

TttPlayer *
ttt_people_resolve (TttPeople *self, TttPlayer *player)
{
  TttPerson *current = find_current (self, player);

  return current != NULL ? current->name : player;
}

TttMatch *
ttt_people_resolve_match (TttPeople *self, TttMatch *match)
{
  TttSetup setup = *ttt_match_get_setup (match);

  setup.x = ttt_people_resolve (self, setup.x);
  setup.o = ttt_people_resolve (self, setup.o);
  if (ttt_player_equal (setup.x, setup.o))
    return ttt_match_copy (match);

  return ttt_match_branch (match, &setup, ttt_match_get_n_moves (match));
}

/* No name is ever dropped, or another copy of the game would put it back. One that was given by a
 * rename, which was then undone, stays behind as hidden and unplayed: that is nobody, as is
 * one who was removed. */
gboolean
ttt_people_knows (TttPeople *self, TttPlayer *person)
{
  TttPerson *current = find_current (self, person);

  return current != NULL && !current->choices[TTT_PREFERENCE_REMOVED].value &&
         (!current->choices[TTT_PREFERENCE_HIDDEN].value ||
          ttt_people_get_last_played (self, person) > 0);
}

TttPlayer *
ttt_people_recognise (TttPeople *self, TttPlayer *typed)
{
  g_autofree char *simple_name = ttt_name_simplify (ttt_player_get_name (typed));
  GHashTableIter iter;
  Entry *entry;

  if (ttt_people_knows (self, typed))
    return ttt_people_resolve (self, typed);

  g_hash_table_iter_init (&iter, self->entries);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &entry))
    {
      TttPlayer *name = entry->person->name;

      if (entry->simple_name == NULL)
        entry->simple_name = ttt_name_simplify (ttt_player_get_name (name));
      if (g_str_equal (entry->simple_name, simple_name) && ttt_people_knows (self, name))
        return ttt_people_resolve (self, name);
    }

  return NULL;
}

gboolean
ttt_people_is_earlier_name (TttPeople *self, TttPlayer *typed)
{
  TttPlayer *owner = ttt_people_recognise (self, typed);

  return owner != NULL && !ttt_name_looks_like (owner, typed);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate (ttt_player_get_name (*(TttPlayer **) a),
                         ttt_player_get_name (*(TttPlayer **) b));
}

GPtrArray *
ttt_people_get_earlier_names (TttPeople *self, TttPlayer *person)
{
  GPtrArray *family = ttt_people_get_family (self, person);
  GPtrArray *names = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 1; i < family->len; i++)
    g_ptr_array_add (names, g_object_ref (((TttPerson *) g_ptr_array_index (family, i))->name));

  g_ptr_array_sort (names, compare_names);
  return names;
}

static gboolean
is_listed (const TttPerson *person)
{
  return person->became == NULL && !person->choices[TTT_PREFERENCE_HIDDEN].value &&
         !person->choices[TTT_PREFERENCE_REMOVED].value;
}

TttPlayer *
ttt_people_get_solo (TttPeople *self)
{
  return self->solo;
}

void
ttt_people_set_solo (TttPeople *self, TttPlayer *person)
{
  g_return_if_fail (person == NULL || !ttt_player_is_computer (person));

  if (person == NULL ||
      (self->solo != NULL && ttt_player_equal (self->solo, ttt_people_resolve (self, person))))
    return;

  g_set_object (&self->solo, ttt_people_resolve (self, person));
  self->solo_stamp = ttt_stamp_after (self->solo_stamp);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_SOLO]);
  ttt_people_emit_edited (self);
}

gint64
ttt_people_stamp_after_everyone (TttPeople *self)
{
  gint64 latest = TTT_STAMP_NEVER;
  GHashTableIter iter;
  Entry *entry;

  g_hash_table_iter_init (&iter, self->entries);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &entry))
    latest =
        ttt_stamp_latest (latest, ttt_stamp_latest (entry->person->played, entry->person->added));

  return ttt_stamp_after (latest);
}

/* What a person has chosen */

TttAnimal
ttt_people_get_animal (TttPeople *self, TttPlayer *person)
{
  TttPerson *current = find_current (self, person);

  return current != NULL ? (TttAnimal) current->choices[TTT_PREFERENCE_FACE].value
                         : find_first_animal (self, person);
}

TttAnimal
ttt_people_get_stranger_animal (TttPeople *self, TttPlayer *stranger, TttPlayer *rival)
{
  TttAnimal animal = ttt_animal_for_name (stranger);

  if (ttt_player_is_computer (rival) || ttt_people_get_animal (self, rival) != animal)
    return animal;

  /* Of two strangers, only one gives way. */
  if (!ttt_people_knows (self, rival) &&
      g_strcmp0 (ttt_player_get_key (stranger), ttt_player_get_key (rival)) < 0)
    return animal;

  return (animal + 1) % TTT_N_ANIMALS;
}

int
ttt_people_count_animal (TttPeople *self, TttAnimal animal)
{
  int count = 0;
  GHashTableIter iter;
  Entry *entry;

  g_hash_table_iter_init (&iter, self->entries);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &entry))
    count += is_listed (entry->person) &&
             entry->person->choices[TTT_PREFERENCE_FACE].value == (int) animal;

  return count;
}

TttAnimal
ttt_people_suggest_animal (TttPeople *self, int taken)
{
  int rarest = taken == 0 ? 1 : 0;

  for (int animal = 0; animal < TTT_N_ANIMALS; animal++)
    if (animal != taken &&
        ttt_people_count_animal (self, animal) < ttt_people_count_animal (self, rarest))
      rarest = animal;

  return rarest;
}

gboolean
ttt_people_get_helper (TttPeople *self, TttPlayer *player)
{
  TttPerson *current = find_current (self, player);

  return current != NULL && current->choices[TTT_PREFERENCE_HELPER].value;
}

void
ttt_people_set_helper (TttPeople *self, TttPlayer *person, gboolean helper)
{
  if (ttt_people_get_helper (self, person) == helper)
    return;

  ttt_person_choose (ttt_people_ensure_current (self, person), TTT_PREFERENCE_HELPER, helper);
  ttt_people_emit_edited (self);
}

gboolean
ttt_people_get_hidden (TttPeople *self, TttPlayer *person)
{
  TttPerson *current = find_current (self, person);

  return current != NULL && current->choices[TTT_PREFERENCE_HIDDEN].value;
}
