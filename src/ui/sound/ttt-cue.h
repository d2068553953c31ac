/* The game's sounds, and their synthesis. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A cue that follows from a move begins with a short rest, so play it together with the mark. */
typedef enum
{
  TTT_CUE_MARK_X,
  TTT_CUE_MARK_O,
  TTT_CUE_REFUSAL,
  TTT_CUE_LOOK_AGAIN, /* the Helper, or a wrong answer */
  TTT_CUE_UNDO,
  TTT_CUE_SMALL_BOARD,
  TTT_CUE_RIGHT_ANSWER,
  TTT_CUE_PRIZE, /* a sticker, a hat, or something for Buddy */
  TTT_CUE_DRAW,
  TTT_CUE_LOSS,
  TTT_CUE_WIN,
  TTT_CUE_FANFARE, /* in place of a win that is one of the larger moments */
} TttCue;

#define TTT_N_CUES (TTT_CUE_FANFARE + 1)

/* Samples a second, on one channel. */
#define TTT_CUE_RATE 48000

/* Adds to @samples the part of @cue that begins @offset samples in. Returns whether more follows.
 * Full scale is 1, and a cue stays well below it. */
gboolean ttt_cue_render (TttCue cue, int offset, float *samples, int n_samples);

G_END_DECLS
