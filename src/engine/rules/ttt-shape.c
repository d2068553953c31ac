#include "engine/rules/ttt-shape.h"

#include <string.h>

static char
describe_cell (const TttPosition *position, int cell)
{
  TttSide mover = ttt_position_is_over (position) ? TTT_SIDE_X : ttt_position_get_turn (position);
  TttSide owner = ttt_position_get_cell (position, cell);

  if (owner != TTT_SIDE_NONE)
    return owner == mover ? 'm' : 't';

  return ttt_position_check_move (position, cell) == TTT_MOVE_LEGAL ? '.' : '-';
}

TttShape
ttt_position_get_shape (const TttPosition *position)
{
  int size = ttt_position_get_size (position);
  TttShape views[TTT_N_SYMMETRIES] = { 0 };
  int first = 0;

  for (int cell = 0; cell < size * size; cell++)
    {
      char letter = describe_cell (position, cell);

      for (int i = 0; i < TTT_N_SYMMETRIES; i++)
        views[i].key[ttt_position_map_cell (position, i, cell)] = letter;
    }

  for (int i = 1; i < TTT_N_SYMMETRIES; i++)
    if (strcmp (views[i].key, views[first].key) < 0)
      first = i;

  return views[first];
}

gboolean
ttt_position_has_same_shape (const TttPosition *position, const TttPosition *other)
{
  TttShape one = ttt_position_get_shape (position);
  TttShape another = ttt_position_get_shape (other);

  return strcmp (one.key, another.key) == 0;
}

int
ttt_position_map_cell (const TttPosition *position, int symmetry, int cell)
{
  int size = ttt_position_get_size (position);
  int row = (symmetry & 1) ? size - 1 - cell / size : cell / size;
  int column = (symmetry & 2) ? size - 1 - cell % size : cell % size;

  return (symmetry & 4) ? column * size + row : row * size + column;
}
