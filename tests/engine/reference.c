#include "reference.h"

#include <string.h>

#define ANY_BLOCK 9

/* Whether the mark at @place is one of @run or more in a row. */
static gboolean
is_in_line (const guint8 *marks, int size, int run, int place)
{
  static const int steps[4][2] = { { 0, 1 }, { 1, 0 }, { 1, 1 }, { 1, -1 } };

  for (int i = 0; i < 4; i++)
    {
      int length = 1;

      for (int way = -1; way <= 1; way += 2)
        for (int row = place / size + way * steps[i][0], column = place % size + way * steps[i][1];
             row >= 0 && row < size && column >= 0 && column < size &&
             marks[row * size + column] == marks[place];
             row += way * steps[i][0], column += way * steps[i][1])
          length++;

      if (length >= run)
        return TRUE;
    }

  return FALSE;
}

int
board_count_cells (const Board *board)
{
  return board->size * board->size;
}

int
board_block_of (const Board *board, int cell)
{
  return board->size == 9 ? cell / 9 / 3 * 3 + cell % 9 / 3 : 0;
}

gboolean
board_is_free (const Board *board, int cell)
{
  return board->cells[cell] == TTT_SIDE_NONE && board->winner == TTT_SIDE_NONE &&
         board->blocks[board_block_of (board, cell)] == TTT_SIDE_NONE;
}

gboolean
board_is_legal (const Board *board, int cell)
{
  return board_is_free (board, cell) &&
         (board->sent_to == ANY_BLOCK || board->sent_to == board_block_of (board, cell));
}

int
board_count_free (const Board *board)
{
  int count = 0;

  for (int cell = 0; cell < board_count_cells (board); cell++)
    count += board_is_free (board, cell);

  return count;
}

static int
cell_in_block (int block, int square)
{
  return (block / 3 * 3 + square / 3) * 9 + block % 3 * 3 + square % 3;
}

static void
settle_ultimate (Board *board, TttSide side, int cell)
{
  int block = board_block_of (board, cell);
  int square = cell / 9 % 3 * 3 + cell % 9 % 3;
  guint8 small[9];

  for (int i = 0; i < 9; i++)
    small[i] = board->cells[cell_in_block (block, i)];

  if (is_in_line (small, 3, 3, square))
    {
      board->blocks[block] = side;
      if (is_in_line (board->blocks, 3, 3, block))
        board->winner = side;
    }

  board->sent_to = ANY_BLOCK;
  for (int i = 0; i < 9; i++)
    if (board_is_free (board, cell_in_block (square, i)))
      board->sent_to = square;
}

Board
board_mark (const Board *board, TttSide side, int cell)
{
  Board next = *board;

  next.cells[cell] = side;

  if (next.size == 9)
    settle_ultimate (&next, side, cell);
  else if (is_in_line (next.cells, next.size, next.size == 3 ? 3 : 4, cell))
    next.winner = next.blocks[0] = side;

  next.turn = TTT_SIDE_NONE;
  for (int i = 0; i < board_count_cells (&next) && next.turn == TTT_SIDE_NONE; i++)
    if (board_is_free (&next, i))
      next.turn = side == TTT_SIDE_X ? TTT_SIDE_O : TTT_SIDE_X;

  return next;
}

static GHashTable *
board_table_new (void)
{
  return g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
}

/* Who wins with best play. */
static TttSide
find_winner (const Board *board)
{
  static GHashTable *known;
  g_autoptr (GBytes) key = NULL;
  gpointer found;
  TttSide best = board->turn == TTT_SIDE_X ? TTT_SIDE_O : TTT_SIDE_X;

  if (board->turn == TTT_SIDE_NONE)
    return board->winner;

  if (known == NULL)
    known = board_table_new ();

  key = g_bytes_new (board, G_STRUCT_OFFSET (Board, cells) + board_count_cells (board));
  if (g_hash_table_lookup_extended (known, key, NULL, &found))
    return GPOINTER_TO_INT (found);

  for (int cell = 0; cell < board_count_cells (board) && best != board->turn; cell++)
    if (board_is_legal (board, cell))
      {
        Board next = board_mark (board, board->turn, cell);
        TttSide winner = find_winner (&next);

        if (winner == board->turn || winner == TTT_SIDE_NONE)
          best = winner;
      }

  g_hash_table_insert (known, g_steal_pointer (&key), GINT_TO_POINTER (best));

  return best;
}

TttOutlook
board_minimax (const Board *board, TttSide side)
{
  TttSide winner = find_winner (board);

  if (winner == TTT_SIDE_NONE)
    return TTT_OUTLOOK_DRAW;

  return winner == side ? TTT_OUTLOOK_WIN : TTT_OUTLOOK_LOSS;
}

Pair
pair_new (TttVariant variant, TttSide first)
{
  static const guint8 sizes[] = { 3, 5, 9 };
  TTT_ASSERT_EACH_VARIANT (sizes);

  return (Pair){
    .position = ttt_position_new (variant, first),
    .board = { .size = sizes[variant], .turn = first, .sent_to = ANY_BLOCK },
  };
}

Pair
pair_new_from_moves (TttVariant variant, const char *moves)
{
  Pair pair = pair_new (variant, TTT_SIDE_X);

  for (gsize i = 0; i < strlen (moves); i += 3)
    pair_advance (&pair, (moves[i] - '1') * pair.board.size + moves[i + 1] - '1');

  return pair;
}

Pair
pair_new_late (TttVariant variant, int n_free, GRand *rand)
{
  for (;;)
    {
      Pair pair = pair_new (variant, g_rand_boolean (rand) ? TTT_SIDE_X : TTT_SIDE_O);

      while (board_count_free (&pair.board) > n_free)
        pair_advance (&pair, pair_pick_move (&pair, rand));

      if (pair.board.turn != TTT_SIDE_NONE)
        return pair;

      pair_clear (&pair);
    }
}

Pair
pair_play (const Pair *pair, int cell)
{
  g_assert_cmpint (cell, >=, 0);
  g_assert_cmpint (cell, <, board_count_cells (&pair->board));
  g_assert_true (board_is_legal (&pair->board, cell));

  return (Pair){
    .position = ttt_position_play (pair->position, cell),
    .board = board_mark (&pair->board, pair->board.turn, cell),
  };
}

void
pair_advance (Pair *pair, int cell)
{
  Pair next = pair_play (pair, cell);

  pair_clear (pair);
  *pair = next;
}

int
pair_pick_move (const Pair *pair, GRand *rand)
{
  for (;;)
    {
      int cell = g_rand_int_range (rand, 0, board_count_cells (&pair->board));

      if (board_is_legal (&pair->board, cell))
        return cell;
    }
}

void
pair_clear (Pair *pair)
{
  g_clear_pointer (&pair->position, ttt_position_unref);
}

static void
walk (const Pair *pair, GHashTable *seen, void (*func) (const Pair *, gpointer), gpointer data)
{
  if (!g_hash_table_add (seen, g_bytes_new (&pair->board, sizeof (Board))))
    return;

  func (pair, data);

  for (int cell = 0; cell < 9; cell++)
    if (board_is_legal (&pair->board, cell))
      {
        g_auto (Pair) next = pair_play (pair, cell);

        walk (&next, seen, func, data);
      }
}

void
for_each_classic_position (TttSide first, void (*func) (const Pair *, gpointer), gpointer data)
{
  g_autoptr (GHashTable) seen = board_table_new ();
  g_auto (Pair) empty = pair_new (TTT_VARIANT_CLASSIC, first);

  walk (&empty, seen, func, data);
}
