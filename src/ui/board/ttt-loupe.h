/* Floats clear of a finger on the board, and shows the move that the finger hides. On Ultimate that
 * is the mark in its small board, and a map of where it sends the opponent. */

#pragma once

#include <gtk/gtk.h>

#include "engine/rules/ttt-position.h"

G_BEGIN_DECLS

#define TTT_TYPE_LOUPE (ttt_loupe_get_type ())
G_DECLARE_FINAL_TYPE (TttLoupe, ttt_loupe, TTT, LOUPE, GtkWidget)

GtkWidget *ttt_loupe_new (void);
/* Shows a legal move, or with TTT_NO_CELL hides. */
void ttt_loupe_show (TttLoupe *self, const TttPosition *position, int cell);
/* Allocates it within @room: above @finger, or else beside it. */
void ttt_loupe_place (TttLoupe *self, graphene_point_t finger, const graphene_rect_t *room);

G_END_DECLS
