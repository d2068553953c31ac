#include "ui/board/ttt-story-scene.h"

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

/* On Ultimate a line is a threat because of where a move has sent its owner. */
static void
show_threat (TttScene *scene, const TttClue *clue)
{
  const TttPosition *position = scene->position;
  int moves[TTT_MAX_CELLS];
  int n_moves = ttt_position_get_legal_moves (position, moves);

  ttt_scene_frame_gaps (scene, &clue->lines, clue->side);
  if (!ttt_position_has_many_blocks (position))
    return;

  scene->link_cell = clue->cell;
  scene->link_block = ttt_position_get_block_of (position, moves[0]);
  scene->link_side = ttt_side_other (clue->side);
  for (int i = 1; i < n_moves; i++)
    if (ttt_position_get_block_of (position, moves[i]) != scene->link_block)
      scene->link_side = TTT_SIDE_NONE;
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
    show_threat (&scene, &shown->clue);

  return scene;
}
