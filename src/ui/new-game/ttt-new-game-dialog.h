/* Asks who plays and how, and on Start begins that series in the game. Those who have a match under
 * way can continue it instead. */

#pragma once

#include "model/play/ttt-game.h"
#include "model/players/ttt-people.h"
#include "ui/frame/ttt-dialog.h"

G_BEGIN_DECLS

#define TTT_TYPE_NEW_GAME_DIALOG (ttt_new_game_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TttNewGameDialog, ttt_new_game_dialog, TTT, NEW_GAME_DIALOG, TttDialog)

GtkWindow *
ttt_new_game_dialog_new (GtkWindow *parent, TttGame *game, TttPeople *people, GSettings *settings);

G_END_DECLS
