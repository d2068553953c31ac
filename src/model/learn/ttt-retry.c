#include "model/learn/ttt-retry.h"

#define MOST_STRIDES 12

TttRetry
ttt_retry_new (TttMatch *match, const TttTeaching *teaching)
{
  TttPosition *before = ttt_match_get_position_at (match, teaching->step - 1);
  int mistake = ttt_position_get_last_move (ttt_match_get_position_at (match, teaching->step));

  return (TttRetry){ ttt_match_copy (match), teaching->step,
                     ttt_puzzle_of_teaching (before, mistake, teaching) };
}

TttRetry
ttt_retry_copy (const TttRetry *self)
{
  return (TttRetry){ g_object_ref (self->match), self->step, ttt_puzzle_copy (&self->puzzle) };
}

/* A chance that was missed is the answer itself, and so is a line to block on a grid. */
static gboolean
is_worth_showing (const TttPuzzle *puzzle)
{
  return puzzle->slip.side == ttt_side_other (ttt_position_get_turn (puzzle->position)) &&
         (puzzle->slip.kind == TTT_SLIP_TRAP || ttt_position_has_many_blocks (puzzle->position));
}

TttStory
ttt_retry_rewind (const TttRetry *self)
{
  int end = ttt_match_get_n_moves (self->match);
  int n_strides = MIN (end - self->step, MOST_STRIDES);
  TttStory story = { .n_frames = n_strides + 1, .target = TTT_NO_TARGET };

  for (int i = 0; i < story.n_frames; i++)
    {
      int step = end - i * (end - self->step) / MAX (n_strides, 1);

      story.frames[i].position = ttt_position_ref (ttt_match_get_position_at (self->match, step));
    }

  if (is_worth_showing (&self->puzzle))
    story.frames[n_strides].clue = (TttClue){ self->puzzle.mistake, self->puzzle.slip.lines,
                                              self->puzzle.slip.side, TTT_POINT_THREATENS };

  return story;
}

void
ttt_retry_clear (TttRetry *self)
{
  g_clear_object (&self->match);
  ttt_puzzle_clear (&self->puzzle);
}

TttPlayer *
ttt_retry_get_player (const TttRetry *self)
{
  return ttt_match_get_player (self->match, ttt_match_get_mover (self->match, self->step));
}

TttPlayer *
ttt_retry_get_opponent (const TttRetry *self)
{
  return ttt_match_get_player (self->match,
                               ttt_side_other (ttt_match_get_mover (self->match, self->step)));
}
