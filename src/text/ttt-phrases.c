#include "text/ttt-phrases.h"

#include <fribidi.h>
#include <glib/gi18n.h>

#include "model/ttt-keywords.h"

#define SHORT_NAME_LENGTH 20

/* In UTF-8. */
#define LEFT_TO_RIGHT_MARK "\xe2\x80\x8e"
#define RIGHT_TO_LEFT_MARK "\xe2\x80\x8f"
#define FIRST_STRONG_ISOLATE "\xe2\x81\xa8"
#define POP_ISOLATE "\xe2\x81\xa9"

/* Whether @text has a character whose bidirectional type is in @mask. */
static gboolean
has_type (const char *text, FriBidiCharType mask)
{
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    if (fribidi_get_bidi_type (g_utf8_get_char (p)) & mask)
      return TRUE;

  return FALSE;
}

/* The game's own words tell, since it speaks English in a locale that it has no catalogue for. */
static gboolean
speaks_right_to_left (void)
{
  return has_type (_ ("It’s a draw!"), FRIBIDI_MASK_RTL);
}

/* Pango takes a sentence's direction from its first letter, even inside an isolate. So the fence
 * begins with a mark of the language's own direction. */
static char *
isolate (const char *name)
{
  gboolean is_right_to_left = speaks_right_to_left ();
  g_autofree char *bare = NULL;

  if (!is_right_to_left && !has_type (name, FRIBIDI_MASK_RTL | FRIBIDI_MASK_ARABIC |
                                                FRIBIDI_MASK_EXPLICIT | FRIBIDI_MASK_ISOLATE))
    return g_strdup (name);

  /* Without any marks of its own, which could close the fence early. */
  bare = ttt_phrases_spoken (name);
  return g_strconcat (is_right_to_left ? RIGHT_TO_LEFT_MARK : LEFT_TO_RIGHT_MARK,
                      FIRST_STRONG_ISOLATE, bare, POP_ISOLATE, NULL);
}

char *
ttt_phrases_name (TttPlayer *player)
{
  return isolate (ttt_player_get_name (player));
}

char *
ttt_phrases_short_name (TttPlayer *player)
{
  const char *name = ttt_player_get_name (player);
  g_autofree char *start = NULL;
  g_autofree char *shortened = NULL;

  if (ttt_player_is_computer (player) || g_utf8_strlen (name, -1) <= SHORT_NAME_LENGTH)
    return isolate (name);

  start = g_utf8_substring (name, 0, SHORT_NAME_LENGTH - 4);
  shortened = g_strconcat (g_strchomp (start), "…", NULL);
  return isolate (shortened);
}

char *
ttt_phrases_spoken (const char *text)
{
  GString *spoken = g_string_new (NULL);

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      if (c != FRIBIDI_CHAR_LRM && c != FRIBIDI_CHAR_RLM &&
          !FRIBIDI_IS_ISOLATE (fribidi_get_bidi_type (c)))
        g_string_append_unichar (spoken, c);
    }

  return g_string_free (spoken, FALSE);
}

char *
ttt_phrases_join (const char *first, const char *second)
{
  if (first == NULL || second == NULL)
    return g_strdup (first != NULL ? first : second);

  /* Translators: two whole sentences, one after the other. Leave out the space if your language has
   * none there. */
  return g_strdup_printf (C_ ("two sentences", "%s %s"), first, second);
}

char *
ttt_phrases_list (const char *first, const char *second)
{
  if (first == NULL || second == NULL)
    return g_strdup (first != NULL ? first : second);

  /* Translators: joins the parts of a name for a screen reader: "Ann beat Ben, Ultimate". */
  return g_strdup_printf (C_ ("list", "%s, %s"), first, second);
}

char *
ttt_phrases_file_fault (const char *file_name, const char *cause)
{
  g_autofree char *name = isolate (file_name);

  /* Translators: the name of a file, and why it could not be opened or saved. */
  return g_strdup_printf (C_ ("file", "%s: %s"), name, cause);
}

static char *
make_sentence (const char *text)
{
  if (text == NULL || *text == '\0')
    return NULL;
  if (g_unichar_type (g_utf8_get_char (g_utf8_prev_char (text + strlen (text)))) ==
      G_UNICODE_OTHER_PUNCTUATION)
    return g_strdup (text);

  /* Translators: makes a sentence of a heading such as "Your move", to be read out. */
  return g_strdup_printf (C_ ("sentence", "%s."), text);
}

char *
ttt_phrases_join_spoken (const char *first, const char *second)
{
  g_autofree char *one = make_sentence (first);
  g_autofree char *other = make_sentence (second);

  return ttt_phrases_join (one, other);
}

char *
ttt_phrases_name_in_match (TttMatch *match, TttSide side)
{
  TttPlayer *player = ttt_match_get_player (match, side);
  TttPlayer *other = ttt_match_get_player (match, ttt_side_other (side));
  g_autofree char *folded = g_utf8_casefold (ttt_player_get_name (player), -1);
  g_autofree char *other_folded = g_utf8_casefold (ttt_player_get_name (other), -1);

  return isolate (g_str_equal (folded, other_folded) ? ttt_player_get_full_name (player)
                                                     : ttt_player_get_name (player));
}

char *
ttt_phrases_caption (TttPlayer *player)
{
  /* Translators: the three computer players, beside their faces. */
  static const char *const levels[TTT_N_LEVELS] = { N_ ("Easy"), N_ ("Medium"), N_ ("Hard") };

  if (!ttt_player_is_computer (player) || ttt_player_is_buddy (player))
    return ttt_phrases_name (player);

  return g_strdup (_ (levels[ttt_player_get_level (player)]));
}

char *
ttt_phrases_short_caption (TttPlayer *player)
{
  return ttt_player_is_computer (player) ? ttt_phrases_caption (player)
                                         : ttt_phrases_short_name (player);
}

const char *
ttt_phrases_variant (TttVariant variant)
{
  /* Translators: the three boards. Ultimate is nine small boards in one. */
  static const char *const names[] = { N_ ("Classic"), N_ ("5×5"), N_ ("Ultimate") };
  TTT_ASSERT_EACH_VARIANT (names);

  return _ (names[variant]);
}

char *
ttt_phrases_status (TttMatch *match, int step)
{
  TttPosition *position = ttt_match_get_position_at (match, step);
  gboolean is_over = ttt_position_is_over (position);
  TttSide side = is_over ? ttt_position_get_winner (position) : ttt_position_get_turn (position);
  g_autofree char *name = NULL;

  if (side == TTT_SIDE_NONE)
    /* Translators: nobody has won. Use the word that a child would. */
    return g_strdup (_ ("It’s a draw!"));

  name = ttt_phrases_name_in_match (match, side);

  if (is_over)
    /* Translators: %s is a player's name. */
    return g_strdup_printf (_ ("%s wins!"), name);
  if (step == 0)
    /* Translators: %s is a player's name. */
    return g_strdup_printf (_ ("%s goes first"), name);
  /* Translators: %s is a player's name, which you cannot inflect: "%s plays now" would do. */
  return g_strdup_printf (_ ("%s’s turn"), name);
}

char *
ttt_phrases_step (TttMatch *match, int step)
{
  g_autofree char *name = NULL;

  if (step == 0)
    return ttt_phrases_status (match, 0);

  name = ttt_phrases_name_in_match (match, ttt_match_get_mover (match, step));
  /* Translators: the move's number, the number of moves, and who made this one. */
  return g_strdup_printf (_ ("Move %d of %d: %s"), step, ttt_match_get_n_moves (match), name);
}

char *
ttt_phrases_move (TttMatch *match, int step)
{
  TttPosition *position = ttt_match_get_position_at (match, step);
  g_autofree char *name = ttt_phrases_name_in_match (match, ttt_match_get_mover (match, step));
  int cell = ttt_position_get_last_move (position);
  int size = ttt_position_get_size (position);

  /* Translators: read out by a screen reader. %s is a player's name. You do not know their gender,
   * so the present tense may serve better. */
  return g_strdup_printf (_ ("%s played row %d, column %d."), name, cell / size + 1,
                          cell % size + 1);
}

char *
ttt_phrases_square (const TttPosition *position, int cell)
{
  TttSide side = ttt_position_get_cell (position, cell);
  int size = ttt_position_get_size (position);

  if (side == TTT_SIDE_NONE)
    /* Translators: the name of a square with no mark, for a screen reader. */
    return g_strdup_printf (_ ("Row %d, column %d: empty"), cell / size + 1, cell % size + 1);

  /* Translators: a square's name for a screen reader. %s is X or O. */
  return g_strdup_printf (_ ("Row %d, column %d: %s"), cell / size + 1, cell % size + 1,
                          ttt_side_symbols[side]);
}

char *
ttt_phrases_marks (TttMatch *match)
{
  g_autofree char *x = ttt_phrases_short_name (ttt_match_get_player (match, TTT_SIDE_X));
  g_autofree char *o = ttt_phrases_short_name (ttt_match_get_player (match, TTT_SIDE_O));

  /* Translators: each %s is a player's name. X and O are their marks. */
  return g_strdup_printf (_ ("%s is X and %s is O."), x, o);
}

char *
ttt_phrases_score (TttMatch *match)
{
  TttScore score = ttt_match_get_score (match);
  g_autofree char *x = ttt_phrases_name_in_match (match, TTT_SIDE_X);
  g_autofree char *o = ttt_phrases_name_in_match (match, TTT_SIDE_O);

  /* Translators: read out by a screen reader: each player's name and wins, then the draws. */
  return g_strdup_printf (_ ("Score: %s %d, %s %d, draws %d"), x, score.x, o, score.o, score.draws);
}

char *
ttt_phrases_versus (TttPlayer *player, TttPlayer *opponent)
{
  g_autofree char *first = ttt_phrases_short_name (player);
  g_autofree char *second = ttt_phrases_short_name (opponent);

  /* Translators: each %s is a player's name. */
  return g_strdup_printf (_ ("%s vs %s"), first, second);
}

char *
ttt_phrases_result (TttMatch *match)
{
  TttSide winner = ttt_position_get_winner (ttt_match_get_position (match));
  TttSide side = winner == TTT_SIDE_NONE ? TTT_SIDE_X : winner;
  g_autofree char *first = ttt_phrases_short_name (ttt_match_get_player (match, side));
  g_autofree char *second =
      ttt_phrases_short_name (ttt_match_get_player (match, ttt_side_other (side)));

  if (winner == TTT_SIDE_NONE)
    /* Translators: a past match that nobody won. Each %s is a player's name. You do not know their
     * genders: "A draw: %s and %s" would do. */
    return g_strdup_printf (_ ("%s and %s drew"), first, second);

  /* Translators: a past match. The winner's name, then the other player's. You know no gender and
   * can inflect no name: "%s wins, %s loses" would do. */
  return g_strdup_printf (_ ("%s beat %s"), first, second);
}

static gboolean
is_same_day (GDateTime *a, GDateTime *b)
{
  return g_date_time_get_year (a) == g_date_time_get_year (b) &&
         g_date_time_get_day_of_year (a) == g_date_time_get_day_of_year (b);
}

static const char *
get_pattern (GDateTime *time, GDateTime *now, TttHours hours)
{
  static const char *const patterns[][3] = {
    [TTT_HOURS_24] = {
      /* Translators: a g_date_time_format() pattern. */
      /* xgettext:no-c-format */
      N_ ("Today, %H:%M"),
      /* Translators: a g_date_time_format() pattern. */
      /* xgettext:no-c-format */
      N_ ("Yesterday, %H:%M"),
      /* Translators: a g_date_time_format() pattern, as in "3 May 2026, 17:05". */
      /* xgettext:no-c-format */
      N_ ("%-d %b %Y, %H:%M"),
    },
    [TTT_HOURS_12] = {
      /* Translators: a g_date_time_format() pattern for a 12-hour clock. */
      /* xgettext:no-c-format */
      N_ ("Today, %-I:%M %p"),
      /* Translators: a g_date_time_format() pattern for a 12-hour clock. */
      /* xgettext:no-c-format */
      N_ ("Yesterday, %-I:%M %p"),
      /* Translators: a g_date_time_format() pattern, as in "3 May 2026, 5:05 PM". */
      /* xgettext:no-c-format */
      N_ ("%-d %b %Y, %-I:%M %p"),
    },
  };
  g_autoptr (GDateTime) yesterday = g_date_time_add_days (now, -1);

  return _ (patterns[hours][is_same_day (time, now) ? 0 : is_same_day (time, yesterday) ? 1 : 2]);
}

char *
ttt_phrases_when (GDateTime *time, GDateTime *now, TttHours hours)
{
  g_autoptr (GDateTime) local = NULL;

  /* This also fails for a time that the change of zone takes out of the calendar. */
  if (time != NULL)
    local = g_date_time_to_timezone (time, g_date_time_get_timezone (now));
  if (local == NULL)
    /* Translators: in place of the day on which a match was played. */
    return g_strdup (_ ("Date unknown"));

  return g_date_time_format (local, get_pattern (local, now, hours));
}
