/* The changes to the board and to the waiting matches that have yet to reach the disk. They are
 * written together, so that a match never leaves one place before it is safe in the other. */

#pragma once

#include "model/ttt-match.h"

G_BEGIN_DECLS

typedef struct
{
  TttMatch *board;    /* for the current file, or NULL to leave that alone */
  GPtrArray *to_keep; /* matches that are to wait */
  GPtrArray *to_drop; /* matches whose waiting files are to go, unless they are to be kept */
  TttMatch *replaced; /* the waiting match that the one on the board is about to end, or NULL */
} TttHandover;

TttHandover *ttt_handover_new (void);
/* For another thread. */
TttHandover *ttt_handover_copy (const TttHandover *self);
void ttt_handover_free (TttHandover *self);

void ttt_handover_keep (TttHandover *self, TttMatch *match);
void ttt_handover_drop (TttHandover *self, TttMatch *match);
/* Forgets the changes that @written, an earlier copy, has made. */
void ttt_handover_subtract (TttHandover *self, const TttHandover *written);
/* Makes of the @waiting matches on disk what they will be. */
void ttt_handover_apply (const TttHandover *self, GPtrArray *waiting);

G_END_DECLS
