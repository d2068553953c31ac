/* Lessons, on the exercise page. */

#include "harness.h"

/* Two steps of the hint show the square. */
static void
solve_with_hints (void)
{
  const char *square;

  click ("Hint");
  click ("Hint");
  square = squares_called ("suggested");
  g_assert_cmpuint (strlen (square), ==, 2);
  click_square (square[0] - '0', square[1] - '0');
  see ("You found it!");
}

UI_TEST (a_lesson_goes_on_where_it_was_left)
{
  const char *second;

  RESUME ("");
  click ("Learn");
  click ("Block, 0 of 3 stars");
  click ("Skip");
  solve_with_hints ();
  click ("Next");
  see ("Puzzle 2 of 5");
  second = marks ();
  click ("Hint");
  click ("Hint");

  click ("Back");
  click ("Back");
  click ("Learn");
  click ("Block, 0 of 3 stars");
  see ("Puzzle 2 of 5");
  see ("Your move");
  see_no ("Skip");
  g_assert_cmpstr (marks (), ==, second);
  g_assert_cmpstr (squares_called ("suggested"), !=, "");

  /* One that is left solved is not set again. */
  solve_with_hints ();
  click ("Back");
  click ("Block, 0 of 3 stars");
  see ("Puzzle 3 of 5");
  see ("Your move");
}
