/* Keeps the head-to-head records as matches join and leave the history. */

#pragma once

#include <gio/gio.h>

#include "storage/ttt-history-entry.h"

G_BEGIN_DECLS

typedef struct _TttTally TttTally;

TttTally *ttt_tally_new (void);
void ttt_tally_free (TttTally *self);

/* The list of TttRecord, borrowed. */
GListModel *ttt_tally_get_records (TttTally *self);

/* The caller keeps an entry alive until it is removed. The list does not change until
 * ttt_tally_publish(), so a batch of matches replaces each record once. */
void ttt_tally_add (TttTally *self, TttHistoryEntry *entry);
void ttt_tally_remove (TttTally *self, TttHistoryEntry *entry);
void ttt_tally_publish (TttTally *self);

void ttt_tally_clear (TttTally *self);

G_END_DECLS
