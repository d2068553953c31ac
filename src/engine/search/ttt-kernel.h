/* The network's arithmetic, in plain C and in vector instructions. Private to the engine.
 *
 * It is all on integers, so every kernel gives exactly the same values.
 */

#pragma once

#include "engine/search/ttt-weights.h"

G_BEGIN_DECLS

#define TTT_N_SUMS (TTT_N_VIEWS * TTT_N_UNITS)

/* Squares lose this many bits, so that they fit in 16 and their products in 32. */
#define TTT_SQUARE_SHIFT 4

typedef struct
{
  const char *name;

  /* Sets @sums to the sum of @rows. All have @length values, a multiple of TTT_N_UNITS. */
  void (*add) (gint16 *sums, const gint16 *const *rows, int n_rows, int length);

  /* The output for the TTT_N_SUMS sums @a + @b + @c, and the TTT_N_UNITS @weights. */
  gint64 (*output) (const gint16 *a, const gint16 *b, const gint16 *c, const gint16 *weights);
} TttKernel;

extern const TttKernel ttt_kernel_portable;

/* The fastest that this processor can run. */
const TttKernel *ttt_kernel_get_best (void);

G_END_DECLS
