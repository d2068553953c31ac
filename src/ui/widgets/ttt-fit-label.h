/* A label that is always the same number of lines high, so that no text can move the layout.
 * Text that does not fit shrinks a little, and only then is cut short.
 *
 * Properties: lines (1 by default), ellipsize (at the end by default).
 */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TTT_TYPE_FIT_LABEL (ttt_fit_label_get_type ())
G_DECLARE_FINAL_TYPE (TttFitLabel, ttt_fit_label, TTT, FIT_LABEL, GtkWidget)

void ttt_fit_label_set_phrase (TttFitLabel *self, const char *phrase);

G_END_DECLS
