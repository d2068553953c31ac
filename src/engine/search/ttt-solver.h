/* Exact values on the classic and 5×5 boards. Private to the engine.
 *
 * A solver belongs to one thread, and remembers what it has found until it is freed. Its answers
 * mean nothing once it has been stopped, so check for that after the last question.
 */

#pragma once

#include "engine/rules/ttt-state.h"
#include "engine/search/ttt-effort.h"
#include "engine/search/ttt-outlook.h"

G_BEGIN_DECLS

typedef struct _TttSolver TttSolver;

/* Borrows @effort. */
TttSolver *ttt_solver_new (const TttGrid *grid, const TttEffort *effort);
void ttt_solver_free (TttSolver *self);

TttOutlook ttt_solver_get_outlook (TttSolver *self, const TttState *state, TttSide side);
/* Whether the legal move @cell leaves the mover @outlook or better. This is half the work of
 * finding the outlook after it. */
gboolean
ttt_solver_move_keeps (TttSolver *self, const TttState *state, int cell, TttOutlook outlook);

gboolean ttt_solver_was_stopped (const TttSolver *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TttSolver, ttt_solver_free)

G_END_DECLS
