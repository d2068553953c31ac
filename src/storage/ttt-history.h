/* Every finished match, newest first, as a GListModel of TttHistoryEntry. It loads off the main
 * thread, in batches, and follows what the store records afterwards.
 *
 * Read-only properties: loading, n-damaged.
 */

#pragma once

#include "storage/ttt-history-entry.h"
#include "storage/ttt-record.h"
#include "storage/ttt-store.h"

G_BEGIN_DECLS

#define TTT_TYPE_HISTORY (ttt_history_get_type ())
G_DECLARE_FINAL_TYPE (TttHistory, ttt_history, TTT, HISTORY, GObject)

/* Starts loading; dropping the last reference stops it. */
TttHistory *ttt_history_new (TttStore *store);

gboolean ttt_history_get_loading (TttHistory *self);
/* How many files were skipped because they could not be read. */
guint ttt_history_get_n_damaged (TttHistory *self);

/* A live list of TttRecord, borrowed: one for each pair of players on each board, the pair that
 * played last first. A record that changes is replaced. It fills when the loading ends. */
GListModel *ttt_history_get_records (TttHistory *self);

/* Deletes the match from disk too. Keep a reference to @entry in order to restore it. */
void ttt_history_delete (TttHistory *self, TttHistoryEntry *entry);
void ttt_history_restore (TttHistory *self, TttHistoryEntry *entry);
/* Deletes every match. Damaged files stay where they are. */
void ttt_history_clear (TttHistory *self);

G_END_DECLS
