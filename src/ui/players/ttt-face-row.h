/* A row of faces, of which one is chosen. It scrolls, and an arrow says that there are more.
 *
 * Write-only properties:
 *   everyone  whether the row begins with Everyone; otherwise it ends with Add
 *
 * Signals:
 *   changed       another player is chosen, or the chosen one goes by another name
 *   chosen-again  the face that was chosen already has been clicked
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
/* Also brings their face into sight. @player need not be listed. */
void ttt_face_row_choose (TttFaceRow *self, TttPlayer *player);

G_END_DECLS
