#include "model/awards/ttt-prize.h"

#include "model/players/ttt-people-stickers.h"

TttPrize *
ttt_prize_new (TttPrizeKind kind, int which, TttPlayer *person)
{
  return g_memdup2 (&(TttPrize){ kind, which, g_object_ref (person) }, sizeof (TttPrize));
}

void
ttt_prize_free (TttPrize *self)
{
  g_object_unref (self->person);
  g_free (self);
}

gboolean
ttt_prize_belongs_to (const TttPrize *self, TttPeople *people, TttPlayer *player)
{
  return ttt_player_equal (ttt_people_resolve (people, self->person),
                           ttt_people_resolve (people, player));
}

gboolean
ttt_prize_is_kept (const TttPrize *self, TttPeople *people)
{
  if (self->kind == TTT_PRIZE_STICKER)
    return ttt_people_has_sticker (people, self->person, self->which);
  if (self->kind == TTT_PRIZE_HAT)
    return ttt_people_has_hat (people, self->person, self->which);

  for (TttVariant variant = 0; variant < TTT_N_VARIANTS; variant++)
    if ((int) ttt_people_get_growth (people, self->person, variant) >= self->which)
      return TRUE;

  return FALSE;
}
