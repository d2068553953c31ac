/* The application: its options and actions, and the join between the game and the store. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TTT_TYPE_APPLICATION (ttt_application_get_type ())
G_DECLARE_FINAL_TYPE (TttApplication, ttt_application, TTT, APPLICATION, GtkApplication)

TttApplication *ttt_application_new (void);

G_END_DECLS
