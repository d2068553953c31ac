/* What each board has. Ask this, and never which board it is.
 *
 * What only one file needs for each board, such as its words or Buddy's skill, stands there in a
 * table that TTT_ASSERT_EACH_VARIANT () follows.
 */

#pragma once

#include "engine/rules/ttt-types.h"

G_BEGIN_DECLS

typedef struct
{
  int size;       /* cells along a side of the whole grid */
  int block_size; /* and of one block */
  int run;        /* marks in a row that win a block */

  gboolean is_usual;          /* it is what "tic-tac-toe" means, and so needs no name */
  gboolean is_small;          /* no mark is easy to miss, and every search ends at once */
  gboolean is_solved;         /* every search is exact, so Hard never loses */
  gboolean has_named_squares; /* people choose by centre, corner and edge */
  int n_opening_moves;        /* what is wrong with these lies too far ahead for anyone to see */

  /*< private >*/
  const struct _TttGrid *grid; /* NULL where the rules are Ultimate's */
  int longest_quick_win;       /* in the winner's moves, that takes only milliseconds to find */
} TttTraits;

extern const TttTraits ttt_traits[];

static inline const TttTraits *
ttt_variant_get_traits (TttVariant variant)
{
  return &ttt_traits[variant];
}

G_END_DECLS
