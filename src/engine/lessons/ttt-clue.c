#include "engine/lessons/ttt-clue.h"

#include "engine/lessons/ttt-block-view.h"
#include "engine/rules/ttt-tactics.h"

/* The most marks that a line can lack, on any board. */
#define LONGEST_RUN 4

/* The lines through @cell that are nearest to being filled, the mover's before the opponent's. */
static TttClue
find_nearest_lines (const TttState *state, int cell, int most_missing)
{
  const TttSide sides[] = { state->turn, ttt_side_other (state->turn) };

  for (int missing = 1; missing <= most_missing; missing++)
    for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
      {
        TttLines lines = ttt_block_view_get_lines (state, sides[i], cell, missing);

        if (lines.count > 0)
          return (TttClue){ cell, lines, sides[i] };
      }

  return (TttClue){ .cell = cell, .side = state->turn };
}

/* On Ultimate, where a move sends. */
static TttClue
find_destination (const TttState *state, int cell)
{
  guint blocks = ttt_state_play (state, cell).ultimate.playable;
  TttClue clue = { .cell = cell, .side = state->turn };

  if (__builtin_popcount (blocks) > 1)
    {
      clue.point = TTT_POINT_FREES;
    }
  else if (blocks != 0)
    {
      clue.point = TTT_POINT_SENDS;
      clue.target = ttt_cells_first (blocks);
    }

  return clue;
}

/* The lines that @cell fills, or else stops, or else all but fills. */
static TttClue
find_plain_point (const TttState *state, int cell)
{
  TttClue clue = find_nearest_lines (state, cell, 1);
  gboolean is_for_match = ttt_tactics_is_threat (state, clue.side, cell);

  if (clue.lines.count > 0 && clue.side == state->turn)
    clue.point = is_for_match ? TTT_POINT_WINS : TTT_POINT_WINS_BOARD;
  else if (clue.lines.count > 0)
    clue.point = is_for_match ? TTT_POINT_STOPS_LINE : TTT_POINT_SAVES_BOARD;

  if (clue.lines.count > 0)
    return clue;

  /* Two in a row on a small board is seldom why a move is made. */
  if (ttt_state_has_many_blocks (state))
    return find_destination (state, cell);

  clue.lines = ttt_block_view_get_lines (state, state->turn, cell, 2);
  if (clue.lines.count > 0)
    clue.point =
        ttt_tactics_is_fork (state, state->turn, cell) ? TTT_POINT_TWO_WAYS : TTT_POINT_THREATENS;

  return clue;
}

static int
count_shared_lines (const TttLines *some, const TttLines *others)
{
  int count = 0;

  for (int i = 0; i < some->count; i++)
    for (int j = 0; j < others->count; j++)
      count +=
          some->lines[i].from == others->lines[j].from && some->lines[i].to == others->lines[j].to;

  return count;
}

/* The lines of a fork that the opponent has ready on a plain board, and that @cell spoils. */
static TttClue
find_spoiled_trap (const TttState *state, int cell)
{
  TttSide other = ttt_side_other (state->turn);
  TttLines spoiled = ttt_block_view_get_lines (state, other, cell, 2);
  TttClue clue = { .cell = cell, .side = other, .point = TTT_POINT_STOPS_TRAP };
  TttState next = ttt_state_play (state, cell);
  int cells[TTT_MAX_CELLS];
  int n_cells = ttt_state_get_free_cells (state, cells);

  for (int i = 0; i < n_cells; i++)
    {
      TttLines trap = ttt_block_view_get_lines (state, other, cells[i], 2);

      if (!ttt_tactics_is_fork (state, other, cells[i]) ||
          count_shared_lines (&trap, &spoiled) == 0)
        continue;

      if (cells[i] == cell ||
          (clue.lines.count == 0 && !ttt_tactics_is_fork (&next, other, cells[i])))
        clue.lines = trap;
    }

  return clue;
}

/* For each of the small @blocks that @side could win with one more mark, a line that would do it.
 */
static TttLines
find_captures (const TttState *state, TttSide side, guint blocks)
{
  TttLines captures = { 0 };
  int cells[TTT_MAX_CELLS];
  int n_cells = ttt_state_get_free_cells (state, cells);

  for (int i = 0; i < n_cells; i++)
    {
      TttLines lines = ttt_block_view_get_lines (state, side, cells[i], 1);
      guint block = 1u << ttt_ultimate_block_of (cells[i]);

      if (lines.count > 0 && (blocks & block))
        {
          ttt_lines_add (&captures, lines.lines[0]);
          blocks &= ~block;
        }
    }

  return captures;
}

/* The lines with which the opponent would win a small board, after some legal move. */
static TttClue
find_dangers (const TttState *state, int cell)
{
  TttSide other = ttt_side_other (state->turn);
  int moves[TTT_MAX_CELLS];
  int n_moves = ttt_state_get_legal_moves (state, moves);
  guint reachable = 0;

  for (int i = 0; i < n_moves; i++)
    reachable |= ttt_state_play (state, moves[i]).ultimate.playable;

  return (TttClue){ cell, find_captures (state, other, reachable), other, TTT_POINT_KEEPS_AWAY };
}

/* What sets the better move of Ultimate apart: the small board that it wins, else those that only
 * the mistake gives away, else the one that it saves. Often it is none of these, and has no line.
 */
static TttClue
find_what_was_missed (const TttPuzzle *puzzle)
{
  const TttState *state = ttt_position_get_state (puzzle->position);
  TttState mistaken = ttt_state_play (state, puzzle->mistake);
  TttState improved = ttt_state_play (state, puzzle->better);
  TttSide other = ttt_side_other (state->turn);
  TttLines given =
      find_captures (&mistaken, other, mistaken.ultimate.playable & ~improved.ultimate.playable);

  if (given.count > 0 && !ttt_block_view_completes (state, state->turn, puzzle->better))
    return (TttClue){ puzzle->better, given, other, TTT_POINT_KEEPS_AWAY };

  return find_plain_point (state, puzzle->better);
}

static gboolean
is_about_traps (const TttPuzzle *puzzle, int cell)
{
  const TttState *state = ttt_position_get_state (puzzle->position);

  if (puzzle->goal == TTT_GOAL_DODGE)
    return TRUE;

  return (puzzle->goal == TTT_GOAL_HOLD || puzzle->goal == TTT_GOAL_IMPROVE) &&
         !ttt_state_has_many_blocks (state) &&
         find_nearest_lines (state, cell, 1).lines.count == 0 &&
         !ttt_tactics_is_fork (state, state->turn, cell);
}

/* Whether the trap that a slip allowed is still there after @cell, which only leaves no time for
 * it. */
static gboolean
leaves_its_trap (const TttPuzzle *puzzle, int cell)
{
  const TttSlip *slip = &puzzle->slip;
  TttState next = ttt_state_play (ttt_position_get_state (puzzle->position), cell);

  return slip->kind == TTT_SLIP_TRAP && cell != slip->cell &&
         ttt_tactics_is_fork (&next, slip->side, slip->cell);
}

TttClue
ttt_clue_for_move (const TttPosition *position, int cell)
{
  const TttState *state = ttt_position_get_state (position);
  TttState next = ttt_state_play (state, cell);

  /* A block that makes two ways to win is remembered for those. */
  if (!ttt_state_has_many_blocks (state) && ttt_tactics_is_fork (state, state->turn, cell))
    return (TttClue){ cell, ttt_tactics_get_threatened_lines (&next, state->turn), state->turn,
                      TTT_POINT_TWO_WAYS };

  return find_plain_point (state, cell);
}

TttClue
ttt_clue_for_solution (const TttPuzzle *puzzle, int cell)
{
  const TttState *state = ttt_position_get_state (puzzle->position);
  const TttSlip *slip = &puzzle->slip;
  TttClue plain = find_plain_point (state, cell);
  TttClue trap = { 0 };

  if (puzzle->goal == TTT_GOAL_SEND)
    return find_destination (state, cell);
  if (plain.point == TTT_POINT_WINS || plain.point == TTT_POINT_STOPS_LINE)
    return plain;

  /* On Ultimate the lines that a slip allowed mostly stay, out of the opponent's reach. */
  if (slip->kind == TTT_SLIP_MISSED_BLOCK || slip->kind == TTT_SLIP_GAVE_BOARD)
    {
      gboolean closes_them =
          plain.point == TTT_POINT_WINS_BOARD || plain.point == TTT_POINT_SAVES_BOARD;

      if (closes_them && ttt_ultimate_block_of (cell) == ttt_ultimate_block_of (slip->cell))
        return plain;

      return (TttClue){ cell, slip->lines, slip->side, TTT_POINT_KEEPS_AWAY };
    }

  if (puzzle->goal == TTT_GOAL_SEND_SAFELY)
    return find_dangers (state, cell);

  if (is_about_traps (puzzle, cell) && !leaves_its_trap (puzzle, cell))
    trap = find_spoiled_trap (state, cell);

  return trap.lines.count > 0 ? trap : plain;
}

/* The eye goes to where the lines of a trap cross, which may be the very square that loses. */
static gboolean
crosses_at_wrong_move (const TttPuzzle *puzzle, const TttClue *clue)
{
  const TttState *state = ttt_position_get_state (puzzle->position);
  int moves[TTT_MAX_CELLS];
  int n_moves = ttt_state_get_legal_moves (state, moves);

  for (int i = 0; i < n_moves; i++)
    {
      TttLines through = ttt_block_view_get_lines (state, clue->side, moves[i], 2);

      if (count_shared_lines (&through, &clue->lines) > 1 &&
          !ttt_puzzle_is_right (puzzle, moves[i]))
        return TRUE;
    }

  return FALSE;
}

static TttClue
find_hint_for (const TttPuzzle *puzzle, int cell)
{
  const TttState *state = ttt_position_get_state (puzzle->position);
  TttClue clue;

  if (puzzle->goal == TTT_GOAL_IMPROVE && ttt_state_has_many_blocks (state))
    return find_what_was_missed (puzzle);

  clue = ttt_clue_for_solution (puzzle, cell);
  if (is_about_traps (puzzle, cell) && crosses_at_wrong_move (puzzle, &clue))
    clue = find_plain_point (state, cell);
  if (clue.lines.count > 0 || puzzle->goal == TTT_GOAL_SEND)
    return clue;

  /* A quiet move has no line of its own, so any one line through it has to do. */
  clue = find_nearest_lines (state, cell, LONGEST_RUN);
  ttt_lines_add (&clue.lines, ttt_block_view_get_row (state, cell));
  clue.lines.count = 1;
  return clue;
}

TttClue
ttt_clue_for_hint (const TttPuzzle *puzzle)
{
  const TttState *state = ttt_position_get_state (puzzle->position);
  TttSide other = ttt_side_other (state->turn);
  int moves[TTT_MAX_CELLS];
  int n_moves = ttt_puzzle_get_right_moves (puzzle, moves);
  int best = TTT_NO_CELL;
  int best_weight = -1;

  if (ttt_puzzle_get_mistake (puzzle) != TTT_NO_CELL)
    return find_hint_for (puzzle, puzzle->better);

  /* Of several right moves, the one that does most is the easiest to understand. */
  for (int i = 0; i < n_moves; i++)
    {
      int weight = ttt_block_view_weigh (state, state->turn, moves[i]);

      if (puzzle->goal == TTT_GOAL_DODGE || puzzle->goal == TTT_GOAL_HOLD)
        weight += 4 * ttt_block_view_weigh (state, other, moves[i]);
      if (ttt_tactics_is_threat (state, state->turn, moves[i]))
        weight = G_MAXINT;

      if (weight > best_weight)
        {
          best = moves[i];
          best_weight = weight;
        }
    }

  g_return_val_if_fail (best != TTT_NO_CELL, (TttClue){ .cell = TTT_NO_CELL });

  return find_hint_for (puzzle, best);
}
