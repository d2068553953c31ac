/* Japanese may break between any two letters. For a child it is written in kana with spaces, and is
 * hard to read if it breaks anywhere else. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Sets the attributes of @label, for the text that it has now. */
void ttt_kana_keep_whole (GtkLabel *label);

G_END_DECLS
