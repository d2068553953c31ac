#include "helpers.h"
#include "model/play/ttt-review.h"

/* Ben errs at move 2, and Ann hands the match back at move 5. */
#define TURNABOUT "11 21 12 22 33 23"

static TttReview *
start_review (TttVariant variant, const char *moves)
{
  g_autoptr (TttMatch) match = make_match (variant, "Ann", "Ben", moves);

  return ttt_review_new (match);
}

static void
wait_until (gboolean (*is_ready) (TttReview *), TttReview *review)
{
  while (!is_ready (review))
    g_main_context_iteration (NULL, TRUE);
}

static void
test_chances (void)
{
  static const int expected[] = { 50, 50, 100, 100, 100, 0, 0 };
  g_autoptr (TttReview) review = start_review (TTT_VARIANT_CLASSIC, TURNABOUT);

  g_assert_cmpint (ttt_review_get_chances (review, 3), ==, TTT_CHANCES_UNKNOWN);
  g_assert_false (ttt_review_is_settled (review));
  wait_until (ttt_review_is_complete, review);

  for (int step = 0; step < (int) G_N_ELEMENTS (expected); step++)
    {
      g_assert_cmpint (ttt_review_get_chances (review, step), ==, expected[step]);
      g_assert_cmpint (ttt_review_is_mistake (review, step), ==, step == 2 || step == 5);
    }
}

static void
test_pause (void)
{
  g_autoptr (TttReview) review = start_review (TTT_VARIANT_CLASSIC, TURNABOUT);

  /* The moves that were being judged are asked about again. */
  ttt_review_set_paused (review, TRUE);
  ttt_review_set_paused (review, FALSE);
  wait_until (ttt_review_is_complete, review);

  g_assert_cmpint (ttt_review_get_deciding_step (review), ==, 5);
}

static void
test_draw_is_decided_by_a_missed_win (void)
{
  g_autoptr (TttReview) review = start_review (TTT_VARIANT_CLASSIC, "11 22 12 32 33 13 31 21 23");

  wait_until (ttt_review_is_settled, review);

  g_assert_cmpint (ttt_review_get_deciding_step (review), ==, 5);
}

/* Ann's last four moves are all made when no square is safe. */
static void
test_deciding_move_had_a_better_one (void)
{
  g_autoptr (TttReview) review =
      start_review (TTT_VARIANT_ULTIMATE,
                    "96 97 93 77 32 74 13 17 21 53 59 57 62 94 81 41 33 79 19 29 58 64 72 15 24 52 "
                    "56 67 82 46 18 14 23 47 83 55 43 27 42 36 99 78 25 28");
  const TttJudgement *judgement;
  int step;

  wait_until (ttt_review_is_settled, review);

  step = ttt_review_get_deciding_step (review);
  g_assert_cmpint (step, >, 0);
  g_assert_cmpint (step, <=, 35);
  g_assert_cmpint (ttt_match_get_mover (ttt_review_get_match (review), step), ==, TTT_SIDE_X);

  judgement = ttt_review_get_judgement (review, step);
  g_assert_cmpint (judgement->verdict, !=, TTT_VERDICT_OK);
  g_assert_cmpint (judgement->better.outlook, !=, TTT_OUTLOOK_LOSS);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/review/chances", test_chances);
  g_test_add_func ("/review/pause", test_pause);
  g_test_add_func ("/review/draw", test_draw_is_decided_by_a_missed_win);
  g_test_add_func ("/review/deciding-move", test_deciding_move_had_a_better_one);
  return g_test_run ();
}
