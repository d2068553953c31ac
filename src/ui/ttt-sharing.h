/* Matches into and out of the window: files opened, dropped and saved, and text copied.
 *
 * Signals:
 *   opened (TttMatch *match)  a file was read
 *   failed                    a file could not be read or written, and the toast says why
 */

#pragma once

#include <gtk/gtk.h>

#include "model/ttt-match.h"
#include "ui/frame/ttt-toast.h"

G_BEGIN_DECLS

#define TTT_TYPE_SHARING (ttt_sharing_get_type ())
G_DECLARE_FINAL_TYPE (TttSharing, ttt_sharing, TTT, SHARING, GObject)

/* Adds win.open, win.save-copy and win.copy-text, and lets a file be dropped on @window. */
TttSharing *ttt_sharing_new (GtkWindow *window, TttToast *toast);

/* Sets the match to save or copy, or NULL. */
void ttt_sharing_set_match (TttSharing *self, TttMatch *match);
void ttt_sharing_open_file (TttSharing *self, GFile *file);

G_END_DECLS
