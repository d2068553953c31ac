#include "engine/rules/ttt-ultimate.h"

/* The compiler works the table out, so it costs nothing at launch and threads can share it. Sets
 * are in octal, where each digit is a row. */

#define THIRD(set, a, b, c) (((set) & ((a) | (b))) == ((a) | (b)) ? (c) : 0)
#define LINE(set, a, b, c) (THIRD (set, a, b, c) | THIRD (set, a, c, b) | THIRD (set, b, c, a))

#define COMPLETIONS(set)                                                                           \
  (LINE (set, 0001, 0002, 0004) | LINE (set, 0010, 0020, 0040) | LINE (set, 0100, 0200, 0400) |    \
   LINE (set, 0001, 0010, 0100) | LINE (set, 0002, 0020, 0200) | LINE (set, 0004, 0040, 0400) |    \
   LINE (set, 0001, 0020, 0400) | LINE (set, 0004, 0020, 0100))

/* Each of these appends one more digit. */
#define ONE_ROW(digits)                                                                            \
  COMPLETIONS (digits##0), COMPLETIONS (digits##1), COMPLETIONS (digits##2),                       \
      COMPLETIONS (digits##3), COMPLETIONS (digits##4), COMPLETIONS (digits##5),                   \
      COMPLETIONS (digits##6), COMPLETIONS (digits##7)
#define TWO_ROWS(digits)                                                                           \
  ONE_ROW (digits##0), ONE_ROW (digits##1), ONE_ROW (digits##2), ONE_ROW (digits##3),              \
      ONE_ROW (digits##4), ONE_ROW (digits##5), ONE_ROW (digits##6), ONE_ROW (digits##7)

const guint16 ttt_ultimate_completions[TTT_ALL_NINE + 1] = {
  TWO_ROWS (00), TWO_ROWS (01), TWO_ROWS (02), TWO_ROWS (03),
  TWO_ROWS (04), TWO_ROWS (05), TWO_ROWS (06), TWO_ROWS (07),
};
