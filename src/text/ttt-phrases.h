/* The sentences about a match and its players, translated. Those of the coach are in ttt-coaching.
 *
 * All are plain text. A `char *` belongs to the caller.
 */

#pragma once

#include "model/ttt-match.h"

G_BEGIN_DECLS

/* How a clock counts. */
typedef enum
{
  TTT_HOURS_24,
  TTT_HOURS_12,
} TttHours;

/* The player's name, fenced off with invisible marks where it could reorder the words around it. */
char *ttt_phrases_name (TttPlayer *player);
/* The same, cut short where it would crowd out the rest of a long sentence. */
char *ttt_phrases_short_name (TttPlayer *player);
/* The name of @side's player, with "Buddy Computer" for Buddy against a person called Buddy. */
char *ttt_phrases_name_in_match (TttMatch *match, TttSide side);
/* The name to put beside a face, where "Easy" is enough for "Easy Computer". */
char *ttt_phrases_caption (TttPlayer *player);
/* The same, cut short for a sentence that stands near that face. */
char *ttt_phrases_short_caption (TttPlayer *player);
/* @text without those invisible marks, for a screen reader. */
char *ttt_phrases_spoken (const char *text);
/* Two sentences in a row, as the language joins them. Either may be NULL. */
char *ttt_phrases_join (const char *first, const char *second);
/* The same for reading out, where a heading needs a full stop too. Empty text counts as NULL. */
char *ttt_phrases_join_spoken (const char *first, const char *second);
/* Two parts of a list, with the language's comma. Either may be NULL. */
char *ttt_phrases_list (const char *first, const char *second);
/* "Ann vs Ben.json: the disk is full" */
char *ttt_phrases_file_fault (const char *file_name, const char *cause);

const char *ttt_phrases_variant (TttVariant variant);

/* "Ann goes first", "Ann’s turn", "Ann wins!" or "It’s a draw!", as things stand at @step. */
char *ttt_phrases_status (TttMatch *match, int step);
/* "Move 2 of 7: Ben", and the status at step 0. */
char *ttt_phrases_step (TttMatch *match, int step);
/* "Ben played row 1, column 2." */
char *ttt_phrases_move (TttMatch *match, int step);
/* "Row 1, column 2: X" */
char *ttt_phrases_square (const TttPosition *position, int cell);
/* "Ann is X and Ben is O." */
char *ttt_phrases_marks (TttMatch *match);
/* "Score: Ann 2, Ben 1, draws 0" */
char *ttt_phrases_score (TttMatch *match);
/* "Ann vs Ben" */
char *ttt_phrases_versus (TttPlayer *player, TttPlayer *opponent);
/* "Ann beat Ben" or "Ann and Ben drew", for a finished match. */
char *ttt_phrases_result (TttMatch *match);
/* "Today, 15:20" or "Today, 3:20 PM", in the time zone of @now. @time may be NULL. */
char *ttt_phrases_when (GDateTime *time, GDateTime *now, TttHours hours);

G_END_DECLS
