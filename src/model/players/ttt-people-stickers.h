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

/* A sticker that an old match holds. It goes to the very name under which that was played, so that
 * it leaves with that name when a merge is undone. */
typedef struct
{
  TttPlayer *name;
  TttSticker sticker;
  TttMoment moment;
} TttFind;

/* Whether the moment of @sticker is kept under exactly @name. */
gboolean ttt_people_keeps_moment (TttPeople *self, TttPlayer *name, TttSticker sticker);
/* Takes in an array of TttFind, as one change. */
void ttt_people_give_finds (TttPeople *self, GArray *finds);

/* When a match was last counted for @person, all that came before it having been looked through;
 * or TTT_STAMP_NEVER. @losses, which may be NULL, gets their losses in a row by then. */
gint64 ttt_people_get_counted (TttPeople *self, TttPlayer *person, int *losses);
void ttt_people_set_counted (TttPeople *self, TttPlayer *person, int losses);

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
