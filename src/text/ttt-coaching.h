/* The coach's words during a match. Those of the replay are in ttt-commentary.
 *
 * All are translated plain text, for a reader of about seven. A `char *` belongs to the caller.
 */

#pragma once

#include "engine/coach/ttt-slip.h"
#include "model/ttt-match.h"

G_BEGIN_DECLS

/* Why to play the hinted square in @match. The words may point at the hint's lines, or on Ultimate
 * at where it sends, so draw both. */
char *ttt_coaching_hint (TttMatch *match, const TttAdvice *hint);
/* The Helper's "Look again! Stop Ben’s line." */
char *ttt_coaching_warning (TttMatch *match, const TttSlip *slip);

/* "Play in the top left board.", or NULL where there is a choice. */
char *ttt_coaching_where_to_play (const TttPosition *position);
/* That small board, or TTT_NO_BLOCK. */
int ttt_coaching_find_destination (const TttPosition *position);

G_END_DECLS
