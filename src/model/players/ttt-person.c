#include "model/players/ttt-person.h"

const char *const ttt_animal_keywords[] = {
  "fox", "frog", "panda", "cat", "owl", "bear", "pig", "penguin", NULL,
};

TttPerson *
ttt_person_new (TttPlayer *name)
{
  TttPerson *self = g_new0 (TttPerson, 1);

  self->name = g_object_ref (name);
  self->profile.animal = ttt_animal_for_name (name);
  for (int i = 0; i < TTT_N_VARIANTS; i++)
    self->ladders[i] = (TttLadder){ .step = 1, .highest = 1 };

  return self;
}

static gboolean
raise_all (GHashTable **bests, GHashTable *others)
{
  GHashTableIter iter;
  gpointer id;
  gpointer number;
  gboolean any = FALSE;

  if (others == NULL)
    return FALSE;

  g_hash_table_iter_init (&iter, others);
  while (g_hash_table_iter_next (&iter, &id, &number))
    any |= ttt_bests_raise (bests, id, GPOINTER_TO_INT (number));

  return any;
}

TttPerson *
ttt_person_copy (const TttPerson *self)
{
  TttPerson *copy = g_memdup2 (self, sizeof *self);

  g_object_ref (copy->name);
  if (copy->became != NULL)
    g_object_ref (copy->became);

  copy->stars = copy->puzzles = NULL;
  raise_all (&copy->stars, self->stars);
  raise_all (&copy->puzzles, self->puzzles);
  return copy;
}

void
ttt_person_free (TttPerson *self)
{
  g_clear_object (&self->name);
  g_clear_object (&self->became);
  g_clear_pointer (&self->stars, g_hash_table_unref);
  g_clear_pointer (&self->puzzles, g_hash_table_unref);
  g_free (self);
}

static gboolean
join_ladder (TttLadder *ladder, const TttLadder *other)
{
  gboolean is_news = other->stamp > ladder->stamp || other->highest > ladder->highest;
  int highest = MAX (ladder->highest, other->highest);

  if (other->stamp > ladder->stamp)
    *ladder = *other;
  ladder->highest = highest;

  return is_news;
}

gboolean
ttt_person_join (TttPerson *self, const TttPerson *other)
{
  gboolean is_news = other->name_stamp > self->name_stamp ||
                     other->profile.stamp > self->profile.stamp || other->played > self->played;

  if (other->name_stamp > self->name_stamp)
    {
      g_set_object (&self->name, other->name);
      g_set_object (&self->became, other->became);
      self->name_stamp = other->name_stamp;
    }
  if (other->profile.stamp > self->profile.stamp)
    self->profile = other->profile;
  self->played = MAX (self->played, other->played);

  for (int i = 0; i < TTT_N_VARIANTS; i++)
    is_news |= join_ladder (&self->ladders[i], &other->ladders[i]);
  is_news |= raise_all (&self->stars, other->stars);
  is_news |= raise_all (&self->puzzles, other->puzzles);

  return is_news;
}

void
ttt_person_set_names (TttPerson *self, TttPlayer *name, TttPlayer *became)
{
  g_return_if_fail (ttt_player_equal (self->name, name));

  g_set_object (&self->name, name);
  g_set_object (&self->became, became);
  self->name_stamp = ttt_stamp_after (self->name_stamp);
}

GPtrArray *
ttt_persons_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) ttt_person_free);
}

static void
index_person (gpointer person, gpointer index)
{
  g_hash_table_insert (index, g_strdup (ttt_player_get_key (((TttPerson *) person)->name)), person);
}

gboolean
ttt_persons_join (GPtrArray *persons, GPtrArray *others)
{
  g_autoptr (GHashTable) index = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  gboolean is_news = FALSE;

  g_ptr_array_foreach (persons, index_person, index);
  for (guint i = 0; i < others->len; i++)
    {
      const TttPerson *other = g_ptr_array_index (others, i);
      TttPerson *person = g_hash_table_lookup (index, ttt_player_get_key (other->name));

      if (person != NULL)
        {
          is_news |= ttt_person_join (person, other);
          continue;
        }

      person = ttt_person_copy (other);
      g_ptr_array_add (persons, person);
      index_person (person, index);
      is_news = TRUE;
    }

  return is_news;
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

gint64
ttt_stamp_after (gint64 previous)
{
  return MAX (g_get_real_time () / G_TIME_SPAN_MILLISECOND, previous + 1);
}

gboolean
ttt_bests_is_id (const char *id)
{
  size_t length = strspn (id, "abcdefghijklmnopqrstuvwxyz0123456789-");

  return id[length] == '\0' && length > 0 && length <= TTT_MAX_ID_LENGTH;
}

int
ttt_bests_get (GHashTable *bests, const char *id)
{
  return bests != NULL ? GPOINTER_TO_INT (g_hash_table_lookup (bests, id)) : 0;
}

gboolean
ttt_bests_raise (GHashTable **bests, const char *id, int number)
{
  g_return_val_if_fail (ttt_bests_is_id (id), FALSE);

  if (number <= ttt_bests_get (*bests, id))
    return FALSE;

  if (*bests == NULL)
    *bests = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_hash_table_insert (*bests, g_strdup (id), GINT_TO_POINTER (number));
  return TRUE;
}
