/* The bubble under the stickers. It tells of the sticker or hat that was asked about, and until
 * then of the next hat. */

#pragma once

#include <gtk/gtk.h>

#include "model/players/ttt-people-stickers.h"
#include "ui/frame/ttt-narrator.h"

G_BEGIN_DECLS

#define TTT_TYPE_STICKER_WORDS (ttt_sticker_words_get_type ())
G_DECLARE_FINAL_TYPE (TttStickerWords, ttt_sticker_words, TTT, STICKER_WORDS, GtkBox)

/* Another @person is news, and is told from the beginning. Call it before the rest. */
void ttt_sticker_words_show (TttStickerWords *self, TttPeople *people, TttPlayer *person);
void ttt_sticker_words_tell_sticker (TttStickerWords *self, TttSticker sticker, TttVoicing voicing);
/* Of a hat that is still to come. */
void ttt_sticker_words_tell_hat (TttStickerWords *self, TttHat hat);

G_END_DECLS
