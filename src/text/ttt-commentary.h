/* The coach's words in a replay: what each move did, and who was ahead.
 *
 * All are translated plain text, for a reader of about seven. A `char *` belongs to the caller.
 */

#pragma once

#include "model/play/ttt-review.h"

G_BEGIN_DECLS

typedef struct
{
  char *text;     /* NULL until the move has been judged */
  TttLines lines; /* those that the text speaks of */
  TttSide lines_side;
} TttComment;

void ttt_comment_clear (TttComment *self);

/* The comment on a step of the replay. It calls the better move "the dashed square". */
TttComment ttt_commentary_comment (TttReview *review, int step);

/* The whole graph in words: each change of the lead, and each mistake. NULL until it is complete.
 */
char *ttt_commentary_summary (TttReview *review);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TttComment, ttt_comment_clear)

G_END_DECLS
