/* A bar divided between matches won, drawn and lost. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TTT_TYPE_RECORD_BAR (ttt_record_bar_get_type ())
G_DECLARE_FINAL_TYPE (TttRecordBar, ttt_record_bar, TTT, RECORD_BAR, GtkWidget)

void ttt_record_bar_set_counts (TttRecordBar *self, guint won, guint drawn, guint lost);
/* Each is a style class. */
void ttt_record_bar_set_colours (TttRecordBar *self, const char *won, const char *lost);

G_END_DECLS
