/* A player's reset or removal, with the matches that go with it, and the way back.
 *
 * Both count on the waiting matches having been read, and a removal on the history too.
 */

#pragma once

#include "model/history/ttt-history.h"
#include "model/play/ttt-game.h"

G_BEGIN_DECLS

#define TTT_TYPE_ERASURE (ttt_erasure_get_type ())
G_DECLARE_FINAL_TYPE (TttErasure, ttt_erasure, TTT, ERASURE, GObject)

/* How many matches would be deleted. */
typedef struct
{
  guint finished;
  guint unfinished;
} TttErasureCount;

/* Empties the progress of @person, and ends their unfinished matches against the computer. @game is
 * a TttSeriesGame. */
TttErasure *ttt_erasure_reset (TttGame *game, TttPlayer *person);
TttErasureCount ttt_erasure_count_reset (TttGame *game, TttPlayer *person);

/* Removes @person, with all their unfinished matches and the finished ones against the computer. */
TttErasure *ttt_erasure_remove (TttGame *game, TttHistory *history, TttPlayer *person);
TttErasureCount ttt_erasure_count_removal (TttGame *game, TttHistory *history, TttPlayer *person);

/* Call at most once, and only when all later changes to the player have been undone. */
void ttt_erasure_undo (TttErasure *self);

G_END_DECLS
