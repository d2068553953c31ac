/* The computer's three levels. */

#pragma once

#include "engine/rules/ttt-position.h"
#include "engine/search/ttt-effort.h"

G_BEGIN_DECLS

typedef enum
{
  TTT_LEVEL_EASY,
  TTT_LEVEL_MEDIUM,
  TTT_LEVEL_HARD,
  TTT_LEVEL_BUDDY, /* plays by its step: see ttt-buddy.h */
} TttLevel;

#define TTT_N_LEVELS 3 /* the fixed ones */

/* Returns a legal move in an unfinished position, or TTT_NO_CELL if told to stop. @level is one
 * of the fixed ones. */
int ttt_computer_choose (const TttPosition *position, TttLevel level, const TttEffort *effort);

G_END_DECLS
