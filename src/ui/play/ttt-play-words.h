/* What is said about a game: its status, and under that whatever is most worth telling or offering.
 * It never changes its least height, so the board stays where it is.
 *
 * Read-only properties:
 *   offers  the TttOffers that decides all of that, which the template binds to
 */

#pragma once

#include <gtk/gtk.h>

#include "model/play/ttt-offers.h"
#include "ui/play/ttt-play-heading.h"

G_BEGIN_DECLS

#define TTT_TYPE_PLAY_WORDS (ttt_play_words_get_type ())
G_DECLARE_FINAL_TYPE (TttPlayWords, ttt_play_words, TTT, PLAY_WORDS, GtkBox)

/* Call once. */
void ttt_play_words_follow (TttPlayWords *self, TttOffers *offers, TttPlayHeading *heading);
/* In a narrow window, leaves only Read Aloud, at one side, so that a prize has the middle. */
void ttt_play_words_give_way (TttPlayWords *self, gboolean gives_way);

G_END_DECLS
