/* Head-to-head records, then every finished match.
 *
 * Signals:
 *   open (TttMatch *match)  a match was chosen
 *   deletions-changed       a match was deleted or brought back, or deletions became final
 */

#pragma once

#include <gtk/gtk.h>

#include "storage/ttt-store.h"

G_BEGIN_DECLS

#define TTT_TYPE_HISTORY_VIEW (ttt_history_view_get_type ())
G_DECLARE_FINAL_TYPE (TttHistoryView, ttt_history_view, TTT, HISTORY_VIEW, GtkBox)

/* Starts to load the history. */
GtkWidget *ttt_history_view_new (TttStore *store);
void ttt_history_view_scroll_to_top (TttHistoryView *self);

/* Deletions can be undone, the latest first, until the view is left. */
gboolean ttt_history_view_can_undo (TttHistoryView *self);
void ttt_history_view_undo (TttHistoryView *self);

G_END_DECLS
