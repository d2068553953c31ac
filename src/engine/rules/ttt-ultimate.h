/* The rules of Ultimate, on bitboards. Private to the engine.
 *
 * A square is one of the nine places in a block. Sets of squares and sets of blocks are both nine
 * bits in reading order, so one table serves the small boards and the large one. A player is 0 or
 * 1. What the search does millions of times a second is inline.
 */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define TTT_ALL_NINE 0x1ffu

typedef struct
{
  guint16 marks[9][2]; /* by block, then by player */
  guint16 won[2];      /* blocks, by player */
  guint16 open;        /* blocks that are neither won nor full; none once the match is over */
  guint16 playable;    /* blocks where the next move may go */
} TttUltimate;

#define TTT_ULTIMATE_INIT ((TttUltimate){ .open = TTT_ALL_NINE, .playable = TTT_ALL_NINE })

/* For each set, the places that are in line with two of its members. */
extern const guint16 ttt_ultimate_completions[TTT_ALL_NINE + 1];

static inline int
ttt_ultimate_block_of (int cell)
{
  return cell / 27 * 3 + cell % 9 / 3;
}

static inline int
ttt_ultimate_square_of (int cell)
{
  return cell / 9 % 3 * 3 + cell % 3;
}

static inline int
ttt_ultimate_cell_at (int block, int square)
{
  return block / 3 * 27 + block % 3 * 3 + square / 3 * 9 + square % 3;
}

static inline guint
ttt_ultimate_get_empty (const TttUltimate *self, int block)
{
  return TTT_ALL_NINE ^ (self->marks[block][0] | self->marks[block][1]);
}

/* The empty squares where @player would win @block. */
static inline guint
ttt_ultimate_get_captures (const TttUltimate *self, int player, int block)
{
  return ttt_ultimate_completions[self->marks[block][player]] & ~self->marks[block][!player];
}

static inline gboolean
ttt_ultimate_has_won (const TttUltimate *self, int player)
{
  return (ttt_ultimate_completions[self->won[player]] & self->won[player]) != 0;
}

/* Whether @player could win the match with a move in one of the playable blocks. */
static inline gboolean
ttt_ultimate_can_win (const TttUltimate *self, int player)
{
  guint blocks = ttt_ultimate_completions[self->won[player]] & self->playable;

  for (; blocks != 0; blocks &= blocks - 1)
    if (ttt_ultimate_get_captures (self, player, __builtin_ctz (blocks)) != 0)
      return TRUE;

  return FALSE;
}

/* Marks an empty square of an open block. */
static inline void
ttt_ultimate_play (TttUltimate *self, int player, int block, int square)
{
  guint bit = 1u << square;
  gboolean captures = (ttt_ultimate_completions[self->marks[block][player]] & bit) != 0;

  self->marks[block][player] |= bit;

  if (captures)
    {
      self->won[player] |= 1u << block;
      self->open &= ttt_ultimate_has_won (self, player) ? 0 : ~(1u << block);
    }
  else if (ttt_ultimate_get_empty (self, block) == 0)
    {
      self->open &= ~(1u << block);
    }

  self->playable = (self->open & bit) ? bit : self->open;
}

G_END_DECLS
