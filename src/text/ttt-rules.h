/* The rules of each board, a sentence at a time, each with moves that show it. */

#pragma once

#include "engine/rules/ttt-types.h"

G_BEGIN_DECLS

/* As many for every board. */
#define TTT_N_RULES 5

/* X opens the moves, each a row and a column: "22 13". */
typedef struct
{
  const char *sentence; /* translated */
  const char *before;   /* the moves that are on the board at first */
  const char *shown;    /* those that show the rule */
  gboolean sends;       /* whether it is about where a move sends */
} TttRule;

TttRule ttt_rules_get (TttVariant variant, int index);

G_END_DECLS
