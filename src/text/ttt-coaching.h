/* The coach's words during a match. Those of the replay are in ttt-commentary.
 *
 * All are translated plain text, for a reader of about seven. A `char *` belongs to the caller.
 */

#pragma once

#include "engine/coach/ttt-advice.h"
#include "model/ttt-match.h"

G_BEGIN_DECLS

/* Why to play the hinted square. The sentence may point at the hint's lines, so draw them. */
const char *ttt_coaching_hint (const TttAdvice *hint);

/* Why the next move must be in one small board, or NULL where it need not. */
char *ttt_coaching_where_to_play (const TttPosition *position);

G_END_DECLS
