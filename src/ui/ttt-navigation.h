/* The ways between pages: the one place that makes them, and knows which leads to which. */

#pragma once

#include <gtk/gtk.h>

#include "ui/ttt-context.h"
#include "ui/ttt-page-stack.h"

G_BEGIN_DECLS

#define TTT_TYPE_NAVIGATION (ttt_navigation_get_type ())
G_DECLARE_FINAL_TYPE (TttNavigation, ttt_navigation, TTT, NAVIGATION, GObject)

/* Puts the page for the game on @stack, and gives the stack's window the actions that open the
 * others. It borrows all that it is given, and must be dropped when the window closes. */
TttNavigation *ttt_navigation_new (TttPageStack *stack, TttToast *toast, const TttContext *context);

void ttt_navigation_show_replay (TttNavigation *self, TttMatch *match);

G_END_DECLS
