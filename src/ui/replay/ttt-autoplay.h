/* Keeps the time of a replay that runs by itself. It waits under a dialog, and for the voice.
 *
 * Properties:
 *   playing
 * Signals:
 *   due  the next move is to be shown
 */

#pragma once

#include "ui/frame/ttt-page.h"

G_BEGIN_DECLS

#define TTT_TYPE_AUTOPLAY (ttt_autoplay_get_type ())
G_DECLARE_FINAL_TYPE (TttAutoplay, ttt_autoplay, TTT, AUTOPLAY, GObject)

/* @page owns it. */
TttAutoplay *ttt_autoplay_new (TttPage *page);

gboolean ttt_autoplay_get_playing (TttAutoplay *self);
void ttt_autoplay_set_playing (TttAutoplay *self, gboolean playing);

G_END_DECLS
