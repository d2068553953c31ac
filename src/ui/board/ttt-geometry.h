/* Where a position's squares and blocks lie in a tray of a given size, in whole pixels. */

#pragma once

#include <gtk/gtk.h>

#include "engine/rules/ttt-position.h"

G_BEGIN_DECLS

#define TTT_MIN_SQUARE 28

typedef struct
{
  int size;       /* squares along the board */
  int block_size; /* squares along a block */
  int origin;
  int square;
  int gap;
  int block_gap;
  int frame; /* how far a block's frame reaches beyond its squares */
} TttGeometry;

TttGeometry ttt_geometry_new (const TttPosition *position, int side);
/* The smallest side at which no square is under TTT_MIN_SQUARE. */
int ttt_geometry_get_min_side (const TttPosition *position);

int ttt_geometry_count_blocks (const TttGeometry *self);
GdkRectangle ttt_geometry_get_square (const TttGeometry *self, int cell);
/* The part of a tray of @side that is nearer to this square than to any other. */
GdkRectangle ttt_geometry_get_reach (const TttGeometry *self, int cell, int side);
graphene_point_t ttt_geometry_get_middle (const TttGeometry *self, int cell);
/* Its frame included. */
GdkRectangle ttt_geometry_get_block (const TttGeometry *self, int block);
/* Where the mark lies on a square or a block. */
GdkRectangle ttt_geometry_get_mark (GdkRectangle area);

int ttt_geometry_get_middle_cell (const TttGeometry *self, int block);
/* Whether a line passes through the square @cell, or on a board of many blocks through its block.
 */
gboolean ttt_geometry_lines_cross (const TttGeometry *self, const TttLines *lines, int cell);

G_END_DECLS
