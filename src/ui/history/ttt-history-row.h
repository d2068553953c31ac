/* One past match in the history: its final board, who won and when.
 *
 * Signals:
 *   delete  its delete button was clicked
 */

#pragma once

#include <gtk/gtk.h>

#include "model/players/ttt-people.h"
#include "model/ttt-match.h"

G_BEGIN_DECLS

#define TTT_TYPE_HISTORY_ROW (ttt_history_row_get_type ())
G_DECLARE_FINAL_TYPE (TttHistoryRow, ttt_history_row, TTT, HISTORY_ROW, GtkBox)

/* It shows the faces that @people have. */
GtkWidget *ttt_history_row_new (TttPeople *people, gboolean has_bin);
void ttt_history_row_show (TttHistoryRow *self,
                           TttMatch *match,
                           const char *result,
                           const char *details);

G_END_DECLS
