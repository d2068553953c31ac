/* The foot of New Game: Start, and for people with a match under way Continue, with its picture and
 * a line on what Start would end. The main button of the two is its window's default widget. Until
 * it is first told what to show, it has its largest size.
 *
 * Signals:
 *   start, continue  that button was clicked
 */

#pragma once

#include <gtk/gtk.h>

#include "model/ttt-match.h"

G_BEGIN_DECLS

#define TTT_TYPE_NEW_GAME_FOOTER (ttt_new_game_footer_get_type ())
G_DECLARE_FINAL_TYPE (TttNewGameFooter, ttt_new_game_footer, TTT, NEW_GAME_FOOTER, GtkBox)

/* @match may be NULL. With one, Continue is the main button if it @is_preferred. */
void ttt_new_game_footer_show (TttNewGameFooter *self, TttMatch *match, gboolean is_preferred);

G_END_DECLS
