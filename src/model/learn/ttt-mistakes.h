/* Looks through the history for one player's mistakes that are due as puzzles: the newest first,
 * each position once, and no more than make one course. It judges on a worker, and follows the
 * history as that loads or loses matches.
 *
 * Read-only properties:
 *   count      how many puzzles it has
 *   searching  whether more may come
 */

#pragma once

#include "engine/lessons/ttt-lesson.h"
#include "model/history/ttt-history.h"
#include "model/players/ttt-people.h"

G_BEGIN_DECLS

#define TTT_TYPE_MISTAKES (ttt_mistakes_get_type ())
G_DECLARE_FINAL_TYPE (TttMistakes, ttt_mistakes, TTT, MISTAKES, GObject)

/* Does nothing until it is told to search. */
TttMistakes *ttt_mistakes_new (TttHistory *history, TttPeople *people);

/* Starts afresh for @player. @today is a Julian day, as from ttt_mistakes_get_today (). */
void ttt_mistakes_search (TttMistakes *self, TttPlayer *player, int today);
/* Keeps what it has found. */
void ttt_mistakes_stop (TttMistakes *self);

int ttt_mistakes_get_count (TttMistakes *self);
gboolean ttt_mistakes_get_searching (TttMistakes *self);
const TttPuzzle *ttt_mistakes_get_puzzle (TttMistakes *self, int index);

int ttt_mistakes_get_today (void);
/* The name under which TttPeople remembers the puzzle at @position. */
char *ttt_mistakes_identify (const TttPosition *position);

G_END_DECLS
