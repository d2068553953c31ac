/* How the tally makes records. */

#pragma once

#include "storage/ttt-history-entry.h"
#include "storage/ttt-record.h"

G_BEGIN_DECLS

/* The mark that the player whom a record names first had in @entry. */
TttSide ttt_record_find_first_side (TttHistoryEntry *entry);

/* The board, and the spelling of the names, are those of the pair's @newest match. */
TttRecord *ttt_record_new (TttHistoryEntry *newest, guint won, guint drawn, guint lost);

/* A GCompareDataFunc that puts the pair that played last first. */
int ttt_record_compare (gconstpointer a, gconstpointer b, gpointer user_data);

G_END_DECLS
