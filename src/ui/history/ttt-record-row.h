/* One head-to-head record in the history. */

#pragma once

#include <gtk/gtk.h>

#include "model/history/ttt-record.h"

G_BEGIN_DECLS

#define TTT_TYPE_RECORD_ROW (ttt_record_row_get_type ())
G_DECLARE_FINAL_TYPE (TttRecordRow, ttt_record_row, TTT, RECORD_ROW, GtkBox)

GtkWidget *ttt_record_row_new (TttPeople *people);
/* The row must already be in its list item, which it names for a screen reader. */
void ttt_record_row_set_record (TttRecordRow *self, TttRecord *record);

G_END_DECLS
