#include "model/players/ttt-album.h"

void
ttt_album_clear (TttAlbum *self)
{
  g_free (self->moments);
  *self = (TttAlbum){ 0 };
}

gboolean
ttt_album_has (const TttAlbum *self, TttSticker sticker)
{
  return (self->earned & 1U << sticker) != 0;
}

TttMoment
ttt_album_get_moment (const TttAlbum *self, TttSticker sticker)
{
  return self->moments != NULL ? self->moments[sticker] : TTT_NO_MOMENT;
}

gboolean
ttt_album_stick (TttAlbum *self, TttSticker sticker, TttMoment moment)
{
  if (ttt_album_has (self, sticker) &&
      !ttt_moment_is_better (moment, ttt_album_get_moment (self, sticker)))
    return FALSE;

  if (self->moments == NULL)
    self->moments = g_new0 (TttMoment, TTT_N_STICKERS);
  self->moments[sticker] = moment;
  self->earned |= 1U << sticker;
  return TRUE;
}

gboolean
ttt_album_admits (gint64 match, gint64 reset)
{
  return reset == TTT_STAMP_NEVER || ttt_stamp_is_later (match, reset);
}

gboolean
ttt_album_add (TttAlbum *self, const TttAlbum *other, gint64 reset)
{
  gboolean is_news = ttt_stamp_is_later (other->counted, self->counted);

  if (is_news)
    {
      self->counted = other->counted;
      self->losses = other->losses;
    }

  for (TttSticker sticker = 0; sticker < TTT_N_STICKERS; sticker++)
    {
      TttMoment moment = ttt_album_get_moment (other, sticker);

      if (ttt_album_has (other, sticker) &&
          (moment.match == TTT_STAMP_NEVER || ttt_album_admits (moment.match, reset)))
        is_news |= ttt_album_stick (self, sticker, moment);
    }

  return is_news;
}
