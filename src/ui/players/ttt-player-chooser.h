/* A dialog that offers the known players, the latest first, and a new one.
 *
 * Signals:
 *   chosen (TttPlayer *player)  just before it closes; a new player has been added by then
 */

#pragma once

#include "model/players/ttt-people.h"
#include "ui/frame/ttt-dialog.h"

G_BEGIN_DECLS

#define TTT_TYPE_PLAYER_CHOOSER (ttt_player_chooser_get_type ())
G_DECLARE_FINAL_TYPE (TttPlayerChooser, ttt_player_chooser, TTT, PLAYER_CHOOSER, TttDialog)

/* @current is shown as chosen, and may be NULL. */
GtkWindow *ttt_player_chooser_new (GtkWindow *parent, TttPeople *people, TttPlayer *current);
/* Leaves out the known players, for somebody who has just seen them. */
void ttt_player_chooser_offer_only_new (TttPlayerChooser *self);

G_END_DECLS
