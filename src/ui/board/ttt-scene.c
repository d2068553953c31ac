#include "ui/board/ttt-scene.h"

#include "ui/board/ttt-geometry.h"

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
