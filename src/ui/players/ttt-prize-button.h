/* Shows new stickers, hats and what Buddy has gained, one after another, each with a sound and its
 * words. It is hidden until there is one, keeps the last, and waits while its page is not in front
 * or the voice is speaking. A click opens the page of whoever earned it. */

#pragma once

#include <gtk/gtk.h>

#include "model/awards/ttt-awards.h"
#include "ui/sound/ttt-sound.h"

G_BEGIN_DECLS

#define TTT_TYPE_PRIZE_BUTTON (ttt_prize_button_get_type ())
G_DECLARE_FINAL_TYPE (TttPrizeButton, ttt_prize_button, TTT, PRIZE_BUTTON, GtkButton)

/* Call once, when it is on its page. */
void ttt_prize_button_follow (TttPrizeButton *self, TttAwards *awards, TttSound *sound);

/* From now on it shows the prizes of @one and @other, which may be NULL. */
void ttt_prize_button_open (TttPrizeButton *self, TttPlayer *one, TttPlayer *other);
/* Hides it. What it has not shown waits for another time. */
void ttt_prize_button_close (TttPrizeButton *self);

/* Whose prize is showing, or NULL. The signal "changed" says when that may be somebody else. */
TttPlayer *ttt_prize_button_get_person (TttPrizeButton *self);

G_END_DECLS
