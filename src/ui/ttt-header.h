/* The window's header bar: New Game or Back, a title, Learn, and the main menu. */

#pragma once

#include <gtk/gtk.h>

#include "model/play/ttt-game.h"
#include "ui/frame/ttt-page.h"

G_BEGIN_DECLS

#define TTT_TYPE_HEADER (ttt_header_get_type ())
G_DECLARE_FINAL_TYPE (TttHeader, ttt_header, TTT, HEADER, GtkWidget)

/* Shows the title of @page, and Back in place of New Game and Learn when @can_go_back. */
void ttt_header_show_page (TttHeader *self, TttPage *page, gboolean can_go_back);
/* Call once. The first page then has the faces of the other players, until a person moves. */
void ttt_header_follow_game (TttHeader *self, TttGame *game);

G_END_DECLS
