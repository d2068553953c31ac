/* Matches into and out of the window: files opened, dropped and saved, and text copied. */

#pragma once

#include <gtk/gtk.h>

#include "ui/ttt-window.h"

G_BEGIN_DECLS

/* Adds win.open, win.save-copy and win.copy-text, and lets a file be dropped on @window. */
void ttt_sharing_install (TttWindow *window);
/* Shows @file in the replay, or else says why it cannot be read. */
void ttt_sharing_open_file (TttWindow *window, GFile *file);

G_END_DECLS
