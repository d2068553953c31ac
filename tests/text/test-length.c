/* What is said about real matches, where sentences and names come together. Each string by itself
 * is checked by tests/desktop/test_wording.py. */

#include "helpers.h"
#include "model/learn/ttt-lesson-run.h"
#include "text/ttt-coaching.h"
#include "text/ttt-commentary.h"
#include "text/ttt-lesson-text.h"
#include "text/ttt-rules.h"

#define MAX_WORDS 10
#define MAX_SENTENCES 2

/* Takes @text. */
static void
assert_short (char *text)
{
  g_autofree char *whole = text;
  g_auto (GStrv) sentences = g_regex_split_simple ("(?<=[.!?]) ", whole, 0, 0);

  g_test_message ("%s", whole);
  g_assert_true (g_regex_match_simple ("[.!?]$", whole, 0, 0));
  g_assert_cmpuint (g_strv_length (sentences), <=, MAX_SENTENCES);

  for (char **sentence = sentences; *sentence != NULL; sentence++)
    {
      g_auto (GStrv) words = g_strsplit (*sentence, " ", -1);

      g_assert_cmpuint (g_strv_length (words), <=, MAX_WORDS);
    }
}

static void
check_review (TttMatch *match)
{
  g_autoptr (TttReview) review = ttt_review_new (match);

  while (!ttt_review_is_complete (review))
    g_main_context_iteration (NULL, TRUE);

  for (int step = 0; step <= ttt_match_get_n_moves (match); step++)
    {
      char *comment = ttt_commentary_comment (review, step).text;
      char *answer = ttt_commentary_answer (review, step).text;

      g_assert_null (strstr (comment, "dashed"));
      g_assert_cmpint (strstr (answer, "dashed") != NULL, ==,
                       ttt_review_get_teaching (review, step) != NULL);
      assert_short (comment);
      assert_short (answer);
    }
}

static void
test_random_matches (void)
{
  const int n_matches[] = { [TTT_VARIANT_CLASSIC] = 100, [TTT_VARIANT_FIVE] = 2 };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (TttVariant variant = 0; variant < G_N_ELEMENTS (n_matches); variant++)
    for (int i = 0; i < n_matches[variant]; i++)
      {
        g_autoptr (TttMatch) match = make_match (variant, "Mary Ann", "hard", "");

        while (!ttt_match_is_over (match))
          {
            int moves[TTT_MAX_CELLS];
            int n_moves = ttt_position_get_legal_moves (ttt_match_get_position (match), moves);

            g_assert_true (
                ttt_match_play (match, moves[g_rand_int_range (rand, 0, n_moves)], NULL));
          }

        check_review (match);
      }
}

static void
test_hints (void)
{
  for (TttVariant variant = 0; variant < TTT_N_VARIANTS; variant++)
    {
      g_autoptr (TttMatch) match = make_match (variant, "Mary Ann", "hard", "");

      for (TttReason reason = 0; reason < TTT_N_REASONS; reason++)
        for (int flags = 0; flags < 8; flags++)
          {
            const TttAdvice hint = {
              .reason = reason,
              .outlook = flags & 1 ? TTT_OUTLOOK_LOSS : TTT_OUTLOOK_DRAW,
              .gives_block = flags & 2 ? 0 : TTT_NO_BLOCK,
              .gives_choice = (flags & 4) != 0,
            };

            assert_short (ttt_coaching_hint (match, &hint));
          }
    }
}

static void
test_each_rule_shows_what_it_says (void)
{
  for (TttVariant variant = 0; variant < TTT_N_VARIANTS; variant++)
    for (int i = 0; i < TTT_N_RULES; i++)
      {
        TttRule rule = ttt_rules_get (variant, i);
        g_autoptr (TttMatch) match = make_match (variant, "Ann", "Ben", rule.before);
        gboolean is_win = g_regex_match_simple ("wins\\.|line can|the match", rule.sentence, 0, 0);

        play_moves (match, rule.shown);
        assert_short (g_strdup (rule.sentence));
        g_assert_cmpint (ttt_match_get_winner (match), ==, is_win ? TTT_SIDE_X : TTT_SIDE_NONE);
        g_assert_cmpint (ttt_match_is_over (match), ==,
                         is_win || strstr (rule.sentence, "draw") != NULL);
        if (strstr (rule.sentence, "wins a small board") != NULL)
          g_assert_true (ttt_match_just_won_block (match));
      }
}

/* A lesson's goal alone, and with each step of its hint. */
static void
test_lessons (void)
{
  g_autoptr (TttPeople) people = ttt_people_new ();
  g_autoptr (TttPlayer) player = ttt_player_new_unnamed (1);

  for (TttLesson lesson = 0; lesson < TTT_N_LESSONS; lesson++)
    {
      g_autoptr (TttCourse) course =
          ttt_lesson_run_new (lesson, people, player, g_rand_new_with_seed (1));
      g_autoptr (TttTutor) tutor = ttt_tutor_new (course);

      ttt_tutor_move_on (tutor);
      for (TttHintStage stage = TTT_HINT_NONE; stage <= TTT_HINT_SQUARE; stage++)
        {
          assert_short (ttt_tutor_describe (tutor));
          ttt_tutor_request_hint (tutor);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/length/random-matches", test_random_matches);
  g_test_add_func ("/length/hints", test_hints);
  g_test_add_func ("/length/rules", test_each_rule_shows_what_it_says);
  g_test_add_func ("/length/lessons", test_lessons);
  return g_test_run ();
}
