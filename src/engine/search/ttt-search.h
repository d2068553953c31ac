/* Timed search for Ultimate, on several threads. Private to the engine. */

#pragma once

#include "engine/rules/ttt-state.h"
#include "engine/search/ttt-effort.h"
#include "engine/search/ttt-outlook.h"

G_BEGIN_DECLS

#define TTT_SEARCH_MAX_THREADS 8

/* Outlooks are the mover's, and unknown unless proved. */
typedef struct
{
  int best;
  TttOutlook outlook;
  TttOutlook outlook_after[TTT_MAX_CELLS]; /* by cell */
  gint64 n_playouts;
  int n_threads;
} TttSearchResult;

/* Searches an unfinished state until it is solved or the time is up. Returns FALSE if told to
 * stop. */
gboolean ttt_search_run (const TttState *state, const TttEffort *effort, TttSearchResult *result);

G_END_DECLS
