#include "model/players/ttt-roster.h"

TttRoster *
ttt_roster_new (void)
{
  TttRoster *self = g_new0 (TttRoster, 1);

  self->persons = g_ptr_array_new_with_free_func ((GDestroyNotify) ttt_person_free);
  return self;
}

void
ttt_roster_free (TttRoster *self)
{
  g_ptr_array_unref (self->persons);
  g_clear_object (&self->solo);
  g_free (self);
}

static void
index_person (gpointer person, gpointer index)
{
  g_hash_table_insert (index, g_strdup (ttt_player_get_key (((TttPerson *) person)->name)), person);
}

gboolean
ttt_roster_join (TttRoster *stored, const TttRoster *other)
{
  g_autoptr (GHashTable) index = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  gboolean is_news = ttt_stamp_is_later (other->solo_stamp, stored->solo_stamp);

  if (is_news)
    {
      g_set_object (&stored->solo, other->solo);
      stored->solo_stamp = other->solo_stamp;
    }

  g_ptr_array_foreach (stored->persons, index_person, index);
  for (guint i = 0; i < other->persons->len; i++)
    {
      const TttPerson *theirs = g_ptr_array_index (other->persons, i);
      TttPerson *person = g_hash_table_lookup (index, ttt_player_get_key (theirs->name));

      if (person != NULL)
        {
          is_news |= ttt_person_join (person, theirs, FALSE);
          continue;
        }

      person = ttt_person_copy (theirs);
      g_ptr_array_add (stored->persons, person);
      index_person (person, index);
      is_news = TRUE;
    }

  return is_news;
}
