/* The window's header bar: New Game or Back, a title, and the main menu. */

#pragma once

#include <gtk/gtk.h>

#include "model/ttt-match.h"

G_BEGIN_DECLS

#define TTT_TYPE_HEADER (ttt_header_get_type ())
G_DECLARE_FINAL_TYPE (TttHeader, ttt_header, TTT, HEADER, GtkWidget)

/* Shows Back in place of New Game when @can_go_back. */
void ttt_header_show_title (TttHeader *self, const char *title, gboolean can_go_back);
/* Shows Back, and as the title both players of @match with their marks. */
void ttt_header_show_players (TttHeader *self, TttMatch *match);

G_END_DECLS
