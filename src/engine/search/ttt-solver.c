/* The search asks one question: can the attacker force a win? A draw is "no" for both sides.
 * A yes-or-no search needs no window, and can give up on a position as soon as the attacker's
 * lines are too few, however well the defender is doing. */

#include "engine/search/ttt-solver.h"

#define NODES_BETWEEN_POLLS 1024

/* An entry of the table is the whole position and its answer, so there are no false hits. */
#define ENTRY_ATTACKER_MOVES (G_GUINT64_CONSTANT (1) << 2 * TTT_GRID_MAX_CELLS)
#define ENTRY_USED (ENTRY_ATTACKER_MOVES << 1)
#define ENTRY_WINS (ENTRY_ATTACKER_MOVES << 2)

struct _TttSolver
{
  const TttGrid *grid;
  const TttEffort *effort;
  guint nodes;
  gboolean stopped;
  int table_bits;
  guint64 *table;
};

/* What one side's open lines add up to. A line weighs 1, doubled for each mark in it. */
typedef struct
{
  TttCells threats;
  int total;
  int by_cell[TTT_GRID_MAX_CELLS];
} Prospects;

static gboolean
attacker_wins (TttSolver *self, TttCells attacker, TttCells defender, gboolean attacker_moves);

static void
find_prospects (const TttGrid *grid, TttCells marks, TttCells obstacles, Prospects *prospects)
{
  guint32 open_lines = 0;

  *prospects = (Prospects){ 0 };

  /* Gathered first, because a branch on each line could not be predicted. */
  for (int i = 0; i < grid->n_lines; i++)
    open_lines |= (guint32) ((grid->lines[i] & obstacles) == 0) << i;

  for (; open_lines != 0; open_lines &= open_lines - 1)
    {
      TttCells missing = grid->lines[__builtin_ctz (open_lines)] & ~marks;
      int weight = 1 << grid->run;

      for (TttCells left = missing; left != 0; left &= left - 1)
        weight /= 2;
      for (TttCells left = missing; left != 0; left &= left - 1)
        prospects->by_cell[ttt_cells_first (left)] += weight;

      prospects->total += weight;
      if ((missing & (missing - 1)) == 0)
        prospects->threats |= missing;
    }
}

/* Erdős and Selfridge: a defender who always takes the heaviest cell removes at least as much
 * weight as the attacker can then add. So if the total is less than that of one full line when it
 * is the defender's turn, no line is ever filled. */
static gboolean
attack_is_hopeless (const TttGrid *grid, const Prospects *attack, gboolean attacker_moves)
{
  int total = attack->total;

  if (attacker_moves)
    {
      int heaviest = 0;

      for (int cell = 0; cell < TTT_GRID_MAX_CELLS; cell++)
        heaviest = MAX (heaviest, attack->by_cell[cell]);
      total += heaviest;
    }

  return total < 1 << grid->run;
}

/* Removes the most promising of @moves, and returns it. */
static TttCells
take_best_move (TttCells *moves, const Prospects *attack, const Prospects *defence)
{
  TttCells best = 0;
  int best_weight = 0;

  /* A cell on nobody's open line is never taken. Playing there is passing, and one more mark
   * never does its owner any harm. */
  for (TttCells left = *moves; left != 0; left &= left - 1)
    {
      int cell = ttt_cells_first (left);
      int weight = 2 * attack->by_cell[cell] + defence->by_cell[cell];

      if (weight > best_weight)
        {
          best_weight = weight;
          best = ttt_cells_of (cell);
        }
    }

  *moves &= ~best;
  return best;
}

static gboolean
search (TttSolver *self, TttCells attacker, TttCells defender, gboolean attacker_moves)
{
  Prospects attack;
  Prospects defence;
  const Prospects *mover = attacker_moves ? &attack : &defence;
  const Prospects *waiter = attacker_moves ? &defence : &attack;
  TttCells moves;
  TttCells move;

  find_prospects (self->grid, attacker, defender, &attack);
  if (attack_is_hopeless (self->grid, &attack, attacker_moves))
    return FALSE;

  find_prospects (self->grid, defender, attacker, &defence);
  if (mover->threats != 0)
    return attacker_moves;
  if ((waiter->threats & (waiter->threats - 1)) != 0)
    return !attacker_moves;

  moves = waiter->threats != 0 ? waiter->threats : self->grid->all & ~(attacker | defender);

  while ((move = take_best_move (&moves, &attack, &defence)) != 0)
    {
      if (attacker_moves && attacker_wins (self, attacker | move, defender, FALSE))
        return TRUE;
      if (!attacker_moves && !attacker_wins (self, attacker, defender | move, TRUE))
        return FALSE;
    }

  return !attacker_moves;
}

/* Neither side may have a full line. */
static gboolean
attacker_wins (TttSolver *self, TttCells attacker, TttCells defender, gboolean attacker_moves)
{
  guint64 key = (guint64) attacker << TTT_GRID_MAX_CELLS | defender | ENTRY_USED |
                (attacker_moves ? ENTRY_ATTACKER_MOVES : 0);
  guint64 hash = key * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  guint64 *entry = &self->table[hash >> (64 - self->table_bits)];
  gboolean wins;

  if (!self->stopped && self->nodes++ % NODES_BETWEEN_POLLS == 0)
    self->stopped = ttt_effort_should_stop (self->effort);
  if (self->stopped)
    return FALSE;

  if ((*entry & ~ENTRY_WINS) == key)
    return (*entry & ENTRY_WINS) != 0;

  wins = search (self, attacker, defender, attacker_moves);
  *entry = key | (wins ? ENTRY_WINS : 0);

  return wins;
}

static gboolean
can_force_win (TttSolver *self, const TttState *state, TttSide side)
{
  int player = ttt_side_index (side);

  if (state->turn == TTT_SIDE_NONE)
    return state->winner == side;

  return attacker_wins (self, state->marks[player], state->marks[!player], state->turn == side);
}

TttSolver *
ttt_solver_new (const TttGrid *grid, const TttEffort *effort)
{
  TttSolver *self = g_new0 (TttSolver, 1);

  self->grid = grid;
  self->effort = effort;
  self->table_bits = grid->size > 3 ? 18 : 8;
  self->table = g_new0 (guint64, (gsize) 1 << self->table_bits);

  return self;
}

void
ttt_solver_free (TttSolver *self)
{
  g_free (self->table);
  g_free (self);
}

TttOutlook
ttt_solver_get_outlook (TttSolver *self, const TttState *state, TttSide side)
{
  if (can_force_win (self, state, side))
    return TTT_OUTLOOK_WIN;

  return can_force_win (self, state, ttt_side_other (side)) ? TTT_OUTLOOK_LOSS : TTT_OUTLOOK_DRAW;
}

gboolean
ttt_solver_move_keeps (TttSolver *self, const TttState *state, int cell, TttOutlook outlook)
{
  TttState next = ttt_state_play (state, cell);

  if (outlook == TTT_OUTLOOK_WIN)
    return can_force_win (self, &next, state->turn);
  if (outlook == TTT_OUTLOOK_DRAW)
    return !can_force_win (self, &next, ttt_side_other (state->turn));

  return TRUE;
}

gboolean
ttt_solver_was_stopped (const TttSolver *self)
{
  return self->stopped;
}
