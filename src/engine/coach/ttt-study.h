/* What a search has found out about one position, and the hint that follows from it. It hides the
 * difference between the grids, where all is proved, and Ultimate. Private to the engine. */

#pragma once

#include "engine/coach/ttt-reasons.h"
#include "engine/search/ttt-search.h"
#include "engine/search/ttt-solver.h"

G_BEGIN_DECLS

/* How things stand for one side. The score is from 0 to 1, and exact where the outlook is known. */
typedef struct
{
  TttOutlook outlook;
  double score;
} TttValue;

typedef struct
{
  TttValue value;      /* for the mover */
  TttOutlook at_least; /* the best that any one move is proved to give */
  TttSituation situation;

  /*< private >*/
  TttSolver *solver; /* NULL on Ultimate */
  TttSearchResult search;
  gboolean search_stopped;
} TttStudy;

/* Searches the unfinished @position, and borrows both it and @effort. */
void ttt_study_init (TttStudy *self, const TttPosition *position, const TttEffort *effort);
void ttt_study_clear (TttStudy *self);

/* Once this is TRUE, no answer means anything. */
gboolean ttt_study_was_stopped (const TttStudy *self);

TttAdvice ttt_study_find_hint (TttStudy *self);
/* The mover's value after the legal move @cell. Ultimate's search spends its time on the good
 * moves, so this makes another with @effort unless the move is proved already. */
TttValue ttt_study_find_value (TttStudy *self, int cell, const TttEffort *effort);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TttStudy, ttt_study_clear)

G_END_DECLS
