/* One sticker: bright on its round paper once it is earned, and pale in a dashed ring before. It is
 * as large as the style sheet makes a `sticker`, or larger where it is given more room, and says
 * nothing to a screen reader. */

#pragma once

#include <gtk/gtk.h>

#include "model/players/ttt-sticker.h"

G_BEGIN_DECLS

#define TTT_TYPE_STICKER_VIEW (ttt_sticker_view_get_type ())
G_DECLARE_FINAL_TYPE (TttStickerView, ttt_sticker_view, TTT, STICKER_VIEW, GtkWidget)

/* It is not yet earned. */
GtkWidget *ttt_sticker_view_new (TttSticker sticker);
void ttt_sticker_view_set_sticker (TttStickerView *self, TttSticker sticker);
void ttt_sticker_view_set_earned (TttStickerView *self, gboolean earned);

G_END_DECLS
