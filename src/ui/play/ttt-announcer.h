/* Puts the words about a game in a bubble, and decides which of them are news. */

#pragma once

#include "model/play/ttt-offers.h"
#include "ui/frame/ttt-bubble.h"

G_BEGIN_DECLS

#define TTT_TYPE_ANNOUNCER (ttt_announcer_get_type ())
G_DECLARE_FINAL_TYPE (TttAnnouncer, ttt_announcer, TTT, ANNOUNCER, GObject)

/* Both must outlive it. */
TttAnnouncer *ttt_announcer_new (TttOffers *offers, TttBubble *bubble);

G_END_DECLS
