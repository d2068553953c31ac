#include "model/ttt-record.h"

#include <string.h>

#include "model/ttt-history-entry.h"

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

static int
compare_players (TttPlayer *a, TttPlayer *b)
{
  int order = ttt_player_is_computer (a) - ttt_player_is_computer (b);

  if (order == 0)
    order = g_utf8_collate (ttt_player_get_key (a), ttt_player_get_key (b));

  /* A language may sort two different names alike. */
  return order != 0 ? order : strcmp (ttt_player_get_key (a), ttt_player_get_key (b));
}

GPtrArray *
ttt_record_count (GListModel *entries)
{
  g_autoptr (GHashTable) pairs = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *records = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < g_list_model_get_n_items (entries); i++)
    {
      g_autoptr (TttHistoryEntry) entry = g_list_model_get_item (entries, i);
      const TttSetup *setup = ttt_history_entry_get_setup (entry);
      TttSide winner = ttt_history_entry_get_winner (entry);
      TttSide side = compare_players (setup->x, setup->o) <= 0 ? TTT_SIDE_X : TTT_SIDE_O;
      TttPlayer *player = side == TTT_SIDE_X ? setup->x : setup->o;
      TttPlayer *opponent = side == TTT_SIDE_X ? setup->o : setup->x;
      g_autofree char *key =
          g_strdup_printf ("%d\n%s\n%s", (int) setup->variant, ttt_player_get_key (player),
                           ttt_player_get_key (opponent));
      TttRecord *record = g_hash_table_lookup (pairs, key);

      if (record == NULL)
        {
          record = g_object_new (TTT_TYPE_RECORD, NULL);
          record->variant = setup->variant;
          record->player = g_object_ref (player);
          record->opponent = g_object_ref (opponent);
          g_hash_table_insert (pairs, g_steal_pointer (&key), record);
          g_ptr_array_add (records, record);
        }

      record->won += winner == side;
      record->drawn += winner == TTT_SIDE_NONE;
      record->lost += winner == ttt_side_other (side);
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
