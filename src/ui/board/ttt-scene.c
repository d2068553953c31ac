#include "ui/board/ttt-scene.h"

#include "ui/board/ttt-geometry.h"

/* From one of its squares to the next. */
static int
get_stride (const TttPosition *position, TttLine line)
{
  int size = ttt_position_get_size (position);
  int length =
      MAX (abs (line.to / size - line.from / size), abs (line.to % size - line.from % size));

  return length > 0 ? (line.to - line.from) / length : 1;
}

/* The first square of @line that holds @side's mark, or TTT_NO_CELL. */
static int
find_in_line (const TttPosition *position, TttLine line, TttSide side)
{
  int stride = get_stride (position, line);

  for (int cell = line.from; cell != line.to + stride; cell += stride)
    if (ttt_position_get_cell (position, cell) == side)
      return cell;

  return TTT_NO_CELL;
}

gboolean
ttt_scene_is_danger (const TttScene *scene, int cell)
{
  for (int i = 0; i < scene->n_dangers; i++)
    if (scene->dangers[i] == cell)
      return TRUE;

  return FALSE;
}

void
ttt_scene_frame_gaps (TttScene *scene, const TttLines *lines, TttSide side)
{
  scene->danger_side = side;

  for (int i = 0; i < lines->count; i++)
    {
      TttLine line = lines->lines[i];
      int first = find_in_line (scene->position, line, TTT_SIDE_NONE);
      int last = find_in_line (scene->position, (TttLine){ line.to, line.from }, TTT_SIDE_NONE);

      if (first != TTT_NO_CELL && first == last && !ttt_scene_is_danger (scene, first))
        scene->dangers[scene->n_dangers++] = first;
    }
}

static void
add_line (TttLines *lines, TttLine line)
{
  if (lines->count < TTT_MAX_LINES)
    lines->lines[lines->count++] = line;
}

/* Keeps the part of a line from its @end up to the stopper, if anything stands there. */
static void
cut_line (TttStops *stops, const TttScene *scene, int end)
{
  int last = scene->stopper - get_stride (scene->position, (TttLine){ end, scene->stopper });

  if (end == scene->stopper ||
      find_in_line (scene->position, (TttLine){ end, last }, stops->side) == TTT_NO_CELL)
    return;

  add_line (&stops->remains, (TttLine){ end, last });
  add_line (&stops->shields, (TttLine){ last, scene->stopper });
}

TttStops
ttt_scene_get_stops (const TttScene *scene)
{
  TttSide defender = ttt_position_get_cell (scene->position, scene->stopper);
  TttStops stops = { .side = ttt_side_other (defender) };
  TttLines lacking = { 0 };

  for (int i = 0; i < scene->stopped.count; i++)
    {
      TttLine line = scene->stopped.lines[i];
      int gap = find_in_line (scene->position, line, TTT_SIDE_NONE);

      if (find_in_line (scene->position, line, defender) == scene->stopper)
        {
          cut_line (&stops, scene, line.from);
          cut_line (&stops, scene, line.to);
        }
      else if (gap != TTT_NO_CELL)
        {
          add_line (&stops.remains, line);
          add_line (&lacking, (TttLine){ gap, gap });
        }
    }

  if (stops.shields.count == 0)
    stops.shields = lacking;

  return stops;
}

gboolean
ttt_scene_is_on_gold (const TttScene *scene, int cell)
{
  TttGeometry geometry = ttt_geometry_new (scene->position, 0);
  TttLines winning = ttt_position_get_winning_lines (scene->position);

  return scene->gold && ttt_geometry_lines_cross (&geometry, &winning, cell);
}

TttSide
ttt_scene_get_cover (const TttPosition *position, int cell)
{
  if (!ttt_position_has_many_blocks (position))
    return TTT_SIDE_NONE;

  return ttt_position_get_block_winner (position, ttt_position_get_block_of (position, cell));
}

TttPosition *
ttt_scene_make_sample (TttVariant variant, const char *moves)
{
  g_auto (GStrv) squares = g_strsplit (moves, " ", -1);
  TttPosition *position = ttt_position_new (variant, TTT_SIDE_X);
  int size = ttt_position_get_size (position);

  for (char **square = squares; *square != NULL; square++)
    {
      g_autoptr (TttPosition) before = position;

      position = ttt_position_play (before, ((*square)[0] - '1') * size + (*square)[1] - '1');
    }

  return position;
}
