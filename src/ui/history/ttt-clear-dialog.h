/* Asks before the whole history is cleared.
 *
 * Signals:
 *   confirmed
 */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TTT_TYPE_CLEAR_DIALOG (ttt_clear_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TttClearDialog, ttt_clear_dialog, TTT, CLEAR_DIALOG, GtkWindow)

GtkWindow *ttt_clear_dialog_new (GtkWindow *parent);

G_END_DECLS
