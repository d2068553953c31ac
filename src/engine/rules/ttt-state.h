/* What a position holds, as a plain value that a search can copy. Private to the engine. */

#pragma once

#include "engine/rules/ttt-grid.h"
#include "engine/rules/ttt-traits.h"
#include "engine/rules/ttt-ultimate.h"

G_BEGIN_DECLS

typedef struct
{
  TttVariant variant;
  TttSide turn; /* TTT_SIDE_NONE once the match is over */
  TttSide winner;
  union
  {
    TttCells marks[2]; /* by player, on the classic and 5×5 boards */
    TttUltimate ultimate;
  };
} TttState;

/* Bitboards are indexed by player: 0 for X, 1 for O. */
static inline int
ttt_side_index (TttSide side)
{
  return side == TTT_SIDE_O;
}

const TttState *ttt_position_get_state (const TttPosition *position);

TttState ttt_state_start (TttVariant variant, TttSide first);

static inline const TttTraits *
ttt_state_get_traits (const TttState *self)
{
  return ttt_variant_get_traits (self->variant);
}

/* NULL on Ultimate. */
static inline const TttGrid *
ttt_state_get_grid (const TttState *self)
{
  return ttt_state_get_traits (self)->grid;
}

/* Whether it is the ultimate member that holds the marks. */
static inline gboolean
ttt_state_has_many_blocks (const TttState *self)
{
  return ttt_state_get_grid (self) == NULL;
}

TttSide ttt_state_get_cell (const TttState *self, int cell);
TttSide ttt_state_get_block_winner (const TttState *self, int block);
TttLines ttt_state_get_winning_lines (const TttState *self);

/* Both fill @cells in reading order and return how many there are. A free cell is one that can
 * still be played some day; on Ultimate, only some of them are legal now. */
int ttt_state_get_legal_moves (const TttState *self, int cells[TTT_MAX_CELLS]);
int ttt_state_get_free_cells (const TttState *self, int cells[TTT_MAX_CELLS]);

/* The state after the legal move @cell. */
TttState ttt_state_play (const TttState *self, int cell);
/* The state if @side marked the free cell @cell, whoever's turn it is. */
TttState ttt_state_suppose (const TttState *self, TttSide side, int cell);

G_END_DECLS
