/* What every dialog is: a modal GtkWindow, which no version of GTK deprecates. Escape or Ctrl+W
 * closes it and Ctrl+Q quits, though the application's accelerators do not reach it.
 */

#pragma once

#include <gtk/gtk.h>

#include "ui/platform/ttt-compat.h"

G_BEGIN_DECLS

/* In pixels: what GTK draws at both sides of a window where it can draw no shadow. */
#define TTT_DIALOG_FRAME 10

#define TTT_TYPE_DIALOG (ttt_dialog_get_type ())
G_DECLARE_DERIVABLE_TYPE (TttDialog, ttt_dialog, TTT, DIALOG, GtkWindow)

struct _TttDialogClass
{
  GtkWindowClass parent_class;
};

/* The most that @dialog may take of its parent's screen. */
GtkRequisition ttt_dialog_get_room (GtkWindow *dialog);
/* Sizes @dialog, which has a GtkHeaderBar, to its content at about @width. Over a large window the
 * content is drawn larger, and on a screen that cannot hold it, smaller. */
void ttt_dialog_fit_to_screen (GtkWindow *dialog, int width);
/* The same for a dialog that measures itself, which it does between these two. */
void ttt_dialog_begin_sizing (GtkWindow *dialog);
void ttt_dialog_set_size (GtkWindow *dialog, GtkRequisition size);
/* The natural height of @widget at @width, or at its least width if that is more. */
int ttt_dialog_measure_height (gpointer widget, int width);

/* Shows @dialog over its transient parent, in place of any dialog that lay there. The page pauses
 * under it, and if the page is left it is destroyed. */
void ttt_dialog_present (GtkWindow *dialog);
/* Shows the desktop's file chooser in the same way. It asks for a file to open or, given a
 * @save_name to suggest, for one to save to. @callback is called only if one is chosen. @filter may
 * be NULL. */
void ttt_dialog_choose_file (GtkWindow *parent,
                             const char *title,
                             const char *save_name,
                             GtkFileFilter *filter,
                             TttFileChosenFunc callback,
                             gpointer user_data);
void ttt_dialog_choose_folder (GtkWindow *parent,
                               const char *title,
                               TttFileChosenFunc callback,
                               gpointer user_data);

G_END_DECLS
