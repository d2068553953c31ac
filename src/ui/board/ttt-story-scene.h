/* How a story looks on a board, or on a thumbnail. */

#pragma once

#include "engine/lessons/ttt-story.h"
#include "ui/board/ttt-scene.h"

G_BEGIN_DECLS

/* Both borrow their position. @target is a block, or TTT_NO_TARGET. */
TttScene ttt_scene_of_position (TttPosition *position, int target);
TttScene ttt_scene_of_frame (const TttStory *story, int frame);
/* Draws the point of a move, whether that is on the board or yet to be made. */
void ttt_scene_add_clue (TttScene *scene, const TttClue *clue);

G_END_DECLS
