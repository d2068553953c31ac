/* Whose history to show: Everyone, or one of the players who played last. Where there are more
 * players than faces, a button finds the others.
 *
 * Signals:
 *   changed  another player is chosen, or the chosen one goes by another name
 */

#pragma once

#include <gtk/gtk.h>

#include "model/players/ttt-people.h"

G_BEGIN_DECLS

#define TTT_TYPE_FACE_ROW (ttt_face_row_get_type ())
G_DECLARE_FINAL_TYPE (TttFaceRow, ttt_face_row, TTT, FACE_ROW, GtkBox)

/* Call once. The row is hidden while there are no players. */
void ttt_face_row_set_people (TttFaceRow *self, TttPeople *people);
/* Under their name of today; NULL for Everyone. */
TttPlayer *ttt_face_row_get_chosen (TttFaceRow *self);

G_END_DECLS
