/* The plain values that all the rules speak in. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define TTT_MAX_CELLS 81
#define TTT_MAX_LINES 8
#define TTT_NO_CELL (-1)

typedef enum
{
  TTT_VARIANT_CLASSIC,
  TTT_VARIANT_FIVE,
  TTT_VARIANT_ULTIMATE,
} TttVariant;

#define TTT_N_VARIANTS 3

typedef enum
{
  TTT_SIDE_NONE,
  TTT_SIDE_X,
  TTT_SIDE_O,
} TttSide;

/* A straight line, by its end cells. A line of blocks runs between their middle cells. */
typedef struct
{
  int from;
  int to;
} TttLine;

typedef struct
{
  int count;
  TttLine lines[TTT_MAX_LINES];
} TttLines;

static inline TttSide
ttt_side_other (TttSide side)
{
  if (side == TTT_SIDE_NONE)
    return TTT_SIDE_NONE;

  return side == TTT_SIDE_X ? TTT_SIDE_O : TTT_SIDE_X;
}

/* Opaque, and described in ttt-position.h. */
typedef struct _TttPosition TttPosition;

G_END_DECLS
