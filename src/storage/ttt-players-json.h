/* The text of players.json, which docs/players.md describes. Safe on any thread. */

#pragma once

#include "model/players/ttt-person.h"

G_BEGIN_DECLS

#define TTT_PLAYERS_VERSION 1

/* Takes any bytes at all. Returns a TttPerson for each name, in an array that the caller owns, or
 * refuses with a TTT_FILE_ERROR. */
GPtrArray *ttt_players_json_read (const char *bytes, gsize length, GError **error);

/* Owned by the caller. Past @limit bytes it leaves out what the history can bring back: the
 * puzzles, and those who have only played. That may not be enough. */
char *ttt_players_json_write (GPtrArray *persons, gsize limit);

G_END_DECLS
