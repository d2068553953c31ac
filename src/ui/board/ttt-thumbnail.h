/* A small picture of a position. Far lighter than a board, so that a list can hold hundreds. */

#pragma once

#include <gtk/gtk.h>

#include "engine/rules/ttt-position.h"

G_BEGIN_DECLS

#define TTT_TYPE_THUMBNAIL (ttt_thumbnail_get_type ())
G_DECLARE_FINAL_TYPE (TttThumbnail, ttt_thumbnail, TTT, THUMBNAIL, GtkWidget)

void ttt_thumbnail_set_position (TttThumbnail *self, TttPosition *position);

G_END_DECLS
