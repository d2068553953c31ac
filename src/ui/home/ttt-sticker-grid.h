/* The sixteen stickers, four by four, over their names where the window has room.
 *
 * Signals:
 *   chosen (TttSticker sticker)   it was clicked
 *   reached (TttSticker sticker)  it has taken the focus
 */

#pragma once

#include <gtk/gtk.h>

#include "model/players/ttt-people-stickers.h"

G_BEGIN_DECLS

#define TTT_TYPE_STICKER_GRID (ttt_sticker_grid_get_type ())
G_DECLARE_FINAL_TYPE (TttStickerGrid, ttt_sticker_grid, TTT, STICKER_GRID, GtkGrid)

void ttt_sticker_grid_show (TttStickerGrid *self, TttPeople *people, TttPlayer *person);

G_END_DECLS
