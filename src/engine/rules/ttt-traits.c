#include "engine/rules/ttt-traits.h"

#include "engine/rules/ttt-grid.h"

const TttTraits ttt_traits[] = {
  [TTT_VARIANT_CLASSIC] = {
    .size = 3,
    .block_size = 3,
    .run = 3,
    .is_usual = TRUE,
    .is_small = TRUE,
    .is_solved = TRUE,
    .has_named_squares = TRUE,
    .grid = &ttt_grid_classic,
    .longest_quick_win = 4,
  },
  [TTT_VARIANT_FIVE] = {
    .size = 5,
    .block_size = 5,
    .run = 4,
    .is_solved = TRUE,
    .n_opening_moves = 3,
    .grid = &ttt_grid_five,
    .longest_quick_win = 4,
  },
  [TTT_VARIANT_ULTIMATE] = {
    .size = 9,
    .block_size = 3,
    .run = 3,
    .n_opening_moves = 3,
    .longest_quick_win = 3,
  },
};
TTT_ASSERT_EACH_VARIANT (ttt_traits);
