/* The part of TttPeople that keeps stickers and hats. TttAwards hands them out. */

#pragma once

#include "model/players/ttt-people.h"

G_BEGIN_DECLS

/* Those that only the history knows of come some time after ttt_people_want_everyone(). */
gboolean ttt_people_has_sticker (TttPeople *self, TttPlayer *person, TttSticker sticker);
int ttt_people_count_stickers (TttPeople *self, TttPlayer *person);
TttMoment ttt_people_get_moment (TttPeople *self, TttPlayer *person, TttSticker sticker);
void
ttt_people_give_sticker (TttPeople *self, TttPlayer *person, TttSticker sticker, TttMoment moment);

/* The sticker for a star in each of that board's lessons. */
TttSticker ttt_sticker_for_lessons (TttVariant variant);

/* Everybody has TTT_HAT_NONE. */
gboolean ttt_people_has_hat (TttPeople *self, TttPlayer *person, TttHat hat);
/* The hat that is worn: the one chosen while they have it, or else their newest. */
TttHat ttt_people_get_hat (TttPeople *self, TttPlayer *person);
void ttt_people_set_hat (TttPeople *self, TttPlayer *person, TttHat hat);

/* What Buddy has gained for @person on that board. */
TttGrowth ttt_people_get_growth (TttPeople *self, TttPlayer *person, TttVariant variant);

G_END_DECLS
