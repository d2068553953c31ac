/* The questions before a reset and a removal, which say what would go. Each is a TttConfirmDialog.
 */

#pragma once

#include <gtk/gtk.h>

#include "model/players/ttt-people.h"

G_BEGIN_DECLS

GtkWindow *ttt_erasure_question_new_reset (GtkWindow *parent,
                                           TttPeople *people,
                                           TttPlayer *person,
                                           guint n_unfinished);
GtkWindow *ttt_erasure_question_new_removal (GtkWindow *parent,
                                             TttPeople *people,
                                             TttPlayer *person,
                                             guint n_finished,
                                             guint n_unfinished);

G_END_DECLS
