/* One past match in the history: its final board, who won and when.
 *
 * Signals:
 *   delete  its delete button was clicked
 */

#pragma once

#include <gtk/gtk.h>

#include "model/history/ttt-history-entry.h"
#include "model/players/ttt-people.h"

G_BEGIN_DECLS

#define TTT_TYPE_HISTORY_ROW (ttt_history_row_get_type ())
G_DECLARE_FINAL_TYPE (TttHistoryRow, ttt_history_row, TTT, HISTORY_ROW, GtkBox)

/* It shows the names that @people have today, and times as they are in @zone. */
GtkWidget *ttt_history_row_new (TttPeople *people, GTimeZone *zone);
/* The row must already be in its list item, which it names for a screen reader. */
void ttt_history_row_set_entry (TttHistoryRow *self, TttHistoryEntry *entry);
TttHistoryEntry *ttt_history_row_get_entry (TttHistoryRow *self);

G_END_DECLS
