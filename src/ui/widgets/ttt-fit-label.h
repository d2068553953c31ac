/* A label whose least height is the same whatever it says, so that no text can move the layout.
 * Text that does not fit shrinks, and only then is cut short; it also shrinks to keep a word in one
 * piece. Nothing is drawn outside it, however many accents a letter carries. With no text, it has
 * the style class "blank".
 *
 * Properties:
 *   phrase      plain text
 *   lines       how many lines high it is; 1 by default
 *   max-lines   how many lines it may grow to where there is room
 *   wide-lines  the same, but only in a wide window
 *   xalign      0.5 by default
 *   ellipsize   at the end by default
 */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TTT_TYPE_FIT_LABEL (ttt_fit_label_get_type ())
G_DECLARE_FINAL_TYPE (TttFitLabel, ttt_fit_label, TTT, FIT_LABEL, GtkWidget)

void ttt_fit_label_set_phrase (TttFitLabel *self, const char *phrase);
/* Whether it would be whole at that size, and no word too wide to be easy to read. */
gboolean ttt_fit_label_has_room (TttFitLabel *self, int width, int height);

G_END_DECLS
