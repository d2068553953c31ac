#include "engine/lessons/ttt-puzzle.h"

#include "engine/lessons/ttt-reply.h"
#include "engine/rules/ttt-tactics.h"
#include "engine/search/ttt-computer.h"
#include "engine/search/ttt-quickest.h"

/* Enough for any win on the classic board. */
#define CLASSIC_LIMIT 4
/* A win in three, and the two moves that cannot stop it. */
#define SHORT_STORY 5

static const TttGoal slip_goals[] = {
  [TTT_SLIP_NONE] = TTT_GOAL_IMPROVE,         [TTT_SLIP_MISSED_WIN] = TTT_GOAL_WIN,
  [TTT_SLIP_MISSED_BLOCK] = TTT_GOAL_BLOCK,   [TTT_SLIP_TRAP] = TTT_GOAL_DODGE,
  [TTT_SLIP_MISSED_BOARD] = TTT_GOAL_CAPTURE, [TTT_SLIP_GAVE_BOARD] = TTT_GOAL_SEND_SAFELY,
};
G_STATIC_ASSERT (G_N_ELEMENTS (slip_goals) == TTT_N_SLIP_KINDS);

TttPuzzle
ttt_puzzle_of_teaching (TttPosition *position, int mistake, const TttTeaching *teaching)
{
  return (TttPuzzle){
    .goal = slip_goals[teaching->slip.kind],
    .position = ttt_position_ref (position),
    .mistake = mistake,
    .better = teaching->better,
    .slip = teaching->slip,
  };
}

TttPuzzle
ttt_puzzle_copy (const TttPuzzle *self)
{
  ttt_position_ref (self->position);

  return *self;
}

void
ttt_puzzle_clear (TttPuzzle *self)
{
  g_clear_pointer (&self->position, ttt_position_unref);
}

int
ttt_puzzle_get_target (const TttPuzzle *self)
{
  return self->goal == TTT_GOAL_SEND ? self->target : TTT_NO_TARGET;
}

int
ttt_puzzle_get_mistake (const TttPuzzle *self)
{
  return self->goal == TTT_GOAL_IMPROVE || self->slip.kind != TTT_SLIP_NONE ? self->mistake
                                                                            : TTT_NO_CELL;
}

gboolean
ttt_puzzle_is_right (const TttPuzzle *self, int cell)
{
  const TttState *state = ttt_position_get_state (self->position);
  TttState next = ttt_state_play (state, cell);

  if (ttt_slip_kind_needs_coach (self->slip.kind))
    return cell == self->better;

  switch (self->goal)
    {
    case TTT_GOAL_WIN:
      return ttt_slip_kind_is_met_by (TTT_SLIP_MISSED_WIN, self->position, cell);
    case TTT_GOAL_BLOCK:
      return ttt_slip_kind_is_met_by (TTT_SLIP_MISSED_BLOCK, self->position, cell);
    case TTT_GOAL_FORK:
      return ttt_tactics_count_threats (&next, state->turn) >= 2;
    case TTT_GOAL_DODGE:
      return ttt_slip_kind_is_met_by (TTT_SLIP_TRAP, self->position, cell);
    case TTT_GOAL_HOLD:
      return ttt_quickest_find (&next, CLASSIC_LIMIT) == 0;
    case TTT_GOAL_FORCE:
      return ttt_quickest_find_after (state, cell, self->n_moves) > 0;
    case TTT_GOAL_SEND:
      return next.ultimate.playable == 1u << self->target;
    case TTT_GOAL_CAPTURE:
      return ttt_slip_kind_is_met_by (TTT_SLIP_MISSED_BOARD, self->position, cell);
    case TTT_GOAL_SEND_SAFELY:
      return ttt_slip_kind_is_met_by (TTT_SLIP_GAVE_BOARD, self->position, cell);
    case TTT_GOAL_IMPROVE:
      return cell == self->better;
    }

  g_return_val_if_reached (FALSE);
}

int
ttt_puzzle_get_right_moves (const TttPuzzle *self, int moves[TTT_MAX_CELLS])
{
  int n_moves = ttt_position_get_legal_moves (self->position, moves);
  int n_right = 0;

  for (int i = 0; i < n_moves; i++)
    if (ttt_puzzle_is_right (self, moves[i]))
      moves[n_right++] = moves[i];

  return n_right;
}

/* Whether the coach finds no fault with @cell, a move other than the two that the puzzle knows. */
static gboolean
satisfies_coach (const TttPuzzle *self, int cell, const TttEffort *effort)
{
  TttJudgement judgement;

  if (!ttt_coach_judge (self->position, cell, effort, &judgement))
    return FALSE;
  if (judgement.verdict != TTT_VERDICT_DELAYS_WIN)
    return judgement.verdict == TTT_VERDICT_OK;

  /* A slow win is a better move, unless being slow was the mistake. */
  return ttt_coach_judge (self->position, self->mistake, effort, &judgement) &&
         judgement.verdict != TTT_VERDICT_DELAYS_WIN;
}

static gboolean
is_accepted (const TttPuzzle *self, int cell, const TttEffort *effort)
{
  if (ttt_puzzle_is_right (self, cell))
    return TRUE;

  if (self->slip.kind != TTT_SLIP_NONE)
    return ttt_slip_is_answered_by (&self->slip, self->position, cell, effort);

  return self->goal == TTT_GOAL_IMPROVE && cell != self->mistake &&
         satisfies_coach (self, cell, effort);
}

static void
play (TttPuzzle *self, int cell)
{
  g_autoptr (TttPosition) before = self->position;

  self->position = ttt_position_play (before, cell);
}

static void
add_answer (TttAttempt *attempt, int cell)
{
  attempt->answers[attempt->n_answers++] = cell;
}

/* Shows what a mistake allowed, by the best play of both sides. A proved win is played to its end.
 * Otherwise it is the reply alone on a grid, and on Ultimate a few moves, until a small board
 * falls. */
static void
play_out (const TttPuzzle *self, const TttEffort *effort, TttAttempt *attempt)
{
  g_auto (TttPuzzle) now = ttt_puzzle_copy (self);
  TttSide opponent = ttt_side_other (ttt_position_get_turn (self->position));
  int room = ttt_position_has_many_blocks (self->position) ? SHORT_STORY : 1;
  TttAdvice best;

  play (&now, attempt->cell);

  while (attempt->n_answers < room && !ttt_position_is_over (now.position))
    {
      gboolean attacks = ttt_position_get_turn (now.position) == opponent;
      int n_last =
          !attacks
              ? 0
              : ttt_reply_play_out_win (ttt_position_get_state (now.position),
                                        attempt->answers + attempt->n_answers,
                                        MIN (SHORT_STORY, TTT_MAX_ANSWERS - attempt->n_answers));

      attempt->n_answers += n_last;
      if (n_last > 0 || !ttt_coach_hint (now.position, effort, &best))
        return;

      add_answer (attempt, best.cell);
      play (&now, best.cell);

      if (attacks && best.outlook == TTT_OUTLOOK_WIN)
        room = TTT_MAX_ANSWERS;
      else if (attacks && best.wins_block && room == SHORT_STORY)
        return;
    }
}

/* Shows what is wrong with a move. One that was to keep the solver safe is punished to the end; any
 * other is answered by taking the chance away. */
static void
refute (const TttPuzzle *self, TttPosition *tried, const TttEffort *effort, TttAttempt *attempt)
{
  const TttState *state = ttt_position_get_state (tried);
  int right[TTT_MAX_CELLS];

  if (self->goal == TTT_GOAL_IMPROVE || attempt->is_near_miss)
    play_out (self, effort, attempt);
  else if (self->goal == TTT_GOAL_DODGE || self->goal == TTT_GOAL_HOLD)
    attempt->n_answers = ttt_reply_play_out_win (state, attempt->answers, SHORT_STORY);
  else if (self->goal == TTT_GOAL_FORCE)
    add_answer (attempt, ttt_reply_defend (state, self->n_moves));

  if (attempt->n_answers == 0 && ttt_puzzle_get_right_moves (self, right) > 0)
    add_answer (attempt, ttt_reply_spoil (state, right[0]));
}

gboolean
ttt_puzzle_judge (const TttPuzzle *self, int cell, const TttEffort *effort, TttAttempt *attempt)
{
  g_autoptr (TttPosition) tried = ttt_position_play (self->position, cell);
  const TttState *state = ttt_position_get_state (tried);
  gboolean accepted = is_accepted (self, cell, effort);

  *attempt = (TttAttempt){
    .result = accepted ? TTT_ATTEMPT_SOLVED : TTT_ATTEMPT_WRONG,
    .cell = cell,
    .is_near_miss = !accepted && self->slip.kind != TTT_SLIP_NONE &&
                    ttt_slip_kind_is_met_by (self->slip.kind, self->position, cell),
    .is_lost = accepted && ttt_puzzle_get_mistake (self) != TTT_NO_CELL &&
               ttt_coach_is_lost (tried, ttt_position_get_turn (self->position), effort),
  };

  if (ttt_position_is_over (tried) || ttt_effort_should_stop (effort))
    return !ttt_effort_should_stop (effort);

  if (!accepted)
    refute (self, tried, effort, attempt);
  else if (self->goal == TTT_GOAL_HOLD)
    add_answer (attempt, ttt_computer_choose (tried, TTT_LEVEL_HARD, effort));
  else if (self->goal == TTT_GOAL_FORCE)
    add_answer (attempt, ttt_reply_defend (state, self->n_moves - 1));

  if (ttt_effort_should_stop (effort))
    return FALSE;

  if (accepted && attempt->n_answers > 0 &&
      ttt_state_play (state, attempt->answers[0]).turn != TTT_SIDE_NONE)
    attempt->result = TTT_ATTEMPT_ON_TRACK;

  return TRUE;
}

void
ttt_puzzle_advance (TttPuzzle *self, const TttAttempt *attempt)
{
  g_return_if_fail (attempt->result != TTT_ATTEMPT_WRONG);

  play (self, attempt->cell);
  for (int i = 0; i < attempt->n_answers; i++)
    play (self, attempt->answers[i]);

  if (self->goal == TTT_GOAL_FORCE)
    self->n_moves--;
}
