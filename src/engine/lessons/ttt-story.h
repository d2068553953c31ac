/* What the board shows, one move after another, of an attempt or of a lesson's idea. */

#pragma once

#include "engine/lessons/ttt-clue.h"
#include "engine/lessons/ttt-lesson.h"

G_BEGIN_DECLS

/* The position before an attempt, the attempt, and its answers. */
#define TTT_MAX_FRAMES (2 + TTT_MAX_ANSWERS)

typedef struct
{
  TttPosition *position; /* owned */
  TttClue clue;          /* about the move that led here; in the first frame, the one to come */
} TttFrame;

typedef struct
{
  int n_frames;
  TttFrame frames[TTT_MAX_FRAMES];
  int target;    /* the block that is marked throughout, or TTT_NO_TARGET */
  int key_frame; /* the one that says most by itself */

  /* As in TttAttempt. */
  gboolean is_near_miss;
  gboolean is_lost;
} TttStory;

/* The caller clears both. Judging a puzzle's own mistake gives the story of what that allowed, with
 * the point of each move in its frame's clue. */
TttStory ttt_story_of_attempt (const TttPuzzle *puzzle, const TttAttempt *attempt);
TttStory ttt_story_of_lesson (TttLesson lesson);

TttStory ttt_story_copy (const TttStory *self);
void ttt_story_clear (TttStory *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TttStory, ttt_story_clear)

G_END_DECLS
