/* A toggle button with a picture over its words. The words wrap, and are never cut short.
 *
 * Properties:
 *   text     the words, which are also its accessible name
 *   picture  a widget; optional, and set once
 */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TTT_TYPE_TILE (ttt_tile_get_type ())
G_DECLARE_FINAL_TYPE (TttTile, ttt_tile, TTT, TILE, GtkToggleButton)

void ttt_tile_set_text (TttTile *self, const char *text);

G_END_DECLS
