/* Which name a reader meets first, in a language of either direction. */

#include <fribidi.h>
#include <string.h>

#include "helpers.h"
#include "text/ttt-phrases.h"

#define MAX_LENGTH 80
#define LAYLA "ليلى"
#define OMAR "عمر"

static gboolean speaks_arabic;

/* A trial catalogue, which takes the place of the C library's. */
char *gettext (const char *text);
char *dcgettext (const char *domain, const char *text, int category);

char *
gettext (const char *text)
{
  if (speaks_arabic && g_str_equal (text, "%s beat %s"))
    return (char *) "%s فاز على %s";
  if (speaks_arabic && g_str_equal (text, "It’s a draw!"))
    return (char *) "تعادل!";

  return (char *) text;
}

char *
dcgettext (const char *domain, const char *text, int category)
{
  return gettext (text);
}

/* As Pango decides it: by the first strong character, inside an isolate or not. */
static FriBidiParType
find_direction (const gunichar *text)
{
  while (!FRIBIDI_IS_LETTER (fribidi_get_bidi_type (*text)))
    text++;

  return FRIBIDI_IS_RTL (fribidi_get_bidi_type (*text)) ? FRIBIDI_PAR_RTL : FRIBIDI_PAR_LTR;
}

static void
assert_winner_is_first (const char *winner, const char *loser)
{
  g_autoptr (TttMatch) match = make_match (TTT_VARIANT_CLASSIC, winner, loser, "11 21 12 22 13");
  g_autofree char *result = ttt_phrases_result (match);
  g_autofree char *spoken =
      g_strconcat (winner, speaks_arabic ? " فاز على " : " beat ", loser, NULL);
  glong length;
  g_autofree gunichar *text = g_utf8_to_ucs4_fast (result, -1, &length);
  FriBidiParType direction = find_direction (text);
  FriBidiStrIndex from_left[MAX_LENGTH];
  int winner_place;
  int loser_place;

  g_assert_true (fribidi_log2vis (text, (int) length, &direction, NULL, from_left, NULL, NULL));
  winner_place = from_left[g_utf8_pointer_to_offset (result, strstr (result, winner))];
  loser_place = from_left[g_utf8_pointer_to_offset (result, strstr (result, loser))];

  g_assert_cmpint (winner_place > loser_place, ==, speaks_arabic);
  assert_phrase (ttt_phrases_spoken (result), spoken);
}

static void
test_winner_is_first (gconstpointer in_arabic)
{
  speaks_arabic = GPOINTER_TO_INT (in_arabic);

  assert_winner_is_first (LAYLA, OMAR);
  assert_winner_is_first (LAYLA, "Omar");
  assert_winner_is_first ("Layla", OMAR);
  assert_winner_is_first ("Layla", "Omar");
  assert_winner_is_first ("7", "Omar");
  assert_winner_is_first ("Layla " LAYLA, OMAR " 2");
}

/* Such a character would reorder the rest of the sentence. */
static void
test_controls_are_fenced (void)
{
  static const gunichar controls[] = { 0x061c, 0x200f, 0x202a, 0x202c, 0x202e, 0x2066, 0x2069 };

  speaks_arabic = FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (controls); i++)
    {
      g_autofree char *typed =
          g_ucs4_to_utf8 ((gunichar[]){ 'A', controls[i], 'n' }, 3, NULL, NULL, NULL);
      g_autoptr (TttPlayer) player = make_player (typed);
      g_autofree char *name = ttt_phrases_name (player);

      g_assert_cmphex (g_utf8_get_char (name), ==, FRIBIDI_CHAR_LRM);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/direction/english", GINT_TO_POINTER (FALSE), test_winner_is_first);
  g_test_add_data_func ("/direction/arabic", GINT_TO_POINTER (TRUE), test_winner_is_first);
  g_test_add_func ("/direction/controls-are-fenced", test_controls_are_fenced);
  return g_test_run ();
}
