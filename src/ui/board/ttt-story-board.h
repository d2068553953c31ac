/* A board that can play a story one move at a time. The pauses are the same with
 * animations off, since each move has to be seen.
 *
 * Properties:
 *   paused  whether the story waits at its frame
 *
 * Signals:
 *   cell-activated (int cell)      as the board's
 *   moved (TttPosition *position)  the story has shown the move that leads to @position
 *   told                           the story has ended, and its last frame stays
 */

#pragma once

#include <gtk/gtk.h>

#include "engine/lessons/ttt-story.h"
#include "ui/board/ttt-board.h"

G_BEGIN_DECLS

#define TTT_TYPE_STORY_BOARD (ttt_story_board_get_type ())
G_DECLARE_FINAL_TYPE (TttStoryBoard, ttt_story_board, TTT, STORY_BOARD, GtkWidget)

TttBoard *ttt_story_board_get_board (TttStoryBoard *self);

/* Each of these drops the story that was being told, with no signal. */
void ttt_story_board_show (TttStoryBoard *self, const TttScene *scene);
/* Tells all of @story in under three seconds, with a hand that points at each of the player's
 * moves before it is made. */
void ttt_story_board_demonstrate (TttStoryBoard *self, const TttStory *story);
/* The same, where the last frame tells all: with animations off it shows only that, and the hand
 * rests on the last move. */
void ttt_story_board_illustrate (TttStoryBoard *self, const TttStory *story);
/* Tells what follows the player's own move. With @linger, there is time to take in the end. */
void ttt_story_board_answer (TttStoryBoard *self, const TttStory *story, gboolean linger);
/* The same, with time for a word about each move. */
void ttt_story_board_comment (TttStoryBoard *self, const TttStory *story);
/* Runs through a story in which moves are taken back. It emits no "moved". */
void ttt_story_board_rewind (TttStoryBoard *self, const TttStory *story);

G_END_DECLS
