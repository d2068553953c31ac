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
