/* Lays out its three children in a centred column: a heading, the board, and controls. The board
 * is the largest square that fits, and the other two keep to its width. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TTT_TYPE_STAGE (ttt_stage_get_type ())
G_DECLARE_FINAL_TYPE (TttStage, ttt_stage, TTT, STAGE, GtkWidget)

G_END_DECLS
