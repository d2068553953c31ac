/* The question before something is destroyed. Cancel has the focus, and no button is green.
 *
 * Signals:
 *   confirmed  just before it closes
 */

#pragma once

#include "ui/frame/ttt-dialog.h"

G_BEGIN_DECLS

#define TTT_TYPE_CONFIRM_DIALOG (ttt_confirm_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TttConfirmDialog, ttt_confirm_dialog, TTT, CONFIRM_DIALOG, TttDialog)

/* @text says what would go. Give it a title and an answer before it is presented. */
GtkWindow *ttt_confirm_dialog_new (GtkWindow *parent, const char *text);
/* The button that goes ahead. */
void ttt_confirm_dialog_set_answer (TttConfirmDialog *self, const char *text, const char *icon);
/* Whom it is about, above the text. */
void ttt_confirm_dialog_set_subject (TttConfirmDialog *self, GtkWidget *picture, const char *name);

G_END_DECLS
