/* The words of a page or a dialog, with their picture and the Read Aloud button. It passes them to
 * the narrator, and does so again whenever it comes to the front. Under a dialog it says nothing.
 * A click reads them again.
 *
 * A template may give it a <child type="picture">, which stands before the words. With no words it
 * has the style class "blank", and shows only the button. With "plain" it has no background.
 *
 * Properties:
 *   headline    read-only: that of the news, for a label to bind to
 *   heading     write-only: the widget that shows the headline, where a click also reads again
 *   icon        write-only: as TttIcon's, before the words
 *   lines       write-only: as TttFitLabel's; 2 by default
 *   wide-lines  write-only: as TttFitLabel's; 7 by default
 *   folded      write-only: whether there is no room for the words, which are then only said
 */

#pragma once

#include "ui/frame/ttt-narrator.h"

G_BEGIN_DECLS

#define TTT_TYPE_BUBBLE (ttt_bubble_get_type ())
G_DECLARE_FINAL_TYPE (TttBubble, ttt_bubble, TTT, BUBBLE, GtkBox)

/* Shows @news and tells it: ttt_bubble_tell (bubble, &(TttNews){ .words = _ ("Win now.") }). */
void ttt_bubble_tell (TttBubble *self, const TttNews *news);
/* Only shows it, where it is no news. */
void ttt_bubble_show (TttBubble *self, const TttNews *news);
/* What is showing, without its event. The text is borrowed until something else is shown. */
TttNews ttt_bubble_get_news (TttBubble *self);

G_END_DECLS
