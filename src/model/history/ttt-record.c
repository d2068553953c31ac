#include "model/history/ttt-record.h"

#include <string.h>

#include "model/ttt-keywords.h"

struct _TttRecord
{
  GObject parent_instance;

  TttVariant variant;
  TttPlayer *player;
  TttPlayer *opponent;
  guint won;
  guint drawn;
  guint lost;
};

G_DEFINE_FINAL_TYPE (TttRecord, ttt_record, G_TYPE_OBJECT)

static void
ttt_record_finalize (GObject *object)
{
  g_clear_object (&TTT_RECORD (object)->player);
  g_clear_object (&TTT_RECORD (object)->opponent);

  G_OBJECT_CLASS (ttt_record_parent_class)->finalize (object);
}

static void
ttt_record_class_init (TttRecordClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_record_finalize;
}

static void
ttt_record_init (TttRecord *self)
{
}

static gboolean
comes_first (TttPlayer *a, TttPlayer *b, TttPlayer *first)
{
  if (first != NULL && (ttt_player_equal (a, first) || ttt_player_equal (b, first)))
    return ttt_player_equal (a, first);
  if (ttt_player_is_computer (a) != ttt_player_is_computer (b))
    return ttt_player_is_computer (b);

  return g_utf8_collate (ttt_player_get_key (a), ttt_player_get_key (b)) <= 0;
}

static TttRecord *
record_new (TttVariant variant, TttPlayer *a, TttPlayer *b, TttPlayer *first)
{
  TttRecord *self = g_object_new (TTT_TYPE_RECORD, NULL);
  gboolean is_in_order = comes_first (a, b, first);

  self->variant = variant;
  self->player = g_object_ref (is_in_order ? a : b);
  self->opponent = g_object_ref (is_in_order ? b : a);

  return self;
}

/* The same whichever of the two had X. */
static char *
make_key (TttVariant variant, TttPlayer *x, TttPlayer *o)
{
  const char *keys[] = { ttt_player_get_key (x), ttt_player_get_key (o) };
  int lower = strcmp (keys[0], keys[1]) > 0;

  return g_strjoin ("\n", ttt_variant_keywords[variant], keys[lower], keys[!lower], NULL);
}

GPtrArray *
ttt_record_count (GListModel *entries, TttPeople *people, TttPlayer *first)
{
  g_autoptr (GHashTable) pairs = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *records = g_ptr_array_new_with_free_func (g_object_unref);
  guint n_entries = g_list_model_get_n_items (entries);

  for (guint i = 0; i < n_entries; i++)
    {
      g_autoptr (TttHistoryEntry) entry = g_list_model_get_item (entries, i);
      const TttSetup *setup = ttt_history_entry_get_setup (entry);
      TttSide winner = ttt_history_entry_get_winner (entry);
      TttPlayer *x = ttt_people_resolve (people, setup->x);
      TttPlayer *o = ttt_people_resolve (people, setup->o);
      g_autofree char *key = make_key (setup->variant, x, o);
      TttRecord *record = g_hash_table_lookup (pairs, key);

      if (ttt_player_equal (x, o))
        continue;

      if (record == NULL)
        {
          record = record_new (setup->variant, x, o, first);
          g_hash_table_insert (pairs, g_steal_pointer (&key), record);
          g_ptr_array_add (records, record);
        }

      if (winner == TTT_SIDE_NONE)
        record->drawn++;
      else if (ttt_player_equal (record->player, winner == TTT_SIDE_X ? x : o))
        record->won++;
      else
        record->lost++;
    }

  return records;
}

TttVariant
ttt_record_get_variant (TttRecord *self)
{
  g_return_val_if_fail (TTT_IS_RECORD (self), TTT_VARIANT_CLASSIC);

  return self->variant;
}

TttPlayer *
ttt_record_get_player (TttRecord *self)
{
  g_return_val_if_fail (TTT_IS_RECORD (self), NULL);

  return self->player;
}

TttPlayer *
ttt_record_get_opponent (TttRecord *self)
{
  g_return_val_if_fail (TTT_IS_RECORD (self), NULL);

  return self->opponent;
}

guint
ttt_record_get_won (TttRecord *self)
{
  g_return_val_if_fail (TTT_IS_RECORD (self), 0);

  return self->won;
}

guint
ttt_record_get_drawn (TttRecord *self)
{
  g_return_val_if_fail (TTT_IS_RECORD (self), 0);

  return self->drawn;
}

guint
ttt_record_get_lost (TttRecord *self)
{
  g_return_val_if_fail (TTT_IS_RECORD (self), 0);

  return self->lost;
}
