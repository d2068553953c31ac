/* A wide button that says what it does under its name.
 *
 * Write-only properties:
 *   icon    as TttIcon's
 *   text    its accessible name
 *   detail  a sentence or two, which are its accessible description
 */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TTT_TYPE_TASK_BUTTON (ttt_task_button_get_type ())
G_DECLARE_FINAL_TYPE (TttTaskButton, ttt_task_button, TTT, TASK_BUTTON, GtkButton)

G_END_DECLS
