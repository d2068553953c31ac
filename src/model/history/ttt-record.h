/* How two players stand against each other on one board, whichever mark each had. */

#pragma once

#include <gio/gio.h>

#include "model/history/ttt-history-entry.h"
#include "model/players/ttt-people.h"

G_BEGIN_DECLS

#define TTT_TYPE_RECORD (ttt_record_get_type ())
G_DECLARE_FINAL_TYPE (TttRecord, ttt_record, TTT, RECORD, GObject)

/* Counts @entries, a list of TttHistoryEntry with the newest first, in one pass. Returns a record
 * for each pair on each board, the pair that played last first, under the names that @people have
 * today. A match between two names that are now one player counts in none.
 *
 * @first, which may be NULL, is named first wherever they played. */
GPtrArray *ttt_record_count (GListModel *entries, TttPeople *people, TttPlayer *first);

TttVariant ttt_record_get_variant (TttRecord *self);
/* Otherwise a person comes before the computer, and two people come in alphabetical order. */
TttPlayer *ttt_record_get_player (TttRecord *self);
TttPlayer *ttt_record_get_opponent (TttRecord *self);

/* All three count from the first player's side. */
guint ttt_record_get_won (TttRecord *self);
guint ttt_record_get_drawn (TttRecord *self);
guint ttt_record_get_lost (TttRecord *self);

G_END_DECLS
