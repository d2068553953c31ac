#include "model/learn/ttt-better-move.h"

#include <glib/gi18n.h>

#include "engine/coach/ttt-dead-match.h"

struct _TttBetterMove
{
  TttCourse parent_instance;

  TttPuzzle puzzle;
  TttMatch *match;
};

G_DEFINE_FINAL_TYPE (TttBetterMove, ttt_better_move, TTT_TYPE_COURSE)

static const TttPuzzle *
ttt_better_move_make_puzzle (TttCourse *course, int index)
{
  return &TTT_BETTER_MOVE (course)->puzzle;
}

static void
ttt_better_move_solved (TttCourse *course, int index, const TttStory *story)
{
  ttt_match_play (TTT_BETTER_MOVE (course)->match, story->frames[0].clue.cell, NULL);
}

static TttMatch *
ttt_better_move_get_sequel (TttCourse *course)
{
  TttMatch *match = TTT_BETTER_MOVE (course)->match;

  if (ttt_match_is_over (match) || ttt_position_is_dead (ttt_match_get_position (match)))
    return NULL;

  return match;
}

static void
ttt_better_move_finalize (GObject *object)
{
  TttBetterMove *self = TTT_BETTER_MOVE (object);

  ttt_puzzle_clear (&self->puzzle);
  g_object_unref (self->match);

  G_OBJECT_CLASS (ttt_better_move_parent_class)->finalize (object);
}

static void
ttt_better_move_class_init (TttBetterMoveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_better_move_finalize;
  TTT_COURSE_CLASS (klass)->title = N_ ("Find a Better Move");
  TTT_COURSE_CLASS (klass)->make_puzzle = ttt_better_move_make_puzzle;
  TTT_COURSE_CLASS (klass)->solved = ttt_better_move_solved;
  TTT_COURSE_CLASS (klass)->get_sequel = ttt_better_move_get_sequel;
}

static void
ttt_better_move_init (TttBetterMove *self)
{
}

TttCourse *
ttt_better_move_new (TttMatch *match, int step, int better)
{
  TttBetterMove *self;

  g_return_val_if_fail (step >= 1 && step <= ttt_match_get_n_moves (match), NULL);

  self = g_object_new (TTT_TYPE_BETTER_MOVE, NULL);
  self->puzzle = (TttPuzzle){
    .goal = TTT_GOAL_IMPROVE,
    .position = ttt_position_ref (ttt_match_get_position_at (match, step - 1)),
    .mistake = ttt_position_get_last_move (ttt_match_get_position_at (match, step)),
    .better = better,
  };
  self->match = ttt_match_copy (match);
  ttt_match_rewind (self->match, step - 1);

  ttt_course_begin (TTT_COURSE (self),
                    ttt_match_get_player (match, ttt_match_get_mover (match, step)), 1);
  return TTT_COURSE (self);
}
