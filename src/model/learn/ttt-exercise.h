/* A puzzle being tried: a position, a goal, and the verdict on each attempt. It belongs to no
 * match.
 *
 * Signals, each emitted once the exercise is up to date:
 *   tried (int cell)                 an attempt was made, and one of the next four follows
 *   missed (const TttStory *)        it was wrong, so the position is as it was
 *   advanced (const TttStory *)      it was right, and the puzzle goes on after the answer
 *   solved (const TttStory *)        it was right, and ends the puzzle
 *   explained (const TttStory *)     it was the match's own, played again to show what it allowed
 *   refused (int cell, GError *)     the move is not legal, which is no miss
 *   hinted                           the hint shows more than it did
 */

#pragma once

#include <glib-object.h>

#include "engine/lessons/ttt-story.h"

G_BEGIN_DECLS

/* How much of the hint is shown. */
typedef enum
{
  TTT_HINT_NONE,
  TTT_HINT_LINE,
  TTT_HINT_SQUARE,
} TttHintStage;

#define TTT_TYPE_EXERCISE (ttt_exercise_get_type ())
G_DECLARE_FINAL_TYPE (TttExercise, ttt_exercise, TTT, EXERCISE, GObject)

/* Copies @puzzle. */
TttExercise *ttt_exercise_new (const TttPuzzle *puzzle);

/* As it stands now, after any right moves. */
const TttPuzzle *ttt_exercise_get_puzzle (TttExercise *self);
/* The side that the player has. */
TttSide ttt_exercise_get_side (TttExercise *self);
gboolean ttt_exercise_is_solved (TttExercise *self);
/* Once it is solved: what the last right move does, and whether the match is lost even so. */
TttPoint ttt_exercise_get_point (TttExercise *self);
gboolean ttt_exercise_is_lost (TttExercise *self);
gboolean ttt_exercise_was_hinted (TttExercise *self);
/* For a player who has seen the answer elsewhere. */
void ttt_exercise_count_as_hinted (TttExercise *self);
/* The attempt that is being judged, or TTT_NO_CELL. */
int ttt_exercise_get_tried_cell (TttExercise *self);

/* These three do nothing while an attempt is being judged, nor once the exercise is solved. */
void ttt_exercise_try (TttExercise *self, int cell);
/* Tries the move that was made in the match, which is no miss. */
void ttt_exercise_explain (TttExercise *self);
void ttt_exercise_request_hint (TttExercise *self);

/* A hint outlasts a miss, and ends with the right move. With no line or link to show, it
 * begins at the square. Where the move was no slip, the line is shown once that move has been
 * explained, which counts as no hint, and each miss shows more. */
TttHintStage ttt_exercise_get_hint_stage (TttExercise *self);
/* NULL at TTT_HINT_NONE. */
const TttClue *ttt_exercise_get_hint (TttExercise *self);

G_END_DECLS
