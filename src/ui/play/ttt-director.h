/* Sets the stage for a game: whose card the words stand under, the confetti at a win, and when the
 * prizes may come and where. */

#pragma once

#include "ui/frame/ttt-stage.h"
#include "ui/play/ttt-play-words.h"
#include "ui/players/ttt-prize-button.h"

G_BEGIN_DECLS

#define TTT_TYPE_DIRECTOR (ttt_director_get_type ())
G_DECLARE_FINAL_TYPE (TttDirector, ttt_director, TTT, DIRECTOR, GObject)

/* It borrows all four. */
TttDirector *
ttt_director_new (TttOffers *offers, TttStage *stage, TttPlayWords *words, TttPrizeButton *prize);

G_END_DECLS
