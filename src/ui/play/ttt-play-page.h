/* A game as it is played: the cards, the status, the board and the buttons, which use the
 * window's actions. It shows practice too. */

#pragma once

#include <gtk/gtk.h>

#include "model/ttt-game.h"

G_BEGIN_DECLS

#define TTT_TYPE_PLAY_PAGE (ttt_play_page_get_type ())
G_DECLARE_FINAL_TYPE (TttPlayPage, ttt_play_page, TTT, PLAY_PAGE, GtkBox)

/* @game must have a match. */
GtkWidget *ttt_play_page_new (TttGame *game);
/* Whether to offer this board's rules while the match goes on. */
void ttt_play_page_set_offer_rules (TttPlayPage *self, gboolean offer_rules);

G_END_DECLS
