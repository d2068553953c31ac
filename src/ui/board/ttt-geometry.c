#include "ui/board/ttt-geometry.h"

#define MIN_GAP 2
/* A square is about this many times as wide as the gap beside it. */
#define SQUARE_TO_GAP 12

static int
count_across (const TttGeometry *self)
{
  return self->size / self->block_size;
}

/* Everything along one side of the board that is not a square. */
static int
measure_spacing (const TttGeometry *self)
{
  int across = count_across (self);

  return (self->size - across) * self->gap + (across - 1) * self->block_gap + 2 * self->frame;
}

TttGeometry
ttt_geometry_new (const TttPosition *position, int side)
{
  TttGeometry self = {
    .size = ttt_position_get_size (position),
    .block_size = ttt_position_get_block_size (position),
  };
  int room;

  self.gap = MAX (side / (self.size * SQUARE_TO_GAP), MIN_GAP);
  self.block_gap = 4 * self.gap;
  self.frame = count_across (&self) > 1 ? 3 * self.gap / 2 : 0;

  room = MAX (side - measure_spacing (&self), 0);
  self.square = room / self.size;
  self.origin = self.frame + room % self.size / 2;
  return self;
}

int
ttt_geometry_get_min_side (const TttPosition *position)
{
  TttGeometry tightest = ttt_geometry_new (position, 0);

  return tightest.size * TTT_MIN_SQUARE + measure_spacing (&tightest);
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

GdkRectangle
ttt_geometry_get_block (const TttGeometry *self, int block)
{
  int x = get_offset (self, block % count_across (self) * self->block_size);
  int y = get_offset (self, block / count_across (self) * self->block_size);
  int side = self->block_size * (self->square + self->gap) - self->gap + 2 * self->frame;

  return (GdkRectangle){ x - self->frame, y - self->frame, side, side };
}

gboolean
ttt_geometry_line_crosses (const TttGeometry *self, TttLine line, int cell)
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
