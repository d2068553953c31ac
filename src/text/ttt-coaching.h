/* The coach's words: the one place where the engine's reasons and verdicts become sentences.
 *
 * All are translated plain text, for a reader of about seven. A `char *` belongs to the caller.
 */

#pragma once

#include "model/ttt-review.h"

G_BEGIN_DECLS

/* Why to play the hinted square. */
const char *ttt_coaching_hint (const TttAdvice *hint);
/* Whether that sentence speaks of the hint's lines, so that they are worth drawing. */
gboolean ttt_coaching_hint_is_about_lines (const TttAdvice *hint);

/* The commentary on a step of the replay, or NULL until its move has been judged. It calls the
 * judgement's better move "the dashed square". */
char *ttt_coaching_comment (TttReview *review, int step);

/* Why the next move must be in one small board, or NULL where it need not. */
char *ttt_coaching_where_to_play (const TttPosition *position);

/* A word for the end of @match, or NULL where the result says it all. Practice may have
 * begun from a win, so there a draw is not praised as the best there is. */
const char *ttt_coaching_ending (TttMatch *match, gboolean is_practice);

G_END_DECLS
