/* What the files of TttPlayers share. */

#pragma once

#include "model/players/ttt-people.h"

G_BEGIN_DECLS

/* Every TttPerson that is one player with @name, that of today's name first. Borrowed, and empty
 * for the computer and for a stranger. */
GPtrArray *ttt_players_get_family (TttPlayers *self, TttPlayer *name);
/* What is kept under exactly @name, which is added if need be. */
TttPerson *ttt_players_ensure (TttPlayers *self, TttPlayer *name);

/* Call one of these after changing a TttPerson: the second, if its names changed. */
void ttt_players_emit_changed (TttPlayers *self);
void ttt_players_emit_renamed (TttPlayers *self);

/* The ladder of @name's family that moved last, or NULL for a stranger. */
TttLadder *ttt_players_find_ladder (TttPlayers *self, TttPlayer *name, TttVariant variant);

G_END_DECLS
