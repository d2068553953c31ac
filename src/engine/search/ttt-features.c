#include "engine/search/ttt-features.h"

/* The inputs, group by group. Each kind of fact has one for every square or block that it can be
 * about. A prospect, of which there are four, says how near a player is to a line: see Prospects.
 */
enum
{
  SQUARES = 0,                            /* an empty square, by both players' prospects */
  BLOCKS = SQUARES + 16 * 81,             /* an open block, by both players' best prospects */
  CLOSED_BLOCKS = BLOCKS + 16 * 9,        /* full, the mover's or the other's */
  SENT_SQUARES = CLOSED_BLOCKS + 3 * 9,   /* a square to play now, by the mover's prospect */
  SENT_BLOCKS = SENT_SQUARES + 4 * 81,    /* the block to play now, as BLOCKS */
  WINNABLE_BLOCKS = SENT_BLOCKS + 16 * 9, /* a block that a free choice could win */
  FREE_CHOICE = WINNABLE_BLOCKS + 9,
};

G_STATIC_ASSERT (FREE_CHOICE + 1 == TTT_N_INPUTS);

/* Where each of the nine places appears in each view. */
static const guint16 places[9][TTT_N_VIEWS] = {
  { 0, 2, 8, 6, 2, 0, 6, 8 }, { 1, 5, 7, 3, 1, 3, 7, 5 }, { 2, 8, 6, 0, 0, 6, 8, 2 },
  { 3, 1, 5, 7, 5, 1, 3, 7 }, { 4, 4, 4, 4, 4, 4, 4, 4 }, { 5, 7, 3, 1, 3, 7, 5, 1 },
  { 6, 0, 2, 8, 8, 2, 0, 6 }, { 7, 3, 1, 5, 7, 5, 1, 3 }, { 8, 6, 0, 2, 6, 8, 2, 0 },
};

/* One player's hopes in one block, as sets of empty squares. Each set lies within the one before,
 * and a square's prospect is the number of sets that hold it. */
typedef struct
{
  guint alive;   /* on a line that the other player has not blocked */
  guint started; /* on such a line that has a mark */
  guint winning; /* on such a line that has two */
} Prospects;

/* The lines that hold any of @squares: a set of squares for each of the four directions, 16 bits
 * apart. Sets are in octal, where each digit is a row. */
static inline guint64
find_lines_through (guint squares)
{
  guint64 rows = ((squares | squares >> 1 | squares >> 2) & 0111) * 0007;
  guint64 columns = ((squares | squares >> 3 | squares >> 6) & 0007) * 0111;
  guint64 falling = (squares & 0421) != 0 ? 0421 : 0;
  guint64 rising = (squares & 0124) != 0 ? 0124 : 0;

  return rows | columns << 16 | falling << 32 | rising << 48;
}

static inline guint
merge_directions (guint64 lines)
{
  return (lines | lines >> 16 | lines >> 32 | lines >> 48) & TTT_ALL_NINE;
}

static inline Prospects
find_prospects (guint marks, guint obstacles)
{
  guint64 open_lines = find_lines_through (TTT_ALL_NINE) & ~find_lines_through (obstacles);

  return (Prospects){
    .alive = merge_directions (open_lines) & ~marks,
    .started = merge_directions (open_lines & find_lines_through (marks)) & ~marks,
    .winning = ttt_ultimate_completions[marks] & ~obstacles,
  };
}

/* The best prospect among @squares. */
static int
rate (const Prospects *prospects, guint squares)
{
  return ((prospects->alive & squares) != 0) + ((prospects->started & squares) != 0) +
         ((prospects->winning & squares) != 0);
}

static TttFact
about_square (int group, int kind, int block, int square)
{
  TttFact fact;

  for (int view = 0; view < TTT_N_VIEWS; view++)
    fact.inputs[view] = group + kind * 81 + places[block][view] * 9 + places[square][view];

  return fact;
}

static TttFact
about_block (int group, int kind, int block)
{
  TttFact fact;

  for (int view = 0; view < TTT_N_VIEWS; view++)
    fact.inputs[view] = group + kind * 9 + places[block][view];

  return fact;
}

static int
describe_open_block (int block, guint marks, guint other_marks, gboolean sent, TttFact *facts)
{
  Prospects mine = find_prospects (marks, other_marks);
  Prospects theirs = find_prospects (other_marks, marks);
  guint empty = TTT_ALL_NINE ^ marks ^ other_marks;
  int count = 0;

  facts[count++] = about_block (sent ? SENT_BLOCKS : BLOCKS,
                                4 * rate (&theirs, empty) + rate (&mine, empty), block);

  for (; empty != 0; empty &= empty - 1)
    {
      int square = __builtin_ctz (empty);
      int kind = rate (&mine, 1u << square) + (sent ? 0 : 4 * rate (&theirs, 1u << square));

      facts[count++] = about_square (sent ? SENT_SQUARES : SQUARES, kind, block, square);
    }

  return count;
}

static int
describe_free_choice (guint winnable, TttFact *facts)
{
  int count = 1;

  for (int view = 0; view < TTT_N_VIEWS; view++)
    facts[0].inputs[view] = FREE_CHOICE;

  for (; winnable != 0; winnable &= winnable - 1)
    facts[count++] = about_block (WINNABLE_BLOCKS, 0, __builtin_ctz (winnable));

  return count;
}

int
ttt_part_get_facts (TttPart part, TttFact facts[TTT_MAX_FACTS])
{
  guint kind = part & TTT_PART_KIND_MASK;
  int block = (part ^ kind) >> TTT_PART_BLOCK_SHIFT;
  guint low = part & TTT_ALL_NINE;

  if (kind == TTT_PART_FREE)
    return describe_free_choice (low, facts);

  if (kind == TTT_PART_CLOSED)
    {
      facts[0] = about_block (CLOSED_BLOCKS, low, block);
      return 1;
    }

  return describe_open_block (block, low, part >> 9 & TTT_ALL_NINE, kind == TTT_PART_SENT, facts);
}
