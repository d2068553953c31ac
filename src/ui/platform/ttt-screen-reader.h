/* Gives news to a screen reader at a moment when it will be heard. A change of focus cuts short
 * whatever is being read, so news waits for its window to be active, and for a focus that is about
 * to move or has just moved. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TTT_TYPE_SCREEN_READER (ttt_screen_reader_get_type ())
G_DECLARE_FINAL_TYPE (TttScreenReader, ttt_screen_reader, TTT, SCREEN_READER, GObject)

/* It serves the windows that are made after it. */
TttScreenReader *ttt_screen_reader_new (void);

/* @text replaces any news of @widget that is still waiting, and may be NULL. It is dropped if
 * @widget is off the screen by its turn. */
void ttt_screen_reader_tell (TttScreenReader *self, GtkWidget *widget, const char *text);

G_END_DECLS
