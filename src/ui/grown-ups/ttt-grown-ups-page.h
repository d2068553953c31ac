/* For Grown-Ups: the only page with buttons that destroy. It changes, resets and removes players,
 * and each change can be undone, the latest first, until the page is closed.
 *
 * Signals:
 *   edit-history  the history is wanted, with its bins
 */

#pragma once

#include <gtk/gtk.h>

#include "model/play/ttt-game.h"
#include "storage/ttt-store.h"
#include "ui/frame/ttt-page.h"

G_BEGIN_DECLS

#define TTT_TYPE_GROWN_UPS_PAGE (ttt_grown_ups_page_get_type ())
G_DECLARE_FINAL_TYPE (TttGrownUpsPage, ttt_grown_ups_page, TTT, GROWN_UPS_PAGE, TttPage)

/* Has the history and the waiting matches read afresh. @launcher starts the file manager. */
TttPage *ttt_grown_ups_page_new (TttStore *store, TttGame *game, GAppLaunchContext *launcher);

G_END_DECLS
