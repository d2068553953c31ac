#include "helpers.h"

static void
assert_cleaned (const char *typed, const char *expected)
{
  g_autoptr (TttPlayer) player = ttt_player_new_person (typed, NULL);

  g_assert_nonnull (player);
  g_assert_cmpstr (ttt_player_get_name (player), ==, expected);
}

static void
assert_refused (const char *typed, TttNameError code)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (ttt_player_new_person (typed, &error));
  g_assert_error (error, TTT_NAME_ERROR, (int) code);
}

static void
test_names_are_cleaned (void)
{
  assert_cleaned ("  Ann\t\n", "Ann");
  assert_cleaned ("\u00a0Ann Lee\u3000", "Ann Lee");
  assert_cleaned ("Zoe\u0308", "Zo\u00eb");
  assert_cleaned ("<b>100%s</b> _/", "<b>100%s</b> _/");
}

static void
test_bad_names (void)
{
  assert_refused ("", TTT_NAME_ERROR_BLANK);
  assert_refused (" \u00a0 ", TTT_NAME_ERROR_BLANK);
  assert_refused ("A\nB", TTT_NAME_ERROR_NOT_TEXT);
  assert_refused ("A\u2028B", TTT_NAME_ERROR_NOT_TEXT);
  assert_refused ("\033[31mAnn", TTT_NAME_ERROR_NOT_TEXT);
  assert_refused ("Zo\xeb", TTT_NAME_ERROR_NOT_TEXT);
}

static void
test_length_counts_composed_characters (void)
{
  g_autoptr (GString) typed = g_string_new (NULL);
  g_autoptr (GString) composed = g_string_new (NULL);

  for (int i = 0; i < TTT_MAX_NAME_LENGTH; i++)
    {
      g_string_append (typed, "e\u0301");
      g_string_append (composed, "\u00e9");
    }

  assert_cleaned (typed->str, composed->str);
  assert_refused (g_string_append_c (typed, 'e')->str, TTT_NAME_ERROR_TOO_LONG);
}

/* The benchmark "refusal" has what this costs. */
static void
test_a_flood_of_accents (void)
{
  g_autoptr (GString) typed = g_string_new ("a");

  for (int i = 0; i < 200000; i++)
    g_string_append_unichar (typed, i < 100000 ? 0x0301 : 0x0323);

  assert_refused (typed->str, TTT_NAME_ERROR_TOO_LONG);
}

static gboolean
are_equal (const char *a, const char *b)
{
  g_autoptr (TttPlayer) first = make_player (a);
  g_autoptr (TttPlayer) second = make_player (b);

  return ttt_player_equal (first, second);
}

static void
test_equality (void)
{
  g_assert_true (are_equal ("Zoë", "ZOË"));
  g_assert_true (are_equal ("hard", "hard"));
  g_assert_false (are_equal ("Zoë", "Zoe"));
  g_assert_false (are_equal ("hard", "easy"));
  g_assert_false (are_equal ("hard", "Hard Computer"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/player/names-are-cleaned", test_names_are_cleaned);
  g_test_add_func ("/player/bad-names", test_bad_names);
  g_test_add_func ("/player/length", test_length_counts_composed_characters);
  g_test_add_func ("/player/a-flood-of-accents", test_a_flood_of_accents);
  g_test_add_func ("/player/equality", test_equality);
  return g_test_run ();
}
