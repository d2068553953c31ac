/* What is said about a game: its status, and under that whatever is most worth telling or offering.
 * It never changes its least height, so the board stays where it is.
 */

#pragma once

#include <gtk/gtk.h>

#include "model/play/ttt-game.h"
#include "model/play/ttt-review.h"

G_BEGIN_DECLS

#define TTT_TYPE_PLAY_WORDS (ttt_play_words_get_type ())
G_DECLARE_FINAL_TYPE (TttPlayWords, ttt_play_words, TTT, PLAY_WORDS, GtkBox)

/* Call once. @game must have a match. */
void ttt_play_words_follow (TttPlayWords *self, TttGame *game, GSettings *settings);
/* The review of a person's loss, which says what to offer them once it is settled; or NULL. */
void ttt_play_words_set_review (TttPlayWords *self, TttReview *review);

G_END_DECLS
