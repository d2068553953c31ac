/* The style classes that say what shape a window has:
 *
 *   wide     there is room beside the board
 *   broad    it is wide, and has room for three columns of text
 *   compact  it is so low or so narrow that spacing gives way
 *   handy    from 360×640 up, there is room to give every control 44 px for a finger
 *   roomy    text can grow
 *   vast     text can grow further; a vast window is also roomy
 */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Call before @window is first shown, and whenever its size changes. Returns whether any class
 * changed. */
gboolean ttt_size_class_apply (GtkWindow *window, int width, int height);

/* The width or height below which @window takes another class, or 0 if there is no smaller one. */
int ttt_size_class_get_least (GtkWindow *window, GtkOrientation orientation);

typedef void (*TttWideFunc) (GtkWidget *widget, gboolean wide);

/* Calls @func when @widget is put in a window, and whenever that may have turned wide or narrow. */
void ttt_size_class_watch (GtkWidget *widget, TttWideFunc func);

G_END_DECLS
