/* The text of players.json, which docs/players.md describes. Safe on any thread. */

#pragma once

#include "model/ttt-person.h"

G_BEGIN_DECLS

#define TTT_PLAYERS_VERSION 1

/* Takes any bytes at all. Returns a TttPerson for each name, in an array that the caller owns, or
 * refuses with a TTT_FILE_ERROR. */
GPtrArray *ttt_players_json_read (const char *bytes, gsize length, GError **error);

/* Returns at most @limit bytes, owned by the caller. If need be it leaves out what the history can
 * bring back, the puzzles and those who have only played; if that is not enough, it returns NULL.
 */
char *ttt_players_json_write (GPtrArray *persons, gsize limit);

G_END_DECLS
