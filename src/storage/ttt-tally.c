#include "storage/ttt-tally.h"

#include "storage/ttt-history-entry-private.h"
#include "storage/ttt-record-private.h"

/* Two players on one board. */
typedef struct
{
  GSequence *entries; /* borrowed, the newest first */
  int won;
  int drawn;
  int lost;
  TttRecord *record; /* borrowed from the list, and NULL while not in it */
} Pair;

struct _TttTally
{
  GHashTable *pairs;   /* board and players' keys → Pair */
  GHashTable *changed; /* the pairs whose record is out of date */
  GListStore *records;
};

static void
pair_free (gpointer data)
{
  Pair *pair = data;

  g_sequence_free (pair->entries);
  g_free (pair);
}

TttTally *
ttt_tally_new (void)
{
  TttTally *self = g_new0 (TttTally, 1);

  self->pairs = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, pair_free);
  self->changed = g_hash_table_new (NULL, NULL);
  self->records = g_list_store_new (TTT_TYPE_RECORD);

  return self;
}

void
ttt_tally_free (TttTally *self)
{
  g_hash_table_unref (self->pairs);
  g_hash_table_unref (self->changed);
  g_object_unref (self->records);
  g_free (self);
}

GListModel *
ttt_tally_get_records (TttTally *self)
{
  return G_LIST_MODEL (self->records);
}

/* Counts the result of @entry @times more, and returns the pair that played it. */
static Pair *
count (TttTally *self, TttHistoryEntry *entry, int times)
{
  const TttSetup *setup = ttt_history_entry_get_setup (entry);
  TttSide side = ttt_record_find_first_side (entry);
  TttSide winner = ttt_history_entry_get_winner (entry);
  g_autofree char *key =
      g_strdup_printf ("%d\n%s\n%s", (int) setup->variant,
                       ttt_player_get_key (side == TTT_SIDE_X ? setup->x : setup->o),
                       ttt_player_get_key (side == TTT_SIDE_X ? setup->o : setup->x));
  Pair *pair = g_hash_table_lookup (self->pairs, key);

  if (pair == NULL)
    {
      pair = g_new0 (Pair, 1);
      pair->entries = g_sequence_new (NULL);
      g_hash_table_insert (self->pairs, g_steal_pointer (&key), pair);
    }

  if (winner == TTT_SIDE_NONE)
    pair->drawn += times;
  else if (winner == side)
    pair->won += times;
  else
    pair->lost += times;

  g_hash_table_add (self->changed, pair);
  return pair;
}

void
ttt_tally_add (TttTally *self, TttHistoryEntry *entry)
{
  g_sequence_insert_sorted (count (self, entry, 1)->entries, entry, ttt_history_entry_compare,
                            NULL);
}

void
ttt_tally_remove (TttTally *self, TttHistoryEntry *entry)
{
  GSequence *entries = count (self, entry, -1)->entries;

  g_sequence_remove (g_sequence_lookup (entries, entry, ttt_history_entry_compare, NULL));
}

/* How many records sort before @record. g_list_store_find() would look at every one. */
static guint
find_position (TttTally *self, TttRecord *record)
{
  guint low = 0;
  guint high = g_list_model_get_n_items (G_LIST_MODEL (self->records));

  while (low < high)
    {
      guint middle = low + (high - low) / 2;
      g_autoptr (TttRecord) other = g_list_model_get_item (G_LIST_MODEL (self->records), middle);

      if (ttt_record_compare (other, record, NULL) < 0)
        low = middle + 1;
      else
        high = middle;
    }

  return low;
}

static void
publish_pair (TttTally *self, Pair *pair)
{
  g_autoptr (TttRecord) record = NULL;
  TttRecord *old = pair->record;

  if (!g_sequence_is_empty (pair->entries))
    record = ttt_record_new (g_sequence_get (g_sequence_get_begin_iter (pair->entries)), pair->won,
                             pair->drawn, pair->lost);
  pair->record = record;

  /* One change, where the record keeps its place, spares the view a flicker. */
  if (old != NULL && record != NULL && ttt_record_compare (old, record, NULL) == 0)
    {
      g_list_store_splice (self->records, find_position (self, old), 1, (gpointer *) &record, 1);
      return;
    }

  if (old != NULL)
    g_list_store_remove (self->records, find_position (self, old));
  if (record != NULL)
    g_list_store_insert (self->records, find_position (self, record), record);
}

void
ttt_tally_publish (TttTally *self)
{
  g_autoptr (GList) changed = g_hash_table_get_keys (self->changed);

  g_hash_table_remove_all (self->changed);
  for (GList *link = changed; link != NULL; link = link->next)
    publish_pair (self, link->data);
}

void
ttt_tally_clear (TttTally *self)
{
  g_hash_table_remove_all (self->changed);
  g_hash_table_remove_all (self->pairs);
  g_list_store_remove_all (self->records);
}
