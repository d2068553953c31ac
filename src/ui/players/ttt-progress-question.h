/* Asks somebody who played with no name, and has now typed one, whether the stars were theirs.
 *
 * Signals:
 *   answered (gboolean theirs)  just after it has left the screen; not if it is only closed
 */

#pragma once

#include "model/players/ttt-people.h"
#include "ui/frame/ttt-dialog.h"

G_BEGIN_DECLS

#define TTT_TYPE_PROGRESS_QUESTION (ttt_progress_question_get_type ())
G_DECLARE_FINAL_TYPE (TttProgressQuestion, ttt_progress_question, TTT, PROGRESS_QUESTION, TttDialog)

/* Whether to ask a newcomer who takes the place of @former, who may be NULL. */
gboolean ttt_progress_question_is_due (TttPeople *people, TttPlayer *former);

GtkWindow *ttt_progress_question_new (GtkWindow *parent, TttPeople *people, TttPlayer *former);

G_END_DECLS
