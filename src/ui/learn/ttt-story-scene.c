#include "ui/learn/ttt-story-scene.h"

TttScene
ttt_scene_of_position (TttPosition *position, int target)
{
  return (TttScene){
    .position = position,
    .target_blocks = target != TTT_NO_TARGET ? 1u << target : 0,
  };
}

TttScene
ttt_scene_of_frame (const TttStory *story, int frame)
{
  const TttFrame *shown = &story->frames[frame];
  TttSide player = ttt_position_get_turn (story->frames[0].position);
  TttScene scene = ttt_scene_of_position (shown->position, story->target);

  scene.gold = ttt_position_get_winner (shown->position) == player;
  scene.guides = shown->clue.lines;
  scene.guide_side = shown->clue.side;
  return scene;
}
