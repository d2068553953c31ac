#include "ui/board/ttt-geometry.h"

#define MIN_GAP 2
/* A square is about this many times as wide as the gap beside it. */
#define SQUARE_TO_GAP 11
#define SMALL_SQUARE_TO_GAP 12
#define BOARD_TO_RIM 34
/* As a fraction of the square or block that it lies in. */
#define MARK_SIZE 0.66

static int
count_across (const TttGeometry *self)
{
  return self->size / self->block_size;
}

TttGeometry
ttt_geometry_new (const TttPosition *position, int side)
{
  TttGeometry self = {
    .size = ttt_position_get_size (position),
    .block_size = ttt_position_get_block_size (position),
  };
  int across = count_across (&self);
  int rim = side / BOARD_TO_RIM;
  int room;

  self.gap = MAX (side / (self.size * (across > 1 ? SMALL_SQUARE_TO_GAP : SQUARE_TO_GAP)), MIN_GAP);
  self.block_gap = 4 * self.gap;
  self.frame = across > 1 ? 3 * self.gap / 2 : 0;

  room = MAX (side - 2 * rim - (self.size - across) * self.gap - (across - 1) * self.block_gap, 0);
  self.square = room / self.size;
  self.origin = rim + room % self.size / 2;
  return self;
}

int
ttt_geometry_get_min_side (const TttPosition *position)
{
  int side = ttt_position_get_size (position) * TTT_MIN_SQUARE;

  while (ttt_geometry_new (position, side).square < TTT_MIN_SQUARE)
    side++;

  return side;
}

int
ttt_geometry_count_blocks (const TttGeometry *self)
{
  return count_across (self) * count_across (self);
}

static int
get_offset (const TttGeometry *self, int index)
{
  return self->origin + index * (self->square + self->gap) +
         index / self->block_size * (self->block_gap - self->gap);
}

GdkRectangle
ttt_geometry_get_square (const TttGeometry *self, int cell)
{
  return (GdkRectangle){ get_offset (self, cell % self->size), get_offset (self, cell / self->size),
                         self->square, self->square };
}

/* Midway across the gap before a row or column. The rim belongs to the outer ones. */
static int
get_border (const TttGeometry *self, int index, int side)
{
  if (index == 0 || index == self->size)
    return index == 0 ? 0 : side;

  return (get_offset (self, index - 1) + self->square + get_offset (self, index)) / 2;
}

GdkRectangle
ttt_geometry_get_reach (const TttGeometry *self, int cell, int side)
{
  int x = get_border (self, cell % self->size, side);
  int y = get_border (self, cell / self->size, side);

  return (GdkRectangle){ x, y, get_border (self, cell % self->size + 1, side) - x,
                         get_border (self, cell / self->size + 1, side) - y };
}

graphene_point_t
ttt_geometry_get_middle (const TttGeometry *self, int cell)
{
  GdkRectangle area = ttt_geometry_get_square (self, cell);

  return GRAPHENE_POINT_INIT ((float) (area.x + area.width / 2.0),
                              (float) (area.y + area.height / 2.0));
}

GdkRectangle
ttt_geometry_get_block (const TttGeometry *self, int block)
{
  int x = get_offset (self, block % count_across (self) * self->block_size);
  int y = get_offset (self, block / count_across (self) * self->block_size);
  int side = self->block_size * (self->square + self->gap) - self->gap + 2 * self->frame;

  return (GdkRectangle){ x - self->frame, y - self->frame, side, side };
}

GdkRectangle
ttt_geometry_get_mark (GdkRectangle area)
{
  int inset = (int) ((1 - MARK_SIZE) / 2 * area.width);

  return (GdkRectangle){ area.x + inset, area.y + inset, area.width - 2 * inset,
                         area.height - 2 * inset };
}

int
ttt_geometry_get_middle_cell (const TttGeometry *self, int block)
{
  int row = block / count_across (self) * self->block_size + self->block_size / 2;
  int column = block % count_across (self) * self->block_size + self->block_size / 2;

  return row * self->size + column;
}

static gboolean
line_crosses (const TttGeometry *self, TttLine line, int cell)
{
  int unit = count_across (self) > 1 ? self->block_size : 1;
  int row = cell / self->size / unit;
  int column = cell % self->size / unit;
  int from_row = line.from / self->size / unit;
  int from_column = line.from % self->size / unit;
  int to_row = line.to / self->size / unit;
  int to_column = line.to % self->size / unit;
  gboolean in_line =
      (row - from_row) * (to_column - from_column) == (column - from_column) * (to_row - from_row);

  return in_line && (row - from_row) * (row - to_row) <= 0 &&
         (column - from_column) * (column - to_column) <= 0;
}

gboolean
ttt_geometry_lines_cross (const TttGeometry *self, const TttLines *lines, int cell)
{
  for (int i = 0; i < lines->count; i++)
    if (line_crosses (self, lines->lines[i], cell))
      return TRUE;

  return FALSE;
}
