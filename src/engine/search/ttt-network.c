/* A move changes two parts of a position: its own block, and where the next move may go. So the
 * sums of the other eight blocks are kept, and a move adds only the sums of those two parts. A
 * search meets the same parts again and again, and so their sums are remembered too. */

#include "engine/search/ttt-network.h"

#include "engine/search/ttt-mapping.h"

#define SLOT_BITS 8
#define N_SLOTS (1 << SLOT_BITS)

/* Each block has a shelf, so that looking one up never displaces another. The turn has the rest. */
#define N_TURN_SHELVES 3
#define N_SHELVES (9 + N_TURN_SHELVES)

#define OUTPUT_SCALE                                                                               \
  ((float) (1 << TTT_SQUARE_SHIFT) / (TTT_INPUT_ONE * TTT_INPUT_ONE * TTT_OUTPUT_ONE))

struct _TttNetwork
{
  _Alignas(64) gint16 other_blocks[TTT_N_SUMS];
  gint16 sums[N_SHELVES * N_SLOTS][TTT_N_SUMS];
  TttPart parts[N_SHELVES * N_SLOTS]; /* whose sums each slot holds, or 0 */
  const TttWeights *weights;
  const TttKernel *kernel;
  int mover;
  int block;
};

static void
fill_slot (TttNetwork *self, guint slot, TttPart part)
{
  TttFact facts[TTT_MAX_FACTS];
  int n_facts = ttt_part_get_facts (part, facts);

  for (int view = 0; view < TTT_N_VIEWS; view++)
    {
      const gint16 *rows[TTT_MAX_FACTS];

      for (int i = 0; i < n_facts; i++)
        rows[i] = self->weights->inputs[facts[i].inputs[view]];

      self->kernel->add (&self->sums[slot][view * TTT_N_UNITS], rows, n_facts, TTT_N_UNITS);
    }

  self->parts[slot] = part;
}

static inline const gint16 *
look_up (TttNetwork *self, TttPart part, int first_shelf, int n_shelves)
{
  guint32 hash = part * 0x9e3779b1u;
  guint slot = first_shelf * N_SLOTS + (guint) ((guint64) hash * n_shelves * N_SLOTS >> 32);

  if (self->parts[slot] != part)
    fill_slot (self, slot, part);

  return self->sums[slot];
}

TttNetwork *
ttt_network_new (const TttWeights *weights, const TttKernel *kernel)
{
  TttNetwork *self = ttt_mapping_new (sizeof (TttNetwork));

  self->weights = weights;
  self->kernel = kernel;

  return self;
}

void
ttt_network_free (TttNetwork *self)
{
  ttt_mapping_free (self, sizeof (TttNetwork));
}

float
ttt_network_judge (TttNetwork *self, const TttUltimate *board, int mover)
{
  ttt_network_prepare (self, board, mover, 0);

  return ttt_network_judge_prepared (self, board);
}

void
ttt_network_prepare (TttNetwork *self, const TttUltimate *board, int mover, int block)
{
  const gint16 *rows[8];
  int n_rows = 0;

  for (int other = 0; other < 9; other++)
    if (other != block)
      rows[n_rows++] = look_up (self, ttt_part_of_block (board, mover, other), other, 1);

  self->kernel->add (self->other_blocks, rows, n_rows, TTT_N_SUMS);
  self->mover = mover;
  self->block = block;
}

float
ttt_network_judge_prepared (TttNetwork *self, const TttUltimate *board)
{
  const gint16 *block =
      look_up (self, ttt_part_of_block (board, self->mover, self->block), self->block, 1);
  const gint16 *turn = look_up (self, ttt_part_of_turn (board, self->mover), 9, N_TURN_SHELVES);
  const gint16 *weights = self->weights->outputs[ttt_weights_get_stage (board)];
  gint64 output = self->kernel->output (self->other_blocks, block, turn, weights);

  return ttt_weights_squash ((float) output * OUTPUT_SCALE);
}
