/* The face of a person or of the computer, which follows the person's choice. The style sheet
 * sizes it as any `face`.
 *
 * Write-only properties:
 *   players  the TttPeople that know the faces; set once
 *   player   a TttPlayer, or NULL for no face
 *   glad     whether it beams
 */

#pragma once

#include <gtk/gtk.h>

#include "model/players/ttt-people.h"

G_BEGIN_DECLS

#define TTT_TYPE_PLAYER_FACE (ttt_player_face_get_type ())
G_DECLARE_FINAL_TYPE (TttPlayerFace, ttt_player_face, TTT, PLAYER_FACE, GtkWidget)

GtkWidget *ttt_player_face_new (void);
void ttt_player_face_set_people (TttPlayerFace *self, TttPeople *people);
void ttt_player_face_set_player (TttPlayerFace *self, TttPlayer *player);
/* The player on @side of a match, so that Buddy wears what it has gained for the other. */
void ttt_player_face_set_side (TttPlayerFace *self, const TttSetup *setup, TttSide side);
void ttt_player_face_set_glad (TttPlayerFace *self, gboolean glad);

/* The name of @player's picture, for a TttFace or a TttButton. @people may be NULL. */
const char *ttt_player_face_lookup (TttPeople *people, TttPlayer *player);
/* The same for Buddy, as it has grown for @person on that board. */
const char *ttt_buddy_face_lookup (TttPeople *people, TttPlayer *person, TttVariant variant);

G_END_DECLS
