/* A player's face, as large as the style sheet's min-width and min-height make it, or larger where
 * it is given more room. It says nothing to a screen reader.
 *
 * Write-only properties:
 *   face  the name of a portrait, such as "buddy" or "fox+hat-cap"; NULL for none
 *   glad  whether it beams
 */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TTT_TYPE_FACE (ttt_face_get_type ())
G_DECLARE_FINAL_TYPE (TttFace, ttt_face, TTT, FACE, GtkWidget)

GtkWidget *ttt_face_new (const char *face);
void ttt_face_set_face (TttFace *self, const char *face);
/* A face on screen gives a little hop as it turns glad. */
void ttt_face_set_glad (TttFace *self, gboolean glad);

G_END_DECLS
