/* Play, with the opponent and the board that it leads to. */

#pragma once

#include <gtk/gtk.h>

#include "model/play/ttt-game.h"

G_BEGIN_DECLS

#define TTT_TYPE_PLAY_BUTTON (ttt_play_button_get_type ())
G_DECLARE_FINAL_TYPE (TttPlayButton, ttt_play_button, TTT, PLAY_BUTTON, GtkButton)

/* @game is the TttSeriesGame. */
void
ttt_play_button_show (TttPlayButton *self, GSettings *settings, TttGame *game, TttPlayer *person);

G_END_DECLS
