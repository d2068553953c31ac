/* Lays out a page around its board, which is the largest square that fits. A template names each
 * child's place with <child type="PLACE">, and only the board is required.
 *
 *        narrow                   wide                 wide, with no start
 *   start middle end      start  +-------+  end        +-------+  words
 *        words            words  | board |  middle     | board |
 *        board                   +-------+  controls   +-------+  controls
 *       controls
 *
 * Above and below the board a child has its minimum height, so the board stays where it is for as
 * long as those do. Beside the board a child has its natural height, and the spare height too if it
 * expands.
 *
 * Properties:
 *   wide  read-only
 */

#pragma once

#include <gtk/gtk.h>

#include "ui/widgets/ttt-confetti.h"

G_BEGIN_DECLS

#define TTT_TYPE_STAGE (ttt_stage_get_type ())
G_DECLARE_FINAL_TYPE (TttStage, ttt_stage, TTT, STAGE, GtkWidget)

/* Throws confetti, or with TTT_CELEBRATION_NONE clears it away. */
void ttt_stage_celebrate (TttStage *self, TttCelebration celebration);

/* Where a message can lie and cover neither the cards nor the board, in the stage's coordinates. */
GdkRectangle ttt_stage_get_message_area (TttStage *self);

G_END_DECLS
