/* Lines drawn over the whole of a board: the strike through a win, or the coach's dotted guides. */

#pragma once

#include <gtk/gtk.h>

#include "engine/rules/ttt-position.h"

G_BEGIN_DECLS

typedef enum
{
  TTT_LINE_STRIKE,
  TTT_LINE_GUIDE,
} TttLineStyle;

#define TTT_TYPE_LINE_LAYER (ttt_line_layer_get_type ())
G_DECLARE_FINAL_TYPE (TttLineLayer, ttt_line_layer, TTT, LINE_LAYER, GtkWidget)

GtkWidget *ttt_line_layer_new (TttLineStyle style);
void ttt_line_layer_set (TttLineLayer *self, TttPosition *position, const TttLines *lines);

G_END_DECLS
