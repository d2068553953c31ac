/* Asks before quitting with something unsaved, and saves a copy of it.
 *
 * Signals:
 *   confirmed  a copy was saved, or the player does without one
 */

#pragma once

#include "storage/ttt-store.h"
#include "ui/frame/ttt-dialog.h"

G_BEGIN_DECLS

#define TTT_TYPE_UNSAVED_DIALOG (ttt_unsaved_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TttUnsavedDialog, ttt_unsaved_dialog, TTT, UNSAVED_DIALOG, TttDialog)

/* Borrows @store. */
GtkWindow *ttt_unsaved_dialog_new (GtkWindow *parent, TttStore *store);

G_END_DECLS
