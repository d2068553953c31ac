/* Finds what can be seen about a move, and which of it matters most. Private to the engine. */

#pragma once

#include "engine/coach/ttt-advice.h"
#include "engine/rules/ttt-state.h"

G_BEGIN_DECLS

/* A position, with what is too slow to find again for each of its moves. */
typedef struct
{
  const TttState *state;
  gboolean is_dead;        /* nobody can win any more */
  gboolean fork_is_danger; /* the opponent has a fork ready, and some move is known to lose */
} TttSituation;

/* Describes the legal move @cell, which leaves the mover with @outlook. */
TttAdvice ttt_reasons_describe (const TttSituation *situation, int cell, TttOutlook outlook);

G_END_DECLS
