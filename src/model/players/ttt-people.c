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
};

G_DEFINE_FINAL_TYPE (TttPeople, ttt_people, G_TYPE_OBJECT)

enum
{
  CHANGED,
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
        ttt_person_set_names (entry->person, entry->person->name, NULL);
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
  static const char *const names[N_SIGNALS] = { "changed", "renamed", "wanted" };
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

/* Returns whether @stored held anything new. */
static gboolean
join_person (TttPerson *person, const TttPerson *stored)
{
  gboolean is_news = ttt_person_join (person, stored);

  /* Of two faces that nobody chose, the player has seen the stored one before. */
  if (person->profile.stamp == 0)
    {
      is_news |= person->profile.animal != stored->profile.animal;
      person->profile = stored->profile;
    }

  return is_news;
}

void
ttt_people_join (TttPeople *self, GPtrArray *persons)
{
  gboolean is_news = FALSE;

  for (guint i = 0; i < persons->len; i++)
    {
      const TttPerson *person = g_ptr_array_index (persons, i);
      Entry *entry = find_entry (self, person->name);

      if (entry == NULL)
        add_entry (self, ttt_person_copy (person));
      is_news |= entry == NULL || join_person (entry->person, person);
    }

  if (is_news)
    ttt_people_emit_renamed (self);
}

GPtrArray *
ttt_people_copy_persons (TttPeople *self)
{
  GPtrArray *persons = ttt_persons_new ();
  GHashTableIter iter;
  Entry *entry;

  g_hash_table_iter_init (&iter, self->entries);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &entry))
    g_ptr_array_add (persons, ttt_person_copy (entry->person));

  return persons;
}

GPtrArray *
ttt_people_get_family (TttPeople *self, TttPlayer *name)
{
  Entry *entry = find_entry (self, name);

  return entry != NULL ? entry->family : self->nobody;
}

TttPerson *
ttt_people_ensure (TttPeople *self, TttPlayer *name)
{
  Entry *entry = find_entry (self, name);

  g_assert (!ttt_player_is_computer (name));

  if (entry == NULL)
    {
      entry = add_entry (self, ttt_person_new (name));
      find_family (self, entry);
    }

  return entry->person;
}

void
ttt_people_emit_changed (TttPeople *self)
{
  g_signal_emit (self, signals[CHANGED], 0);
}

void
ttt_people_emit_renamed (TttPeople *self)
{
  find_families (self);
  if (self->solo != NULL && g_set_object (&self->solo, ttt_people_resolve (self, self->solo)))
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_SOLO]);
  g_signal_emit (self, signals[RENAMED], 0);
  g_signal_emit (self, signals[CHANGED], 0);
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

static gint64
get_last_played (TttPeople *self, TttPlayer *name)
{
  GPtrArray *family = ttt_people_get_family (self, name);
  gint64 played = 0;

  for (guint i = 0; i < family->len; i++)
    played = MAX (played, ((TttPerson *) g_ptr_array_index (family, i))->played);

  return played;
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
 * rename, which was then undone, stays behind as hidden and unplayed: that is nobody. */
gboolean
ttt_people_knows (TttPeople *self, TttPlayer *person)
{
  TttPerson *current = find_current (self, person);

  return current != NULL && (!current->profile.hidden || get_last_played (self, person) > 0);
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

static int
compare_latest_first (gconstpointer a, gconstpointer b, gpointer self)
{
  TttPlayer *one = *(TttPlayer **) a;
  TttPlayer *other = *(TttPlayer **) b;
  gint64 lead = get_last_played (self, one) - get_last_played (self, other);

  if (lead == 0)
    return strcmp (ttt_player_get_key (one), ttt_player_get_key (other));
  return lead > 0 ? -1 : 1;
}

static gboolean
is_listed (const TttPerson *person)
{
  return person->became == NULL && !person->profile.hidden;
}

GListModel *
ttt_people_list (TttPeople *self)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  GListStore *list = g_list_store_new (TTT_TYPE_PLAYER);
  GHashTableIter iter;
  Entry *entry;

  g_hash_table_iter_init (&iter, self->entries);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &entry))
    if (is_listed (entry->person))
      g_ptr_array_add (names, entry->person->name);

  g_ptr_array_sort_with_data (names, compare_latest_first, self);
  g_list_store_splice (list, 0, 0, names->pdata, names->len);
  return G_LIST_MODEL (list);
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
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_SOLO]);
  ttt_people_emit_changed (self);
}

/* Meeting people */

/* Marks the profile of @name's player as changed, and returns it to be changed. */
static TttProfile *
touch_profile (TttPeople *self, TttPlayer *name)
{
  TttProfile *profile = &ttt_people_ensure (self, ttt_people_resolve (self, name))->profile;

  profile->stamp = ttt_stamp_after (profile->stamp);
  return profile;
}

/* Returns whether that was news. */
static gboolean
meet_side (TttPeople *self, const TttSetup *setup, TttSide side, gint64 time)
{
  TttPlayer *name = side == TTT_SIDE_X ? setup->x : setup->o;
  TttPlayer *opponent = side == TTT_SIDE_X ? setup->o : setup->x;
  gboolean is_stranger;
  TttPerson *person;

  if (ttt_player_is_computer (name))
    return FALSE;

  is_stranger = !ttt_people_knows (self, name);
  person = ttt_people_ensure (self, name);
  if (time <= person->played)
    return FALSE;

  if (is_stranger && person->profile.hidden)
    touch_profile (self, name)->hidden = FALSE;
  /* Two who play each other are told apart by their faces. */
  if (is_stranger && ttt_people_knows (self, opponent) &&
      ttt_people_get_animal (self, opponent) == person->profile.animal)
    person->profile.animal = (person->profile.animal + 1) % TTT_N_ANIMALS;

  person->played = time;
  return TRUE;
}

void
ttt_people_meet (TttPeople *self, TttMatch *match)
{
  gint64 now = ttt_stamp_after (0);

  for (TttSide side = TTT_SIDE_X; side <= TTT_SIDE_O; side++)
    {
      meet_side (self, ttt_match_get_setup (match), side, now);
      if (ttt_people_get_hidden (self, ttt_match_get_player (match, side)))
        touch_profile (self, ttt_match_get_player (match, side))->hidden = FALSE;
    }

  ttt_people_emit_changed (self);
}

void
ttt_people_meet_all (TttPeople *self, GPtrArray *setups)
{
  gint64 now = ttt_stamp_after (0);
  gboolean is_news = FALSE;

  for (guint i = 0; i < setups->len; i++)
    {
      const TttSetup *setup = g_ptr_array_index (setups, i);
      gint64 time = setup->started != NULL ? g_date_time_to_unix (setup->started) * 1000 : 0;

      /* A date in the future would keep its players at the head of the list. */
      if (time <= 0 || time > now)
        time = 1;

      is_news |= meet_side (self, setup, TTT_SIDE_X, time);
      is_news |= meet_side (self, setup, TTT_SIDE_O, time);
    }

  if (is_news)
    ttt_people_emit_changed (self);
}

void
ttt_people_add (TttPeople *self, TttPlayer *person, TttAnimal animal)
{
  TttProfile *profile;

  g_return_if_fail (!ttt_people_knows (self, person));

  profile = touch_profile (self, person);
  profile->animal = animal;
  profile->hidden = FALSE;
  ttt_people_ensure (self, person)->played = ttt_stamp_after (0);
  ttt_people_emit_changed (self);
}

/* What a person has chosen */

TttAnimal
ttt_people_get_animal (TttPeople *self, TttPlayer *person)
{
  TttPerson *current = find_current (self, person);

  return current != NULL ? current->profile.animal : ttt_animal_for_name (person);
}

int
ttt_people_count_animal (TttPeople *self, TttAnimal animal)
{
  int count = 0;
  GHashTableIter iter;
  Entry *entry;

  g_hash_table_iter_init (&iter, self->entries);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &entry))
    count += is_listed (entry->person) && entry->person->profile.animal == animal;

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

  return current != NULL && current->profile.helper;
}

void
ttt_people_set_helper (TttPeople *self, TttPlayer *person, gboolean helper)
{
  if (ttt_people_get_helper (self, person) == helper)
    return;

  touch_profile (self, person)->helper = helper;
  ttt_people_emit_changed (self);
}

gboolean
ttt_people_get_hidden (TttPeople *self, TttPlayer *person)
{
  TttPerson *current = find_current (self, person);

  return current != NULL && current->profile.hidden;
}
