#include "helpers.h"
#include "text/ttt-phrases.h"

static void
test_match_phrases (void)
{
  g_autoptr (TttMatch) won = make_match (TTT_VARIANT_CLASSIC, "Ann", "hard", "11 21 12 22 33 23");
  g_autoptr (TttMatch) drawn =
      make_match (TTT_VARIANT_CLASSIC, "Ann", "Ben", "11 22 12 13 31 21 23 33 32");

  assert_phrase (ttt_phrases_status (won, 0), "Ann goes first");
  assert_phrase (ttt_phrases_status (won, 2), "Ann’s turn");
  assert_phrase (ttt_phrases_status (won, 6), "Hard Computer wins!");
  assert_phrase (ttt_phrases_status (drawn, 9), "It’s a draw!");
  assert_phrase (ttt_phrases_step (drawn, 2), "Move 2 of 9: Ben");
  assert_phrase (ttt_phrases_move (drawn, 3), "Ann played row 1, column 2.");
  assert_phrase (ttt_phrases_square (ttt_match_get_position (won), 2), "Row 1, column 3: empty");
  assert_phrase (ttt_phrases_square (ttt_match_get_position (won), 3), "Row 2, column 1: O");
  assert_phrase (ttt_phrases_score (drawn), "Score: Ann 0, Ben 0, draws 1");
  assert_phrase (ttt_phrases_result (won), "Hard Computer beat Ann");
  assert_phrase (ttt_phrases_result (drawn), "Ann and Ben drew");
}

static void
test_names_stay_text (void)
{
  g_autoptr (TttMatch) match = make_match (TTT_VARIANT_CLASSIC, "<b>%s%n</b>", "שרה", "11");
  g_autofree char *status = ttt_phrases_status (match, 1);

  assert_phrase (ttt_phrases_status (match, 0), "<b>%s%n</b> goes first");

  /* A left-to-right mark, then the name between U+2068 and U+2069. */
  g_assert_cmphex (g_utf8_get_char (status), ==, 0x200e);
  g_assert_cmphex (g_utf8_get_char (g_utf8_offset_to_pointer (status, 1)), ==, 0x2068);
  g_assert_cmphex (g_utf8_get_char (g_utf8_offset_to_pointer (status, 5)), ==, 0x2069);
  assert_phrase (ttt_phrases_spoken (status), "שרה’s turn");
}

static void
test_short_names (void)
{
  g_autoptr (TttPlayer) fits = make_player ("Maximilian Alexander");
  g_autoptr (TttPlayer) too_long = make_player ("Wolfgang Amadé Théophile");

  assert_phrase (ttt_phrases_short_name (fits), "Maximilian Alexander");
  assert_phrase (ttt_phrases_short_name (too_long), "Wolfgang Amadé T…");
}

static char *
when (const char *time, TttHours hours)
{
  g_autoptr (GDateTime) now = g_date_time_new_from_iso8601 ("2027-01-01T09:00:00+01:00", NULL);
  g_autoptr (GDateTime) then = time != NULL ? g_date_time_new_from_iso8601 (time, NULL) : NULL;

  return ttt_phrases_when (then, now, hours);
}

static void
test_when (void)
{
  assert_phrase (when ("2026-12-31T23:30:00Z", TTT_HOURS_24), "Today, 00:30");
  assert_phrase (when ("2026-12-31T17:05:00+01:00", TTT_HOURS_24), "Yesterday, 17:05");
  assert_phrase (when ("2026-01-01T17:05:00+01:00", TTT_HOURS_24), "1 Jan 2026, 17:05");
  assert_phrase (when ("9999-12-31T23:59:00Z", TTT_HOURS_24), "Date unknown");
  assert_phrase (when (NULL, TTT_HOURS_24), "Date unknown");
}

static void
test_when_in_twelve_hours (void)
{
  assert_phrase (when ("2026-12-31T23:30:00Z", TTT_HOURS_12), "Today, 12:30 AM");
  assert_phrase (when ("2026-12-31T15:20:00+01:00", TTT_HOURS_12), "Yesterday, 3:20 PM");
  assert_phrase (when ("2026-01-01T12:05:00+01:00", TTT_HOURS_12), "1 Jan 2026, 12:05 PM");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/phrases/match", test_match_phrases);
  g_test_add_func ("/phrases/names-stay-text", test_names_stay_text);
  g_test_add_func ("/phrases/short-names", test_short_names);
  g_test_add_func ("/phrases/when", test_when);
  g_test_add_func ("/phrases/when-in-twelve-hours", test_when_in_twelve_hours);
  return g_test_run ();
}
