/* What a person is told about the position before them: a hint when they ask for one, and the
 * Helper's warning about a move that they chose. Each takes the other's place.
 *
 * Read-only properties:
 *   hint  a TttAdvice, or NULL
 *   slip  what the held move overlooks, as a TttSlip, or NULL
 *
 * Signals:
 *   hinted  a hint was asked for, and is there
 *   held    a move was held back
 */

#pragma once

#include <glib-object.h>

#include "engine/coach/ttt-coach.h"
#include "engine/coach/ttt-slip.h"

G_BEGIN_DECLS

#define TTT_TYPE_ADVISER (ttt_adviser_get_type ())
G_DECLARE_FINAL_TYPE (TttAdviser, ttt_adviser, TTT, ADVISER, GObject)

TttAdviser *ttt_adviser_new (void);

/* Forgets all that was said or sought about the last position. @position is NULL while no person
 * is to move. */
void ttt_adviser_set_position (TttAdviser *self, TttPosition *position);

/* Looks for a hint in the background, if there is a position. */
void ttt_adviser_request_hint (TttAdviser *self);
const TttAdvice *ttt_adviser_get_hint (TttAdviser *self);

/* Returns whether to hold back a move on @cell: it is legal, is a slip that needs no search, and is
 * not the one that was last held. */
gboolean ttt_adviser_hold (TttAdviser *self, int cell);
const TttSlip *ttt_adviser_get_slip (TttAdviser *self);
/* TTT_NO_CELL for none. */
int ttt_adviser_get_held_cell (TttAdviser *self);

G_END_DECLS
