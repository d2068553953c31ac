/* Confetti that bursts from behind the board, and keeps clear of it and of all its siblings' words.
 * With animations off it lies still, until it is cleared away. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef enum
{
  TTT_CELEBRATION_NONE,
  TTT_CELEBRATION_SMALL, /* a match or a puzzle */
  TTT_CELEBRATION_LARGE, /* a lesson */
  TTT_CELEBRATION_GRAND, /* a series, Buddy growing or the last lesson: stars, and the sun's rays */
} TttCelebration;

#define TTT_TYPE_CONFETTI (ttt_confetti_get_type ())
G_DECLARE_FINAL_TYPE (TttConfetti, ttt_confetti, TTT, CONFETTI, GtkWidget)

GtkWidget *ttt_confetti_new (void);
/* @board is one of its siblings. */
void ttt_confetti_throw (TttConfetti *self, TttCelebration celebration, GtkWidget *board);

G_END_DECLS
