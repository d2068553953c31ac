/* The search for Ultimate. Private to the engine.
 *
 * Everything here is seen from the side to move. A score is its expected result, from 0 to 1 with
 * a draw as 0.5, and is exact wherever the outlook is known. An outlook is unknown unless proved.
 * A distance counts the winner's own moves in a proved win or loss, so a win at once is 1. It is
 * that of the proof that was found, and 0 for any other outlook.
 */

#pragma once

#include "engine/rules/ttt-state.h"
#include "engine/search/ttt-effort.h"
#include "engine/search/ttt-outlook.h"

G_BEGIN_DECLS

#define TTT_SEARCH_MAX_THREADS 8

typedef struct
{
  int best;
  double score;
  TttOutlook outlook;
  TttOutlook at_least; /* the best outlook proved for any move, even if others are unknown */
  int distance;

  /* By cell, for the legal moves. The search spends little on a move that looks bad, so its score
   * is rough; ttt_search_run_move () gives one to rely on. */
  double score_after[TTT_MAX_CELLS];
  TttOutlook outlook_after[TTT_MAX_CELLS];
  int distance_after[TTT_MAX_CELLS];

  gint64 n_expansions;
  gint64 n_positions; /* that the network judged */
  int n_threads;
} TttSearchResult;

typedef struct
{
  double score;
  TttOutlook outlook;
  int distance;
} TttMoveValue;

/* Searches an unfinished state until it is solved or @effort is spent. Returns FALSE if told to
 * stop. The best move is the quickest win wherever ttt_quickest_find () sees one, except that a
 * search bounded by work takes only a win that it has proved by itself. */
gboolean ttt_search_run (const TttState *state, const TttEffort *effort, TttSearchResult *result);

/* Spends all of @effort on the legal move @cell, which may end the match. */
gboolean
ttt_search_run_move (const TttState *state, int cell, const TttEffort *effort, TttMoveValue *value);

/* The network's score for an unfinished state, with no search at all. */
double ttt_search_guess (const TttState *state);

G_END_DECLS
