/* A name for a newcomer who wants one that is taken. */

#pragma once

#include "model/players/ttt-people.h"

G_BEGIN_DECLS

/* @wanted, or else "Mia 2" and so on: a name that nobody has or had. Owned by the caller. */
TttPlayer *ttt_free_name_find (TttPeople *people, TttPlayer *wanted);

G_END_DECLS
