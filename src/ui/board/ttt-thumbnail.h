/* A small picture of a board. Far lighter than the real one, so that a list can hold hundreds. */

#pragma once

#include <gtk/gtk.h>

#include "ui/board/ttt-scene.h"

G_BEGIN_DECLS

#define TTT_TYPE_THUMBNAIL (ttt_thumbnail_get_type ())
G_DECLARE_FINAL_TYPE (TttThumbnail, ttt_thumbnail, TTT, THUMBNAIL, GtkWidget)

/* Shows the scene's marks, bands, signs, suggestion and targets. */
void ttt_thumbnail_show (TttThumbnail *self, const TttScene *scene);
/* As a scene of @position alone. */
void ttt_thumbnail_set_position (TttThumbnail *self, TttPosition *position);

G_END_DECLS
