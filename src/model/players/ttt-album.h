/* The stickers that were earned under one name. A zeroed album is empty. */

#pragma once

#include "model/players/ttt-stamp.h"
#include "model/players/ttt-sticker.h"

G_BEGIN_DECLS

/* So many in a row make a Good Sport of whoever finishes another match. */
#define TTT_GOOD_SPORT_LOSSES 2

typedef struct
{
  guint earned;       /* a bit for each sticker */
  TttMoment *moments; /* for each sticker, or NULL while none is earned */
  gint64 counted;     /* when a match was last counted, all before it having been looked through */
  int losses;         /* in a row, up to that one; at most TTT_GOOD_SPORT_LOSSES */
} TttAlbum;

void ttt_album_clear (TttAlbum *self);

gboolean ttt_album_has (const TttAlbum *self, TttSticker sticker);
TttMoment ttt_album_get_moment (const TttAlbum *self, TttSticker sticker);

/* Both return whether anything changed. */
gboolean ttt_album_stick (TttAlbum *self, TttSticker sticker, TttMoment moment);
/* Leaves out what comes from before @reset, which may be TTT_STAMP_NEVER. */
gboolean ttt_album_add (TttAlbum *self, const TttAlbum *other, gint64 reset);

/* Whether a match that started at @match is still worth a sticker after @reset. */
gboolean ttt_album_admits (gint64 match, gint64 reset);

G_END_DECLS
