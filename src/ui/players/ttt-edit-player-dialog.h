/* Change Name or Picture: renames a player. For a grown-up it also merges two after asking, parts
 * an earlier name from them, or hides a visitor.
 *
 * Signals:
 *   saved (const char *message, TttPeopleEdit *edit)  something was changed, which @edit can undo
 */

#pragma once

#include "model/players/ttt-people-edit.h"
#include "ui/frame/ttt-dialog.h"

G_BEGIN_DECLS

#define TTT_TYPE_EDIT_PLAYER_DIALOG (ttt_edit_player_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TttEditPlayerDialog,
                      ttt_edit_player_dialog,
                      TTT,
                      EDIT_PLAYER_DIALOG,
                      TttDialog)

/* For a child: it does nothing that touches another player. */
GtkWindow *ttt_edit_player_dialog_new (GtkWindow *parent, TttPeople *people, TttPlayer *person);
GtkWindow *
ttt_edit_player_dialog_new_for_grown_up (GtkWindow *parent, TttPeople *people, TttPlayer *person);

G_END_DECLS
