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

#define TTT_TYPE_HISTORY_PAGE (ttt_history_page_get_type ())
G_DECLARE_FINAL_TYPE (TttHistoryPage, ttt_history_page, TTT, HISTORY_PAGE, GtkBox)

/* Starts to load the history. */
GtkWidget *ttt_history_page_new (TttStore *store);
void ttt_history_page_scroll_to_top (TttHistoryPage *self);

/* Deletions can be undone, the latest first, until the view is left. */
gboolean ttt_history_page_can_undo (TttHistoryPage *self);
void ttt_history_page_undo (TttHistoryPage *self);

G_END_DECLS
