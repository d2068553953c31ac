/* The coach's words in a replay: what each move did, and who was ahead.
 *
 * All are translated plain text, for a reader of about seven. A `char *` belongs to the caller.
 */

#pragma once

#include "model/play/ttt-review.h"

G_BEGIN_DECLS

/* What a comment's lines are. */
typedef enum
{
  TTT_LINES_CHANCES, /* that somebody has, or had */
  TTT_LINES_WAYS,    /* that each lack one mark, and cannot all be blocked */
  TTT_LINES_STOPPED, /* by this move */
} TttLinesRole;

typedef struct
{
  char *text;     /* NULL until the move has been judged */
  TttLines lines; /* those that the text speaks of */
  TttSide lines_side;
  TttLinesRole role;
} TttComment;

void ttt_comment_clear (TttComment *self);

/* The comment on a step of the replay. It names a slip or a mistake, and asks for a better move. */
TttComment ttt_commentary_comment (TttReview *review, int step);
/* The same, but it gives that move away as "the dashed square", so draw the teaching's. */
TttComment ttt_commentary_answer (TttReview *review, int step);

/* The whole graph in words: each change of the lead, and each slip or mistake. NULL until it is
 * complete. */
char *ttt_commentary_summary (TttReview *review);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TttComment, ttt_comment_clear)

G_END_DECLS
