/* One room of the window. A page owns its title and its actions, and knows of no other page: where
 * it leads elsewhere, it emits a signal of its own.
 *
 * Properties:
 *   title   for the header bar
 *   match   the match on show, which can be saved or copied; NULL for none
 *   owner   the person to whose own page the header leads from here; NULL for none
 *   active  whether the page is on top, with no dialog over it; set by the stack
 */

#pragma once

#include <gtk/gtk.h>

#include "model/ttt-match.h"
#include "ui/frame/ttt-toast.h"

G_BEGIN_DECLS

#define TTT_TYPE_PAGE (ttt_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (TttPage, ttt_page, TTT, PAGE, GtkBox)

struct _TttPageClass
{
  GtkBoxClass parent_class;

  /* A small letter or a digit was pressed alone, on any layout and wherever the focus is. Returns
   * whether it was used. May be NULL. */
  gboolean (*key_pressed) (TttPage *self, char key);
  /* A position on the board that the page shows, or NULL. By default that of its match. */
  const TttPosition *(*get_position) (TttPage *self);
};

TttMatch *ttt_page_get_match (TttPage *self);
const TttPosition *ttt_page_get_position (TttPage *self);
gboolean ttt_page_get_active (TttPage *self);
gboolean ttt_page_press_key (TttPage *self, char key);
/* Where a message covers neither the page's board nor its score, in the coordinates of @target.
 * Returns FALSE for a page that has no such place. */
gboolean ttt_page_get_message_area (TttPage *self, GtkWidget *target, GdkRectangle *area);

/* While the page is on top, these are the window's, as "win.NAME". Add them all before it is
 * shown. Their callbacks are given the page. */
void ttt_page_add_actions (TttPage *self, const GActionEntry *entries, int n_entries);
void ttt_page_enable_action (TttPage *self, const char *name, gboolean enabled);
GActionGroup *ttt_page_get_actions (TttPage *self);

/* Where the page's messages go. It has one from when it is put on the stack. */
TttToast *ttt_page_get_toast (TttPage *self);
void ttt_page_set_toast (TttPage *self, TttToast *toast);

G_END_DECLS
