#include "helpers.h"
#include "text/ttt-coaching.h"
#include "text/ttt-commentary.h"

#define DRAW "11 22 12 13 31 21 23 33 32"

static TttReview *
review_match (TttVariant variant, const char *moves)
{
  g_autoptr (TttMatch) match = make_match (variant, "Ann", "Ben", moves);
  TttReview *review = ttt_review_new (match);

  while (!ttt_review_is_complete (review))
    g_main_context_iteration (NULL, TRUE);

  return review;
}

static void
test_a_trap (void)
{
  g_autoptr (TttReview) review = review_match (TTT_VARIANT_CLASSIC, "11 22 33 13 31 21 32");
  const char *const expected[] = {
    "Ann is X and Ben is O.",
    "Ann takes a corner.",
    "Ben takes the middle.",
    "Ann takes a corner.",
    "Now Ann can set a trap. Can you find a better move?",
    "Ann blocks a line. Now Ann has two ways to win!",
    "Ben blocks one line. But Ann has another!",
    "Ann wins! That makes a line.",
  };

  for (int step = 0; step < (int) G_N_ELEMENTS (expected); step++)
    assert_phrase (ttt_commentary_comment (review, step).text, expected[step]);

  g_assert_cmpint (ttt_review_get_deciding_step (review), ==, 4);
  g_assert_false (ttt_review_is_flawless (review));
}

static void
assert_last_comment (const char *moves, const char *expected)
{
  g_autoptr (TttReview) review = review_match (TTT_VARIANT_CLASSIC, moves);

  assert_phrase (
      ttt_commentary_answer (review, ttt_match_get_n_moves (ttt_review_get_match (review))).text,
      expected);
}

static void
test_mistakes (void)
{
  const char *missed_win = "Ann could have won here! The dashed square makes the line.";

  assert_last_comment ("11 22 12 33", "Ben forgot to block. The dashed square stops the danger.");
  assert_last_comment ("11 21 12 22 33", missed_win);
  assert_last_comment ("11 12 22 13 21", missed_win);
  assert_last_comment ("11 22 12 32 33", missed_win);
  assert_last_comment ("11 21", "Now Ann has a way to win. The dashed square was better.");
  assert_last_comment ("11 21 12 22",
                       "Ben forgot to block. Even with the dashed square, Ann can win.");
}

static void
test_a_slip_in_a_lost_match (void)
{
  g_autoptr (TttReview) review = review_match (TTT_VARIANT_CLASSIC, "11 21 12 22 13");
  g_auto (TttComment) comment = ttt_commentary_comment (review, 4);

  g_assert_cmpstr (comment.text, ==, "Ben forgot to block. Can you find a better move?");
  g_assert_cmpint (comment.lines_side, ==, TTT_SIDE_X);
  g_assert_cmpint (comment.lines.count, ==, 1);
  g_assert_cmpint (ttt_review_get_judgement (review, 4)->verdict, ==, TTT_VERDICT_OK);
  g_assert_cmpint (ttt_review_get_teaching (review, 4)->better, ==, 2);
}

static void
test_a_missed_win_is_drawn_only_with_its_answer (void)
{
  g_autoptr (TttReview) review = review_match (TTT_VARIANT_CLASSIC, "11 22 12 32 33");
  g_auto (TttComment) comment = ttt_commentary_comment (review, 5);
  g_auto (TttComment) answer = ttt_commentary_answer (review, 5);

  g_assert_cmpint (comment.lines.count, ==, 0);
  g_assert_cmpint (answer.lines.count, ==, 1);
}

static void
test_last_mistake_decides (void)
{
  /* Ben errs at move 2, and Ann hands the match back at move 5. */
  g_autoptr (TttReview) review = review_match (TTT_VARIANT_CLASSIC, "11 21 12 22 33 23");

  g_assert_cmpint (ttt_review_get_judgement (review, 2)->verdict, ==, TTT_VERDICT_LOSES);
  g_assert_cmpint (ttt_review_get_deciding_step (review), ==, 5);
}

static void
test_flawless (void)
{
  g_autoptr (TttReview) review = review_match (TTT_VARIANT_CLASSIC, DRAW);
  g_autoptr (TttReview) unsolved = review_match (TTT_VARIANT_ULTIMATE, "55");

  g_assert_cmpint (ttt_review_get_deciding_step (review), ==, 0);
  assert_phrase (ttt_commentary_comment (review, 9).text, "It’s a draw! Nobody made a mistake.");

  /* Where nothing is proved, nothing is claimed. */
  g_assert_false (ttt_review_is_flawless (unsolved));
  assert_phrase (ttt_commentary_comment (unsolved, 1).text, "Now Ben must play in the lit board.");
}

/* Judges only the last move, since a whole match of Ultimate takes a while. */
static TttComment
comment_on_ultimate (const char *moves)
{
  g_autoptr (TttMatch) match = make_match (TTT_VARIANT_ULTIMATE, "Ann", "Ben", moves);
  g_autoptr (TttReview) review = ttt_review_new (match);
  int step = ttt_match_get_n_moves (match);

  while (ttt_review_get_judgement (review, step) == NULL)
    g_main_context_iteration (NULL, TRUE);

  return ttt_commentary_comment (review, step);
}

static void
test_small_boards (void)
{
  g_auto (TttComment) two = comment_on_ultimate ("99 88 55 44 22 64");
  g_auto (TttComment) saved = comment_on_ultimate ("99 88 55 44 22 64 92 85 54");

  g_assert_cmpstr (two.text, ==, "Ben makes two in a row.");
  g_assert_cmpstr (saved.text, ==, "Ann blocks a line.");

  /* The left column of the centre board, which is Ben's. */
  g_assert_cmpint (saved.lines_side, ==, TTT_SIDE_O);
  g_assert_cmpint (saved.lines.count, ==, 1);
  g_assert_cmpint (saved.lines.lines[0].from, ==, 3 * 9 + 3);
  g_assert_cmpint (saved.lines.lines[0].to, ==, 5 * 9 + 3);
}

static void
test_small_board_passed_over (void)
{
  /* Ann has two of the top row in the top left board, and starts another line there. */
  g_auto (TttComment) comment = comment_on_ultimate ("12 14 13 17 21");

  g_assert_cmpstr (comment.text, ==, "Ann could have won a small board.");
  g_assert_cmpint (comment.lines_side, ==, TTT_SIDE_X);
  g_assert_cmpint (comment.lines.count, ==, 1);
  g_assert_cmpint (comment.lines.lines[0].from, ==, 0);
  g_assert_cmpint (comment.lines.lines[0].to, ==, 2);
}

static void
test_hint_hears_no_regret (void)
{
  const char *moves =
      "45 15 24 62 74 13 17 11 22 65 96 97 92 94 91 93 99 79 39 98 84 61 81 53 57 51";
  g_autoptr (TttMatch) match = make_match (TTT_VARIANT_ULTIMATE, "Ann", "Ben", moves);
  g_auto (TttComment) comment = comment_on_ultimate (moves);
  TttAdvice hint;

  /* The last move is the hint, though another square would have won the small board. */
  ttt_coach_hint (ttt_match_get_position_at (match, ttt_match_get_n_moves (match) - 1),
                  &(TttEffort){ .n_expansions = TTT_COACH_WORK }, &hint);
  g_assert_cmpint (hint.cell, ==, ttt_position_get_last_move (ttt_match_get_position (match)));
  g_assert_cmpstr (comment.text, ==, "Ben leaves a small board for later.");
}

static void
test_nothing_is_left_for_later_when_all_is_lost (void)
{
  /* Ann could win the centre board, but no move saves the match. */
  g_auto (TttComment) comment = comment_on_ultimate (
      "82 56 59 48 26 69 78 25 66 98 74 11 23 68 94 92 85 55 44 21 43 19 17 32 96 79 18 36 87 62 "
      "33 97 72 34 73 37 93 99 47 31 71 67 45 35 65");

  g_assert_null (strstr (comment.text, "for later"));
  g_assert_null (strstr (comment.text, "could have won"));
  g_assert_cmpstr (comment.text, ==, "Now Ben can win the match. Can you find a better move?");
}

static void
test_where_to_play (void)
{
  g_autoptr (TttMatch) ultimate = make_match (TTT_VARIANT_ULTIMATE, "Ann", "Ben", "46");
  g_autoptr (TttMatch) classic = make_match (TTT_VARIANT_CLASSIC, "Ann", "Ben", "11");

  assert_phrase (ttt_coaching_where_to_play (ttt_match_get_position (ultimate)),
                 "Play in the top right board.");
  g_assert_null (ttt_coaching_where_to_play (ttt_match_get_position_at (ultimate, 0)));
  g_assert_null (ttt_coaching_where_to_play (ttt_match_get_position (classic)));
}

static void
test_lost_hint_promises_nothing (void)
{
  g_autoptr (TttMatch) match = make_match (TTT_VARIANT_CLASSIC, "Ann", "Ben", "11");

  for (TttReason reason = TTT_REASON_BLOCK; reason < TTT_N_REASONS; reason++)
    {
      g_autofree char *text =
          ttt_coaching_hint (match, &(TttAdvice){ .reason = reason, .outlook = TTT_OUTLOOK_LOSS });

      g_assert_true (g_str_has_prefix (text, "Ann can still win.") ||
                     g_str_equal (text, "You can only play here."));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/coaching/a-trap", test_a_trap);
  g_test_add_func ("/coaching/mistakes", test_mistakes);
  g_test_add_func ("/coaching/a-slip-in-a-lost-match", test_a_slip_in_a_lost_match);
  g_test_add_func ("/coaching/a-missed-win", test_a_missed_win_is_drawn_only_with_its_answer);
  g_test_add_func ("/coaching/last-mistake-decides", test_last_mistake_decides);
  g_test_add_func ("/coaching/flawless", test_flawless);
  g_test_add_func ("/coaching/small-boards", test_small_boards);
  g_test_add_func ("/coaching/small-board-passed-over", test_small_board_passed_over);
  g_test_add_func ("/coaching/hint-hears-no-regret", test_hint_hears_no_regret);
  g_test_add_func ("/coaching/nothing-left-for-later",
                   test_nothing_is_left_for_later_when_all_is_lost);
  g_test_add_func ("/coaching/where-to-play", test_where_to_play);
  g_test_add_func ("/coaching/lost-hint", test_lost_hint_promises_nothing);
  return g_test_run ();
}
