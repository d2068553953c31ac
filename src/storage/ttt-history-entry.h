/* One finished match in the history. Immutable. */

#pragma once

#include "model/ttt-match.h"

G_BEGIN_DECLS

#define TTT_TYPE_HISTORY_ENTRY (ttt_history_entry_get_type ())
G_DECLARE_FINAL_TYPE (TttHistoryEntry, ttt_history_entry, TTT, HISTORY_ENTRY, GObject)

/* Builds the whole match from memory, owned by the caller. Quick enough to call for each row. */
TttMatch *ttt_history_entry_dup_match (TttHistoryEntry *self);

G_END_DECLS
