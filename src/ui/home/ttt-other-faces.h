/* The faces of the players who are not in the match, each of which opens their page, until a person
 * moves. It shows as many as fit; if some do not, its last button leads to them all.
 *
 * Read-only properties:
 *   empty  whether it shows nobody
 */

#pragma once

#include <gtk/gtk.h>

#include "model/play/ttt-game.h"

G_BEGIN_DECLS

#define TTT_TYPE_OTHER_FACES (ttt_other_faces_get_type ())
G_DECLARE_FINAL_TYPE (TttOtherFaces, ttt_other_faces, TTT, OTHER_FACES, GtkWidget)

/* Call once, at the launch. It reads nothing: the players are those who are known already. */
void ttt_other_faces_follow (TttOtherFaces *self, TttGame *game);
gboolean ttt_other_faces_is_empty (TttOtherFaces *self);

G_END_DECLS
