/* The text of players.json, which docs/players.md describes. Safe on any thread. */

#pragma once

#include "model/players/ttt-roster.h"

G_BEGIN_DECLS

#define TTT_PLAYERS_VERSION 2
/* The largest whole number that every reader of JSON holds exactly. */
#define TTT_PLAYERS_MAX_TIME ((G_GINT64_CONSTANT (1) << 53) - 1)

/* Takes any bytes at all. Returns a roster that the caller owns, or refuses with a TTT_FILE_ERROR.
 * A value that is wrong is left out, and @flaws is then set to a translated line that says which.
 */
TttRoster *ttt_players_json_read (const char *bytes, gsize length, char **flaws, GError **error);

/* Owned by the caller. Past @limit bytes it is not indented, and then it leaves out what the
 * history can bring back: the puzzles, and those who have only played. That may not be enough. */
char *ttt_players_json_write (const TttRoster *roster, gsize limit);

G_END_DECLS
