/* What is wrong with a typed name, for the eye and for a screen reader. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Says @problem in @label, and marks @entry. With NULL, the label is hidden. */
void ttt_name_problem_show (GtkEntry *entry, GtkLabel *label, const char *problem);

G_END_DECLS
