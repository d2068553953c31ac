/* A choice in New Game: a picture over its words, which are its accessible name. Its tooltip is
 * what it means, and choosing it passes both to the action "new-game.explain".
 *
 * Write-only properties:
 *   text      plain text
 *   picture   a widget
 *   off-text  for a switch: what it means when it is off
 */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TTT_TYPE_TILE (ttt_tile_get_type ())
G_DECLARE_FINAL_TYPE (TttTile, ttt_tile, TTT, TILE, GtkToggleButton)

void ttt_tile_set_text (TttTile *self, const char *text);
/* Does what choosing it does to explain it. */
void ttt_tile_explain (TttTile *self);

G_END_DECLS
