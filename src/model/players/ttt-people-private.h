/* What the files of TttPeople share. */

#pragma once

#include "model/players/ttt-people.h"

G_BEGIN_DECLS

/* Every TttPerson that is one player with @name, that of today's name first. Borrowed, and empty
 * for the computer and for a stranger. */
GPtrArray *ttt_people_get_family (TttPeople *self, TttPlayer *name);
/* What is kept under each of today's names, borrowed, in an array that the caller owns. */
GPtrArray *ttt_people_get_current (TttPeople *self);
/* What is kept under exactly @name, or NULL. */
TttPerson *ttt_people_find (TttPeople *self, TttPlayer *name);
/* The same, but it is added if need be. */
TttPerson *ttt_people_ensure (TttPeople *self, TttPlayer *name);
/* The same for today's name of whoever has had @name. */
TttPerson *ttt_people_ensure_current (TttPeople *self, TttPlayer *name);

/* Under any of their names. */
gint64 ttt_people_get_last_played (TttPeople *self, TttPlayer *name);
/* A time that is later than anybody has played or been added. */
gint64 ttt_people_stamp_after_everyone (TttPeople *self);

/* Call one of these after changing a TttPerson: the second, if its names changed. */
void ttt_people_emit_edited (TttPeople *self);
void ttt_people_emit_renamed (TttPeople *self);

/* The ladders of @name's family, joined. */
TttLadder ttt_people_get_ladder (TttPeople *self, TttPlayer *name, TttVariant variant);

G_END_DECLS
