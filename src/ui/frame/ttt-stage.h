/* Lays out a page around its board, which is the largest square that fits. A template names each
 * child's place with <child type="PLACE">, and only the board is required.
 *
 *        narrow                   wide                 wide, with no start
 *   start middle end    start    +-------+  end        +-------+  words
 *       heading         heading  |       |             |       |
 *        words          words    | board |             | board |
 *        board          prize    |       |  middle     |       |
 *       controls                 +-------+  controls   +-------+  controls
 *
 * A heading and a prize go with a start. See TttArrangement for where else they may stand.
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

typedef struct
{
  /* In a wide window, whether each stands under the end. The last two give way for want of room,
   * though the middle first moves under the start if that is enough. */
  gboolean heading_at_end;
  gboolean words_at_end;
  gboolean prize_at_end;
  /* In a narrow one the prize lies on the middle of the words, which have to keep to a side, or
   * else beside the heading. */
  gboolean prize_by_heading;
} TttArrangement;

void ttt_stage_arrange (TttStage *self, TttArrangement arrangement);

/* Throws confetti, or with TTT_CELEBRATION_NONE clears it away. */
void ttt_stage_celebrate (TttStage *self, TttCelebration celebration);

/* Where a message can lie and cover neither the cards nor the board, in the stage's coordinates. */
GdkRectangle ttt_stage_get_message_area (TttStage *self);

G_END_DECLS
