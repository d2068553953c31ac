/* The one window: a header bar over a stack of pages, with dialogs and messages above them. */

#pragma once

#include <gtk/gtk.h>

#include "ui/ttt-context.h"

G_BEGIN_DECLS

#define TTT_TYPE_WINDOW (ttt_window_get_type ())
G_DECLARE_FINAL_TYPE (TttWindow, ttt_window, TTT, WINDOW, GtkApplicationWindow)

/* The game must have a match. With @is_first_launch, that match is only a backdrop: the window asks
 * for a new game before it can be played. */
TttWindow *
ttt_window_new (GtkApplication *application, const TttContext *context, gboolean is_first_launch);

/* Raises the window, and at a first launch opens the New Game dialog. */
void ttt_window_present (TttWindow *self);
void ttt_window_ask_new_game (TttWindow *self);
void
ttt_window_show_about (TttWindow *self, const char *version, GAppLaunchContext *browser_context);
/* Shows @file in the replay, or else says why it cannot be read. */
void ttt_window_open_file (TttWindow *self, GFile *file);

G_END_DECLS
