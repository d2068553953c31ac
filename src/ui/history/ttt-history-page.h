/* A row of faces; then the records and the finished matches of everyone, or of the chosen player.
 *
 * Signals:
 *   replay (TttMatch *match)  a match was chosen
 */

#pragma once

#include <gtk/gtk.h>

#include "model/history/ttt-history.h"
#include "model/players/ttt-people.h"
#include "ui/frame/ttt-page.h"
#include "ui/players/ttt-face-row.h"

G_BEGIN_DECLS

#define TTT_TYPE_HISTORY_PAGE (ttt_history_page_get_type ())
G_DECLARE_FINAL_TYPE (TttHistoryPage, ttt_history_page, TTT, HISTORY_PAGE, TttPage)

/* Loads @history afresh. */
TttPage *ttt_history_page_new (TttHistory *history, TttPeople *people);
/* The same, with a bin beside each match, and Clear History…. */
TttPage *ttt_history_page_new_for_grown_up (TttHistory *history, TttPeople *people);
/* It says whose matches are shown. */
TttFaceRow *ttt_history_page_get_faces (TttHistoryPage *self);

G_END_DECLS
