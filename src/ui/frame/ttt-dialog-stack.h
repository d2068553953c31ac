/* The dialogs that are open over a window, each opened from the one below it. To show one, see
 * ttt-dialog.h.
 *
 * Read-only properties: empty.
 */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TTT_TYPE_DIALOG_STACK (ttt_dialog_stack_get_type ())
G_DECLARE_FINAL_TYPE (TttDialogStack, ttt_dialog_stack, TTT, DIALOG_STACK, GObject)

/* The stack that @window owns or, if that is a dialog, the one that it belongs on. Borrowed. */
TttDialogStack *ttt_dialog_stack_get (GtkWindow *window);

/* Puts @dialog directly over its transient parent, and closes any that lay there. It leaves the
 * stack when it is destroyed, and takes those above it along. */
void ttt_dialog_stack_push (TttDialogStack *self, GtkWindow *dialog);
/* The same for a dialog that the desktop shows over @parent, and that @cancellable closes. Cancel
 * that when the dialog has closed by itself. */
void
ttt_dialog_stack_push_native (TttDialogStack *self, GtkWindow *parent, GCancellable *cancellable);
/* Closes them all, with no close-request. */
void ttt_dialog_stack_clear (TttDialogStack *self);

gboolean ttt_dialog_stack_is_empty (TttDialogStack *self);
/* The highest of the game's own dialogs, or NULL. */
GtkWindow *ttt_dialog_stack_get_top (TttDialogStack *self);
/* The open dialog of @type, or NULL. */
GtkWindow *ttt_dialog_stack_find (TttDialogStack *self, GType type);

G_END_DECLS
