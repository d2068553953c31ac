/* A game as it is played: the cards, the status, the board and the buttons. It shows practice too.
 *
 * Signals, for the match just ended:
 *   replay (TttMatch *match)         the player wants to see it again
 *   turning-point (TttMatch *match)  the same, from its deciding move
 */

#pragma once

#include <gtk/gtk.h>

#include "model/ttt-game.h"
#include "ui/widgets/ttt-page.h"

G_BEGIN_DECLS

#define TTT_TYPE_PLAY_PAGE (ttt_play_page_get_type ())
G_DECLARE_FINAL_TYPE (TttPlayPage, ttt_play_page, TTT, PLAY_PAGE, TttPage)

/* @game must have a match. */
TttPage *ttt_play_page_new (TttGame *game, GSettings *settings);

G_END_DECLS
