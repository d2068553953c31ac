/* A game of any kind as it is played: the cards, the words, the board and the buttons.
 *
 * Properties:
 *   game  the TttGame, which the template binds to
 *
 * Signals, for the match just ended:
 *   replay (TttMatch *match)         the player wants to see it again
 *   turning-point (TttMatch *match)  the same, from where it turned
 *   find-better-move (TttMatch *match, const TttTeaching *teachings, int count)
 *                                    they want another try at those moves
 * and for a board that is new to them:
 *   lesson (TttVariant variant)      they want its first lesson
 */

#pragma once

#include <gtk/gtk.h>

#include "model/awards/ttt-awards.h"
#include "model/play/ttt-offers.h"
#include "ui/frame/ttt-page.h"
#include "ui/sound/ttt-sound.h"

G_BEGIN_DECLS

#define TTT_TYPE_PLAY_PAGE (ttt_play_page_get_type ())
G_DECLARE_FINAL_TYPE (TttPlayPage, ttt_play_page, TTT, PLAY_PAGE, TttPage)

/* @game must have a match. */
TttPage *ttt_play_page_new (TttGame *game, GSettings *settings);
TttOffers *ttt_play_page_get_offers (TttPlayPage *self);
/* Call once. */
void ttt_play_page_set_sound (TttPlayPage *self, TttSound *sound);
/* Call once, for a game that keeps records. */
void ttt_play_page_set_awards (TttPlayPage *self, TttAwards *awards, TttSound *sound);

G_END_DECLS
