/* Both players' cards, with the draws between them. */

#pragma once

#include <gtk/gtk.h>

#include "model/ttt-match.h"

G_BEGIN_DECLS

#define TTT_TYPE_SCOREBOARD (ttt_scoreboard_get_type ())
G_DECLARE_FINAL_TYPE (TttScoreboard, ttt_scoreboard, TTT, SCOREBOARD, GtkBox)

/* Practice is not counted, so there it shows the players without a score. */
void ttt_scoreboard_show (TttScoreboard *self, TttMatch *match, gboolean counted);

G_END_DECLS
