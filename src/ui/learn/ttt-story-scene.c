#include "ui/learn/ttt-story-scene.h"

TttScene
ttt_scene_of_position (TttPosition *position, int target)
{
  return (TttScene){
    .position = position,
    .target_blocks = target != TTT_NO_TARGET ? 1u << target : 0,
  };
}

static gboolean
is_a_stop (TttPoint point)
{
  return point == TTT_POINT_STOPS_LINE || point == TTT_POINT_STOPS_TRAP ||
         point == TTT_POINT_SAVES_BOARD || point == TTT_POINT_KEEPS_AWAY;
}

void
ttt_scene_add_clue (TttScene *scene, const TttClue *clue)
{
  gboolean is_played = ttt_position_get_cell (scene->position, clue->cell) != TTT_SIDE_NONE;

  if (clue->point == TTT_POINT_SENDS)
    {
      scene->link_side = clue->side;
      scene->link_cell = clue->cell;
      scene->link_block = clue->target;
    }
  else if (is_played && is_a_stop (clue->point))
    {
      scene->stopped = clue->lines;
      scene->stopper = clue->cell;
    }
  else
    {
      scene->guides = clue->lines;
      scene->guide_side = clue->side;
    }
}

TttScene
ttt_scene_of_frame (const TttStory *story, int frame)
{
  const TttFrame *shown = &story->frames[frame];
  TttSide player = ttt_position_get_turn (story->frames[0].position);
  TttScene scene = ttt_scene_of_position (shown->position, story->target);

  scene.gold = ttt_position_get_winner (shown->position) == player;
  ttt_scene_add_clue (&scene, &shown->clue);
  if (shown->clue.side != player &&
      (shown->clue.point == TTT_POINT_THREATENS || shown->clue.point == TTT_POINT_TWO_WAYS))
    ttt_scene_frame_gaps (&scene, &shown->clue.lines, shown->clue.side);

  return scene;
}
