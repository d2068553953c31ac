/* A box that is a row in a narrow window, and a column in a wide one. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TTT_TYPE_FLEX_BOX (ttt_flex_box_get_type ())
G_DECLARE_FINAL_TYPE (TttFlexBox, ttt_flex_box, TTT, FLEX_BOX, GtkBox)

G_END_DECLS
