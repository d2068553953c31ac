#include "ui/board/ttt-scene.h"

#include "ui/board/ttt-geometry.h"

gboolean
ttt_scene_is_on_gold (const TttScene *scene, int cell)
{
  TttGeometry geometry = ttt_geometry_new (scene->position, 0);
  TttLines winning = ttt_position_get_winning_lines (scene->position);

  return scene->gold && ttt_geometry_lines_cross (&geometry, &winning, cell);
}
