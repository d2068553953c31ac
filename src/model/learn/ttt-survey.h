/* What has been found out about one side's moves in one match of the history. It only grows, so no
 * move is searched twice. */

#pragma once

#include "engine/coach/ttt-debrief.h"
#include "model/history/ttt-history-entry.h"

G_BEGIN_DECLS

/* Why a move has yet to be judged, the more promising first. */
typedef enum
{
  TTT_DOUBT_SLIP,    /* a small board is at stake, so it may be a slip */
  TTT_DOUBT_MISTAKE, /* it is no slip, but may be a mistake */
} TttDoubt;

#define TTT_N_DOUBTS (TTT_DOUBT_MISTAKE + 1)

typedef struct
{
  TttSide side;
  GArray *teachings;                /* of TttTeaching, as they were found */
  GByteArray *doubts[TTT_N_DOUBTS]; /* the steps that have yet to be judged, in order */
} TttSurvey;

/* Finds the slips that need no search. May be called on any thread. */
TttSurvey *ttt_survey_new (TttHistoryEntry *entry, TttSide side);
void ttt_survey_free (TttSurvey *self);

/* The latest step in @doubt, or 0. */
int ttt_survey_get_next_step (const TttSurvey *self, TttDoubt doubt);
/* That step is judged: it has @teaching, or NULL. */
void ttt_survey_settle (TttSurvey *self, TttDoubt doubt, const TttTeaching *teaching);

/* Blocks to judge move number @step, which is @cell in @position. Returns whether it makes a
 * puzzle, and FALSE if told to stop. */
gboolean ttt_survey_judge (const TttPosition *position,
                           int step,
                           int cell,
                           const TttEffort *effort,
                           TttTeaching *teaching);

G_END_DECLS
