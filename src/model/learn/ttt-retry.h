/* A move of a real match, set again as a puzzle. */

#pragma once

#include "engine/lessons/ttt-story.h"
#include "model/ttt-match.h"

G_BEGIN_DECLS

typedef struct
{
  TttMatch *match; /* owned, and never changed */
  int step;        /* the move's number, from 1 */
  TttPuzzle puzzle;
} TttRetry;

/* The caller clears these. */
TttRetry ttt_retry_new (TttMatch *match, const TttTeaching *teaching);
TttRetry ttt_retry_copy (const TttRetry *self);
/* The match backwards, from its end to just after the move. A long way is taken in strides. The
 * last frame shows what the move allowed, where that is hard to see. */
TttStory ttt_retry_rewind (const TttRetry *self);

void ttt_retry_clear (TttRetry *self);

/* Whose move it was, and against whom. */
TttPlayer *ttt_retry_get_player (const TttRetry *self);
TttPlayer *ttt_retry_get_opponent (const TttRetry *self);

G_END_DECLS
