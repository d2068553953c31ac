/* The coin that decides who goes first. Its back is blank, so that even as it spins it never shows
 * one player while the words name the other. */

#pragma once

#include <gtk/gtk.h>

#include "engine/rules/ttt-position.h"

G_BEGIN_DECLS

#define TTT_TYPE_COIN (ttt_coin_get_type ())
G_DECLARE_FINAL_TYPE (TttCoin, ttt_coin, TTT, COIN, GtkWidget)

/* Lays the coin with @side up. */
void ttt_coin_set_side (TttCoin *self, TttSide side);
/* Spins it, to land as it lay. */
void ttt_coin_flip (TttCoin *self);

G_END_DECLS
