/* The window's views, one at a time, and the way back from each. All but the game's are made when
 * first shown.
 *
 * Signals:
 *   changed          another view is shown, or what can be done in this one has changed
 *   deletions-changed (gboolean can_undo)  from the history
 */

#pragma once

#include <gtk/gtk.h>

#include "model/ttt-game.h"
#include "storage/ttt-store.h"

G_BEGIN_DECLS

typedef enum
{
  TTT_PAGE_PLAY,
  TTT_PAGE_REPLAY,
  TTT_PAGE_PRACTICE,
  TTT_PAGE_HISTORY,
} TttPage;

#define TTT_TYPE_PAGES (ttt_pages_get_type ())
G_DECLARE_FINAL_TYPE (TttPages, ttt_pages, TTT, PAGES, GtkWidget)

GtkWidget *ttt_pages_new (TttGame *game, TttStore *store);

TttPage ttt_pages_get_page (TttPages *self);
/* The game being played in the view shown: the real one, practice, or NULL. */
TttGame *ttt_pages_get_game (TttPages *self);
/* The match in the play view or the replay, or NULL in the others. */
TttMatch *ttt_pages_get_match (TttPages *self);

void ttt_pages_show_play (TttPages *self);
void ttt_pages_show_replay (TttPages *self, TttMatch *match, gboolean at_deciding_move);
void ttt_pages_show_history (TttPages *self);
void ttt_pages_go_back (TttPages *self);

/* Takes back a move, or in the history a deletion. */
gboolean ttt_pages_can_undo (TttPages *self);
void ttt_pages_undo (TttPages *self);

/* The computer plays only in the view shown, and not while a dialog holds it. */
void ttt_pages_set_held (TttPages *self, gboolean held);
void ttt_pages_set_offer_rules (TttPages *self, gboolean offer_rules);

G_END_DECLS
