#include "text/ttt-rules.h"

#include <glib/gi18n.h>

/* Translators: a rule in How to Play, under a board that shows it. */
#define TAKE_TURNS N_ ("Take turns to pick an empty square.")
/* Translators: a rule in How to Play, after a line that goes across. */
#define DOWN N_ ("A line can go down, too.")
/* Translators: a rule in How to Play, about a diagonal line. */
#define SLANT N_ ("A line can even slant.")
/* Translators: a rule in How to Play, under a full board that nobody has won. */
#define DRAW N_ ("No line, and no square left? It’s a draw.")

static const TttRule rules[][TTT_N_RULES] = {
  [TTT_VARIANT_CLASSIC] = {
    /* Translators: a rule in How to Play: three marks. */
    { N_ ("Three in a row wins."), "11 22", "12 31 13" },
    { TAKE_TURNS, "", "22 13 21" },
    { DOWN, "12 11 22 33", "32" },
    { SLANT, "11 12 22 31", "33" },
    { DRAW, "22 11 13 31 21 23 12 32", "33" },
  },
  [TTT_VARIANT_FIVE] = {
    /* Translators: a rule of the 5×5 board: four marks. */
    { N_ ("Four in a row wins."), "31 12 32 24", "33 45 34" },
    { TAKE_TURNS, "", "33 24 42" },
    { DOWN, "13 11 23 45 33 21", "43" },
    { SLANT, "11 12 22 35 33 41", "44" },
    { DRAW, "14 12 22 21 25 23 31 34 33 35 43 42 45 44 54 52 11 13 15 24 32 41 51 53", "55" },
  },
  [TTT_VARIANT_ULTIMATE] = {
    /* Translators: a rule of Ultimate, whose board is nine small boards. */
    { N_ ("Three in a row wins a small board."), "12 14 13 17", "11" },
    /* Translators: a rule of Ultimate. An arrow leads from a square to the small board that lies in
     * the same place. */
    { N_ ("Your square picks the next small board."), "", "46", .sends = TRUE },
    /* Translators: a rule of Ultimate, where one small board is lit up. */
    { N_ ("Always play in the lit board."), "46", "37", .sends = TRUE },
    /* Translators: a rule of Ultimate. A finished small board is won or full. */
    { N_ ("Sent to a finished board? Pick any other."), "12 14 13 17 11", "55" },
    /* Translators: a rule of Ultimate. */
    { N_ ("Three small boards in a row win the match."), "45 25 65 85 55 39 87 52 31 82 89 69 88 93 33 17", "32" },
  },
};
TTT_ASSERT_EACH_VARIANT (rules);

TttRule
ttt_rules_get (TttVariant variant, int index)
{
  TttRule rule = rules[variant][index];

  rule.sentence = _ (rule.sentence);
  return rule;
}
