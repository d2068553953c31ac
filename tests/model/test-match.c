#include "helpers.h"

static void
assert_refused (TttVariant variant, const char *moves, int cell, TttMoveError code)
{
  g_autoptr (TttMatch) match = make_match (variant, "Ann", "Ben", moves);
  g_autoptr (GError) error = NULL;
  TttPosition *before = ttt_match_get_position (match);

  g_assert_false (ttt_match_play (match, cell, &error));
  g_assert_error (error, TTT_MOVE_ERROR, (int) code);
  g_assert_true (ttt_match_get_position (match) == before);
}

static void
test_refusals (void)
{
  assert_refused (TTT_VARIANT_CLASSIC, "11", 0, TTT_MOVE_ERROR_TAKEN);
  assert_refused (TTT_VARIANT_CLASSIC, "", 9, TTT_MOVE_ERROR_OUTSIDE);
  assert_refused (TTT_VARIANT_CLASSIC, "", -1, TTT_MOVE_ERROR_OUTSIDE);
  assert_refused (TTT_VARIANT_CLASSIC, "11 21 12 22 13", 8, TTT_MOVE_ERROR_AFTER_END);
  assert_refused (TTT_VARIANT_ULTIMATE, "55", 0, TTT_MOVE_ERROR_WRONG_BLOCK);
}

static void
assert_score (const char *moves, int x, int o, int draws)
{
  g_autoptr (TttMatch) match = make_match (TTT_VARIANT_CLASSIC, "Ann", "Ben", moves);
  TttScore score = ttt_match_get_score (match);

  g_assert_cmpint (score.x, ==, x);
  g_assert_cmpint (score.o, ==, o);
  g_assert_cmpint (score.draws, ==, draws);
}

static void
test_score (void)
{
  assert_score ("11 21 12 22", 0, 0, 0);
  assert_score ("11 21 12 22 33 23", 0, 1, 0);
  assert_score ("11 22 12 13 31 21 23 33 32", 0, 0, 1);
  /* A win on the last free square. */
  assert_score ("11 33 21 31 32 23 13 22 12", 1, 0, 0);
}

static void
test_counting_stops (void)
{
  g_autoptr (TttPlayer) ann = make_player ("Ann");
  g_autoptr (TttMatch) match = ttt_match_new (&(TttSetup){
      .x = ann, .o = ann, .first = TTT_SIDE_X, .score.x = TTT_MAX_COUNT, .streak = TTT_MAX_COUNT });
  const int moves[] = { 0, 3, 1, 4, 2 };

  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    g_assert_true (ttt_match_play (match, moves[i], NULL));

  g_assert_true (ttt_match_is_over (match));
  g_assert_cmpint (ttt_match_get_score (match).x, ==, TTT_MAX_COUNT);
  g_assert_cmpint (ttt_match_get_streak (match), ==, TTT_MAX_COUNT);
}

static void
test_copy_is_independent (void)
{
  TttMatch *match = make_match (TTT_VARIANT_CLASSIC, "Ann", "Ben", "11 22");
  g_autoptr (TttMatch) copy = ttt_match_copy (match);

  ttt_match_rewind (match, 0);
  g_assert_cmpint (ttt_match_get_n_moves (match), ==, 0);
  g_assert_finalize_object (match);

  g_assert_cmpint (ttt_match_get_n_moves (copy), ==, 2);
  g_assert_cmpint (ttt_match_get_mover (copy, 2), ==, TTT_SIDE_O);
  g_assert_cmpstr (ttt_player_get_name (ttt_match_get_player (copy, TTT_SIDE_O)), ==, "Ben");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/match/refusals", test_refusals);
  g_test_add_func ("/match/score", test_score);
  g_test_add_func ("/match/counting-stops", test_counting_stops);
  g_test_add_func ("/match/copy-is-independent", test_copy_is_independent);
  return g_test_run ();
}
