/* A message that floats over a page and blocks nothing. Its text shrinks to the room it is given.
 */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef enum
{
  TTT_TOAST_BRIEF,    /* leaves after a few seconds, or when another message comes */
  TTT_TOAST_UNDOABLE, /* as brief, but for longer, and with a button for win.undo */
  TTT_TOAST_LONG,     /* as brief, but long enough to read a cause */
  TTT_TOAST_LASTING,  /* stays until it is closed, and waits its turn behind later ones */
} TttToastKind;

#define TTT_TYPE_TOAST (ttt_toast_get_type ())
G_DECLARE_FINAL_TYPE (TttToast, ttt_toast, TTT, TOAST, GtkBox)

/* @text is plain text. */
void ttt_toast_show (TttToast *self, TttToastKind kind, const char *text);
/* Takes back the last message on @topic, whether it is shown or waiting, and shows @text unless
 * that is NULL. @topic is a static string. */
void ttt_toast_replace (TttToast *self, const char *topic, TttToastKind kind, const char *text);

G_END_DECLS
