/* The list of keyboard shortcuts. */

#pragma once

#include "ui/frame/ttt-dialog.h"

G_BEGIN_DECLS

#define TTT_TYPE_SHORTCUTS_WINDOW (ttt_shortcuts_window_get_type ())
G_DECLARE_FINAL_TYPE (TttShortcutsWindow, ttt_shortcuts_window, TTT, SHORTCUTS_WINDOW, TttDialog)

GtkWindow *ttt_shortcuts_window_new (GtkWindow *parent);

G_END_DECLS
