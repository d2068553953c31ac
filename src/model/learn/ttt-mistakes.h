/* Looks through the history for one player's mistakes that are due as puzzles, and no more than
 * make one course. It works on a worker: first on the slips that need no search, and then on the
 * moves that the coach has to judge. It follows the history as that loads or loses matches, and
 * keeps what it has learnt of each for as long as it lives.
 *
 * Read-only properties:
 *   count      how many puzzles it has
 *   searching  whether more may come
 */

#pragma once

#include "engine/lessons/ttt-lesson.h"
#include "model/history/ttt-history.h"
#include "model/learn/ttt-retry.h"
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
/* While paused it does nothing, and then goes on where it was. */
void ttt_mistakes_set_paused (TttMistakes *self, gboolean paused);

int ttt_mistakes_get_count (TttMistakes *self);
gboolean ttt_mistakes_get_searching (TttMistakes *self);
/* The simplest first. Borrowed until the next notification. */
const TttRetry *ttt_mistakes_get_retry (TttMistakes *self, int index);
/* How many moves the coach has judged for it, in all. */
guint ttt_mistakes_get_n_judged (TttMistakes *self);

int ttt_mistakes_get_today (void);

G_END_DECLS
