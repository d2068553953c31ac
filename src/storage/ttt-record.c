#include "storage/ttt-record-private.h"

#include <string.h>

#include "storage/ttt-history-entry-private.h"

struct _TttRecord
{
  GObject parent_instance;

  TttHistoryEntry *newest;
  TttSide side;
  guint won;
  guint drawn;
  guint lost;
};

G_DEFINE_FINAL_TYPE (TttRecord, ttt_record, G_TYPE_OBJECT)

static void
ttt_record_finalize (GObject *object)
{
  g_clear_object (&TTT_RECORD (object)->newest);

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

TttSide
ttt_record_find_first_side (TttHistoryEntry *entry)
{
  const TttSetup *setup = ttt_history_entry_get_setup (entry);

  return compare_players (setup->x, setup->o) <= 0 ? TTT_SIDE_X : TTT_SIDE_O;
}

TttRecord *
ttt_record_new (TttHistoryEntry *newest, guint won, guint drawn, guint lost)
{
  TttRecord *self = g_object_new (TTT_TYPE_RECORD, NULL);

  self->newest = g_object_ref (newest);
  self->side = ttt_record_find_first_side (newest);
  self->won = won;
  self->drawn = drawn;
  self->lost = lost;

  return self;
}

int
ttt_record_compare (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const TttRecord *first = a;
  const TttRecord *second = b;

  return ttt_history_entry_compare (first->newest, second->newest, NULL);
}

static TttPlayer *
get_player (TttRecord *self, TttSide side)
{
  const TttSetup *setup = ttt_history_entry_get_setup (self->newest);

  return side == TTT_SIDE_X ? setup->x : setup->o;
}

TttVariant
ttt_record_get_variant (TttRecord *self)
{
  g_return_val_if_fail (TTT_IS_RECORD (self), TTT_VARIANT_CLASSIC);

  return ttt_history_entry_get_setup (self->newest)->variant;
}

TttPlayer *
ttt_record_get_player (TttRecord *self)
{
  g_return_val_if_fail (TTT_IS_RECORD (self), NULL);

  return get_player (self, self->side);
}

TttPlayer *
ttt_record_get_opponent (TttRecord *self)
{
  g_return_val_if_fail (TTT_IS_RECORD (self), NULL);

  return get_player (self, ttt_side_other (self->side));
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
