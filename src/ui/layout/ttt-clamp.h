/* Centres its child, and keeps it to a width that is comfortable to read. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TTT_TYPE_CLAMP (ttt_clamp_get_type ())
G_DECLARE_FINAL_TYPE (TttClamp, ttt_clamp, TTT, CLAMP, GtkWidget)

G_END_DECLS
