/* A past match's card in the list, which it names for a screen reader. A GtkListView builds and
 * measures two hundred rows to show ten, so a slot stays blank until it is given its TttHistoryRow.
 *
 * Signals:
 *   delete  its delete button was clicked
 */

#pragma once

#include <gtk/gtk.h>

#include "model/history/ttt-history-entry.h"
#include "ui/platform/ttt-clock.h"

G_BEGIN_DECLS

#define TTT_TYPE_HISTORY_SLOT (ttt_history_slot_get_type ())
G_DECLARE_FINAL_TYPE (TttHistorySlot, ttt_history_slot, TTT, HISTORY_SLOT, GtkWidget)

/* It shows the names that @people have today. */
GtkWidget *ttt_history_slot_new (TttPeople *people, TttClock *clock, gboolean has_bin);
/* The slot must already be in its list item. */
void ttt_history_slot_set_entry (TttHistorySlot *self, TttHistoryEntry *entry);
TttHistoryEntry *ttt_history_slot_get_entry (TttHistorySlot *self);

/* Gives it its row, for good. It must have an entry. */
void ttt_history_slot_fill (TttHistorySlot *self);
/* The same before the next frame, for a caller that may not change the layout. */
void ttt_history_slot_queue_fill (TttHistorySlot *self);

G_END_DECLS
