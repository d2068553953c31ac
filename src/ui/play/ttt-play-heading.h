/* The headline of a match, with the coin before its first move and the trophy for a series. */

#pragma once

#include "model/play/ttt-game.h"
#include "ui/frame/ttt-bubble.h"

G_BEGIN_DECLS

#define TTT_TYPE_PLAY_HEADING (ttt_play_heading_get_type ())
G_DECLARE_FINAL_TYPE (TttPlayHeading, ttt_play_heading, TTT, PLAY_HEADING, GtkBox)

/* Call once. It shows the headline of @bubble. */
void ttt_play_heading_follow (TttPlayHeading *self, TttGame *game, TttBubble *bubble);

G_END_DECLS
