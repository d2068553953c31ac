/* What the network is told about a position of Ultimate. Private to the engine.
 *
 * The network looks at the position in all eight views that turning and mirroring give, with the
 * same weights. So each fact is one input for each view, and mirrored positions score the same.
 *
 * Facts come in parts: one for each block, and one for where the next move may go. A part is a
 * small number, so that what the network makes of it can be remembered.
 */

#pragma once

#include "engine/rules/ttt-ultimate.h"

G_BEGIN_DECLS

#define TTT_N_VIEWS 8
#define TTT_N_INPUTS 1945
#define TTT_MAX_FACTS 10 /* in one part */

typedef guint32 TttPart;

/* The low 18 bits hold the mover's marks and the other's, or else a set of blocks. */
#define TTT_PART_BLOCK_SHIFT 18
#define TTT_PART_KIND_MASK (7u << 22)
#define TTT_PART_OPEN (1u << 22)   /* a block that can still be played */
#define TTT_PART_CLOSED (2u << 22) /* one that is won or full */
#define TTT_PART_SENT (3u << 22)   /* the block that must be played now */
#define TTT_PART_FREE (4u << 22)   /* a free choice, and the blocks that the mover could win */

typedef struct
{
  guint16 inputs[TTT_N_VIEWS];
} TttFact;

static inline TttPart
ttt_part_of_marks (const TttUltimate *board, int mover, int block)
{
  return (guint) block << TTT_PART_BLOCK_SHIFT | (guint) board->marks[block][!mover] << 9 |
         board->marks[block][mover];
}

static inline TttPart
ttt_part_of_block (const TttUltimate *board, int mover, int block)
{
  if (board->open >> block & 1)
    return TTT_PART_OPEN | ttt_part_of_marks (board, mover, block);

  return TTT_PART_CLOSED | (guint) block << TTT_PART_BLOCK_SHIFT |
         (board->won[!mover] >> block & 1) << 1 | (board->won[mover] >> block & 1);
}

static inline TttPart
ttt_part_of_turn (const TttUltimate *board, int mover)
{
  guint winnable = 0;

  if ((board->playable & (board->playable - 1)) == 0)
    return TTT_PART_SENT | ttt_part_of_marks (board, mover, __builtin_ctz (board->playable));

  for (int block = 0; block < 9; block++)
    winnable |= (guint) (ttt_ultimate_get_captures (board, mover, block) != 0) << block;

  return TTT_PART_FREE | (winnable & board->open);
}

/* Fills @facts, and returns how many there are. */
int ttt_part_get_facts (TttPart part, TttFact facts[TTT_MAX_FACTS]);

G_END_DECLS
