/* Tells a screen reader what happens in a game, for as long as it lives. */

#pragma once

#include <gtk/gtk.h>

#include "model/play/ttt-game.h"

G_BEGIN_DECLS

#define TTT_TYPE_ANNOUNCER (ttt_announcer_get_type ())
G_DECLARE_FINAL_TYPE (TttAnnouncer, ttt_announcer, TTT, ANNOUNCER, GObject)

/* Speaks while @widget is on screen. Both must outlive it. */
TttAnnouncer *ttt_announcer_new (TttGame *game, GtkWidget *widget);

G_END_DECLS
