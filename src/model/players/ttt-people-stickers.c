#include "model/players/ttt-people-stickers.h"

#include "engine/lessons/ttt-lesson.h"
#include "model/players/ttt-people-private.h"

static const TttSticker lesson_stickers[] = {
  [TTT_VARIANT_CLASSIC] = TTT_STICKER_CLASSIC_LESSONS,
  [TTT_VARIANT_FIVE] = TTT_STICKER_FIVE_LESSONS,
  [TTT_VARIANT_ULTIMATE] = TTT_STICKER_ULTIMATE_LESSONS,
};

TTT_ASSERT_EACH_VARIANT (lesson_stickers);

TttSticker
ttt_sticker_for_lessons (TttVariant variant)
{
  return lesson_stickers[variant];
}

static const TttAlbum *
get_album (GPtrArray *family, guint index)
{
  return &((TttPerson *) g_ptr_array_index (family, index))->progress.album;
}

static gboolean
has_every_lesson (TttPeople *self, TttPlayer *person, TttVariant variant)
{
  for (TttLesson lesson = 0; lesson < TTT_N_LESSONS; lesson++)
    if (ttt_lesson_get_variant (lesson) == variant &&
        ttt_people_get_stars (self, person, ttt_lesson_get_key (lesson)) == 0)
      return FALSE;

  return TRUE;
}

/* Progress needs no looking through: it speaks for itself. */
static gboolean
follows_from_progress (TttPeople *self, TttPlayer *person, TttSticker sticker)
{
  int stars = ttt_sticker_get_stars (sticker);

  for (TttVariant variant = 0; variant < TTT_N_VARIANTS; variant++)
    if ((stars > 0 && ttt_people_get_highest_step (self, person, variant) >= stars) ||
        (sticker == lesson_stickers[variant] && has_every_lesson (self, person, variant)))
      return TRUE;

  return FALSE;
}

gboolean
ttt_people_has_sticker (TttPeople *self, TttPlayer *person, TttSticker sticker)
{
  GPtrArray *family = ttt_people_get_family (self, person);

  for (guint i = 0; i < family->len; i++)
    if (ttt_album_has (get_album (family, i), sticker))
      return TRUE;

  return follows_from_progress (self, person, sticker);
}

int
ttt_people_count_stickers (TttPeople *self, TttPlayer *person)
{
  int count = 0;

  for (TttSticker sticker = 0; sticker < TTT_N_STICKERS; sticker++)
    count += ttt_people_has_sticker (self, person, sticker);

  return count;
}

TttMoment
ttt_people_get_moment (TttPeople *self, TttPlayer *person, TttSticker sticker)
{
  GPtrArray *family = ttt_people_get_family (self, person);
  TttMoment best = TTT_NO_MOMENT;

  for (guint i = 0; i < family->len; i++)
    if (ttt_moment_is_better (ttt_album_get_moment (get_album (family, i), sticker), best))
      best = ttt_album_get_moment (get_album (family, i), sticker);

  return best;
}

void
ttt_people_give_sticker (TttPeople *self, TttPlayer *person, TttSticker sticker, TttMoment moment)
{
  if (ttt_album_stick (&ttt_people_ensure_current (self, person)->progress.album, sticker, moment))
    ttt_people_emit_edited (self);
}

gboolean
ttt_people_keeps_moment (TttPeople *self, TttPlayer *name, TttSticker sticker)
{
  GPtrArray *family = ttt_people_get_family (self, name);

  for (guint i = 0; i < family->len; i++)
    if (ttt_player_equal (((TttPerson *) g_ptr_array_index (family, i))->name, name))
      return ttt_album_get_moment (get_album (family, i), sticker).match != TTT_STAMP_NEVER;

  return FALSE;
}

void
ttt_people_give_finds (TttPeople *self, GArray *finds)
{
  gboolean is_news = FALSE;

  for (guint i = 0; i < finds->len; i++)
    {
      const TttFind *find = &g_array_index (finds, TttFind, i);
      TttGains *gains = &ttt_people_ensure (self, find->name)->progress;

      if (ttt_album_admits (find->moment.match, gains->reset))
        is_news |= ttt_album_stick (&gains->album, find->sticker, find->moment);
    }

  if (is_news)
    ttt_people_emit_edited (self);
}

gint64
ttt_people_get_counted (TttPeople *self, TttPlayer *person, int *losses)
{
  GPtrArray *family = ttt_people_get_family (self, person);
  TttAlbum latest = { 0 };

  for (guint i = 0; i < family->len; i++)
    {
      const TttAlbum *album = get_album (family, i);

      /* A merge may have brought matches that nobody has looked through. */
      if (album->counted == TTT_STAMP_NEVER)
        return TTT_STAMP_NEVER;
      if (ttt_stamp_is_later (album->counted, latest.counted))
        latest = *album;
    }

  if (losses != NULL)
    *losses = latest.losses;
  return latest.counted;
}

void
ttt_people_set_counted (TttPeople *self, TttPlayer *person, int losses)
{
  GPtrArray *family = ttt_people_get_family (self, ttt_people_ensure_current (self, person)->name);
  gint64 stamp = ttt_stamp_after (ttt_people_get_counted (self, person, NULL));

  for (guint i = 0; i < family->len; i++)
    {
      TttAlbum *album = &((TttPerson *) g_ptr_array_index (family, i))->progress.album;

      if (i == 0)
        album->losses = losses;
      if (i == 0 || album->counted == TTT_STAMP_NEVER)
        album->counted = i == 0 ? stamp : TTT_STAMP_LONG_AGO;
    }

  ttt_people_emit_edited (self);
}

gboolean
ttt_people_has_hat (TttPeople *self, TttPlayer *person, TttHat hat)
{
  return ttt_people_count_stickers (self, person) >= ttt_hat_get_price (hat);
}

TttHat
ttt_people_get_hat (TttPeople *self, TttPlayer *person)
{
  GPtrArray *family = ttt_people_get_family (self, person);
  TttHat newest = ttt_hat_for_stickers (ttt_people_count_stickers (self, person));

  return family->len > 0 ? ttt_person_get_hat (g_ptr_array_index (family, 0), newest) : newest;
}

void
ttt_people_set_hat (TttPeople *self, TttPlayer *person, TttHat hat)
{
  if (ttt_person_choose_hat (ttt_people_ensure_current (self, person), hat))
    ttt_people_emit_edited (self);
}

TttGrowth
ttt_people_get_growth (TttPeople *self, TttPlayer *person, TttVariant variant)
{
  return ttt_growth_for_stars (ttt_people_get_highest_step (self, person, variant));
}
