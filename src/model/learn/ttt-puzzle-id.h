/* The names under which TttPeople remembers puzzles from matches. */

#pragma once

#include "model/players/ttt-people.h"

G_BEGIN_DECLS

char *ttt_puzzle_id_new (const TttPosition *position);

/* As ttt_people_is_puzzle_due (), for the shape of @position: whichever way round it was tried, and
 * as either side. */
gboolean
ttt_puzzle_id_is_due (const TttPosition *position, TttPeople *people, TttPlayer *player, int today);

G_END_DECLS
