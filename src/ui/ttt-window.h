/* The one window: a header bar over the views, the actions that work on them, and their dialogs. */

#pragma once

#include <gtk/gtk.h>

#include "app/ttt-settings.h"
#include "model/ttt-game.h"
#include "storage/ttt-store.h"
#include "ui/widgets/ttt-toast.h"

G_BEGIN_DECLS

#define TTT_TYPE_WINDOW (ttt_window_get_type ())
G_DECLARE_FINAL_TYPE (TttWindow, ttt_window, TTT, WINDOW, GtkApplicationWindow)

/* @game must have a match. With @is_first_launch, that match is only a backdrop: the window asks
 * for a new game before it can be played. */
TttWindow *ttt_window_new (GtkApplication *application,
                           TttGame *game,
                           TttStore *store,
                           TttPreferences *preferences,
                           gboolean is_first_launch);

/* Raises the window, and at a first launch opens the New Game dialog. */
void ttt_window_present (TttWindow *self);
void ttt_window_ask_new_game (TttWindow *self);
void ttt_window_show_about (TttWindow *self, const char *icon_name, const char *version);
/* The match that would be saved or copied, or NULL. */
TttMatch *ttt_window_get_match (TttWindow *self);

/* The rest do nothing once the window is closed, so a slow operation may still call them. */

/* Shows the match from a file in the replay. */
void ttt_window_show_file (TttWindow *self, TttMatch *match);
/* Replaces any earlier message about a file. With NULL, only takes that one back. */
void ttt_window_tell_file_problem (TttWindow *self, const char *problem);
void ttt_window_tell (TttWindow *self, TttToastKind kind, const char *text);

G_END_DECLS
