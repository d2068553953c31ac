/* The coach's judgement of each move of a match, worked out in the background.
 *
 * Signals:
 *   changed  one more move has been judged
 */

#pragma once

#include "engine/coach/ttt-debrief.h"
#include "model/ttt-match.h"

G_BEGIN_DECLS

#define TTT_CHANCES_UNKNOWN (-1)

#define TTT_TYPE_REVIEW (ttt_review_get_type ())
G_DECLARE_FINAL_TYPE (TttReview, ttt_review, TTT, REVIEW, GObject)

/* Starts on a copy of @match. Dropping the last reference stops it. */
TttReview *ttt_review_new (TttMatch *match);
/* The same, but if @other is of the same moves, whatever either has judged or will judge is known
 * to both. Each has its own pace, and tells only of its own work. @other may be NULL. */
TttReview *ttt_review_new_sharing (TttMatch *match, TttReview *other);

TttMatch *ttt_review_get_match (TttReview *self);
/* Whether it is of the same moves as @match, whoever played them. */
gboolean ttt_review_is_of (TttReview *self, TttMatch *match);
/* While paused, nothing is searched. */
void ttt_review_set_paused (TttReview *self, gboolean paused);
/* Has move number @step judged next. */
void ttt_review_prefer (TttReview *self, int step);

/* For move number @step, counted from 1. NULL until it is judged, and for step 0. */
const TttJudgement *ttt_review_get_judgement (TttReview *self, int step);
/* Whether that move has been judged, and had a better one. */
gboolean ttt_review_is_mistake (TttReview *self, int step);
/* What is to be learnt from that move, if it is a slip or a mistake. NULL where it is neither, and
 * until it is judged. */
const TttTeaching *ttt_review_get_teaching (TttReview *self, int step);
/* X's chances after @step moves, or TTT_CHANCES_UNKNOWN until they have been weighed. */
int ttt_review_get_chances (TttReview *self, int step);

gboolean ttt_review_is_complete (TttReview *self);
/* Whether every move is judged, and proved to be free of mistakes. */
gboolean ttt_review_is_flawless (TttReview *self);

/* Whether enough is judged for the deciding step to be final. */
gboolean ttt_review_is_settled (TttReview *self);
/* The mistake that decided the match: in a win, always the loser's. It is 0 where no single
 * mistake did, and until the review is settled. */
int ttt_review_get_deciding_step (TttReview *self);
/* The same, but with none, the move at which the match turned most. It needs a settled review. */
int ttt_review_get_turning_step (TttReview *self);
/* What to set the loser, from as much as is judged so far. */
TttTeachings ttt_review_choose_teachings (TttReview *self);

G_END_DECLS
