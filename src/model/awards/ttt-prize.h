/* Something that a player has just earned, and is to be shown. */

#pragma once

#include "model/players/ttt-people.h"

G_BEGIN_DECLS

typedef enum
{
  TTT_PRIZE_GROWTH,
  TTT_PRIZE_STICKER,
  TTT_PRIZE_HAT,
} TttPrizeKind;

typedef struct
{
  TttPrizeKind kind;
  int which; /* a TttGrowth, a TttSticker or a TttHat */
  TttPlayer *person;
} TttPrize;

TttPrize *ttt_prize_new (TttPrizeKind kind, int which, TttPlayer *person);
void ttt_prize_free (TttPrize *self);

gboolean ttt_prize_belongs_to (const TttPrize *self, TttPeople *people, TttPlayer *player);
/* FALSE once a reset has taken it away. */
gboolean ttt_prize_is_kept (const TttPrize *self, TttPeople *people);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TttPrize, ttt_prize_free)

G_END_DECLS
