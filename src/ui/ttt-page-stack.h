/* The window's pages, of which the last pushed is shown, and lends the window its actions.
 *
 * Read-only properties: top.
 */

#pragma once

#include <gtk/gtk.h>

#include "ui/frame/ttt-page.h"

G_BEGIN_DECLS

#define TTT_TYPE_PAGE_STACK (ttt_page_stack_get_type ())
G_DECLARE_FINAL_TYPE (TttPageStack, ttt_page_stack, TTT, PAGE_STACK, GtkWidget)

TttPage *ttt_page_stack_get_top (TttPageStack *self);
/* Whether the first page is the only one. */
gboolean ttt_page_stack_is_home (TttPageStack *self);
gboolean ttt_page_stack_holds (TttPageStack *self, GType type);
/* The position of the highest page that shows a board, or NULL. */
const TttPosition *ttt_page_stack_find_position (TttPageStack *self);

/* Takes the floating @page. The stack must be in its window. An earlier page of the same type goes,
 * with those above it, so that the way back never loops; the first page always stays. */
void ttt_page_stack_push (TttPageStack *self, TttPage *page);
void ttt_page_stack_pop (TttPageStack *self);
void ttt_page_stack_go_home (TttPageStack *self);

/* While the stack is held, as under a dialog, no page is active. */
void ttt_page_stack_set_held (TttPageStack *self, gboolean held);

G_END_DECLS
