/* From Your Matches, as a button that shows the first puzzle and says how many there are. */

#pragma once

#include <gtk/gtk.h>

#include "model/learn/ttt-mistakes.h"

G_BEGIN_DECLS

#define TTT_TYPE_MISTAKES_CARD (ttt_mistakes_card_get_type ())
G_DECLARE_FINAL_TYPE (TttMistakesCard, ttt_mistakes_card, TTT, MISTAKES_CARD, GtkButton)

/* Call once. */
void ttt_mistakes_card_follow (TttMistakesCard *self, TttMistakes *mistakes);

G_END_DECLS
