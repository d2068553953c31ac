/* The plain values that all the rules speak in. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define TTT_MAX_CELLS 81
#define TTT_MAX_LINES 8
#define TTT_NO_CELL (-1)

/* The settings schema repeats these numbers, so a new board goes last. */
typedef enum
{
  TTT_VARIANT_CLASSIC = 0,
  TTT_VARIANT_FIVE = 1,
  TTT_VARIANT_ULTIMATE = 2,
  TTT_N_VARIANTS
} TttVariant;

/* Fails the build unless @table, which is declared with no length, has a row for each board. */
#define TTT_ASSERT_EACH_VARIANT(table) G_STATIC_ASSERT (G_N_ELEMENTS (table) == TTT_N_VARIANTS)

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
