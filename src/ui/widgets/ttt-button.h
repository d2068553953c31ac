/* A button with a picture and words. The words are its accessible name, and shrink to fit. Where
 * one of them still has no room, the picture stands alone and they become its tooltip.
 *
 * Properties:
 *   text       plain text
 *   icon       as TttIcon's
 *   face       as TttFace's, for a button that offers a player
 *   icon-only  whether the words are only its tooltip
 */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TTT_TYPE_BUTTON (ttt_button_get_type ())
G_DECLARE_FINAL_TYPE (TttButton, ttt_button, TTT, BUTTON, GtkButton)

G_END_DECLS
