/* The rules and minimax again, written the plain, slow way, to check the engine against. It shares
 * no code with the engine: no bitboards, no bounds and no move ordering. */

#pragma once

#include "engine/rules/ttt-position.h"
#include "engine/search/ttt-outlook.h"

G_BEGIN_DECLS

/* All bytes, so that boards can be compared and hashed as memory. */
typedef struct
{
  guint8 size; /* 3, 5 or 9 */
  guint8 turn;
  guint8 winner;
  guint8 sent_to; /* the block that must be played, or 9 for any */
  guint8 blocks[9];
  guint8 cells[TTT_MAX_CELLS];
} Board;

/* The engine's position and the reference board, kept in step. */
typedef struct
{
  TttPosition *position;
  Board board;
} Pair;

int board_count_cells (const Board *board);
int board_block_of (const Board *board, int cell);
gboolean board_is_free (const Board *board, int cell);
gboolean board_is_legal (const Board *board, int cell);
int board_count_free (const Board *board);
/* Marks a free cell, whoever's turn it is. */
Board board_mark (const Board *board, TttSide side, int cell);
TttOutlook board_minimax (const Board *board, TttSide side);

Pair pair_new (TttVariant variant, TttSide first);
/* @moves is like "11 22": a row and a column for each, counted from 1. X opens. */
Pair pair_new_from_moves (TttVariant variant, const char *moves);
/* An unfinished position with at most @n_free free cells, reached by random moves. */
Pair pair_new_late (TttVariant variant, int n_free, GRand *rand);
Pair pair_play (const Pair *pair, int cell);
void pair_advance (Pair *pair, int cell);
int pair_pick_move (const Pair *pair, GRand *rand);
void pair_clear (Pair *pair);

/* Calls @func once for each position of the classic board, finished ones included. */
void
for_each_classic_position (TttSide first, void (*func) (const Pair *, gpointer), gpointer data);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Pair, pair_clear)

G_END_DECLS
