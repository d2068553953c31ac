#include "text/ttt-phrases.h"

#include <glib/gi18n.h>

#include "model/ttt-keywords.h"

#define SHORT_NAME_LENGTH 20
#define N_BLOCKS 9

/* In UTF-8. The first keeps a sentence that begins with a name running left to right, as it does
 * in every language that the game speaks. */
#define LEFT_TO_RIGHT_MARK "\xe2\x80\x8e"
#define FIRST_STRONG_ISOLATE "\xe2\x81\xa8"
#define POP_ISOLATE "\xe2\x81\xa9"

static gboolean
affects_direction (gunichar c)
{
  /* Unicode's right-to-left blocks, and its directional controls. */
  static const gunichar ranges[][2] = {
    { 0x0590, 0x08ff }, { 0x200f, 0x200f }, { 0x202a, 0x202e },   { 0x2066, 0x2069 },
    { 0xfb1d, 0xfdff }, { 0xfe70, 0xfefe }, { 0x10800, 0x10fff }, { 0x1e800, 0x1efff },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (ranges); i++)
    if (c >= ranges[i][0] && c <= ranges[i][1])
      return TRUE;

  return FALSE;
}

static char *
isolate (const char *name)
{
  for (const char *p = name; *p != '\0'; p = g_utf8_next_char (p))
    if (affects_direction (g_utf8_get_char (p)))
      {
        /* Without any marks of its own, which could close the fence early. */
        g_autofree char *bare = ttt_phrases_spoken (name);

        return g_strconcat (LEFT_TO_RIGHT_MARK FIRST_STRONG_ISOLATE, bare, POP_ISOLATE, NULL);
      }

  return g_strdup (name);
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

      /* The left-to-right mark, and all that open or close an isolate. */
      if (c != 0x200e && (c < 0x2066 || c > 0x2069))
        g_string_append_unichar (spoken, c);
    }

  return g_string_free (spoken, FALSE);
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
  static const char *const levels[TTT_N_LEVELS] = { N_ ("Easy"), N_ ("Medium"), N_ ("Hard") };

  if (!ttt_player_is_computer (player) || ttt_player_is_buddy (player))
    return ttt_phrases_name (player);

  return g_strdup (_ (levels[ttt_player_get_level (player)]));
}

const char *
ttt_phrases_variant (TttVariant variant)
{
  static const char *const names[] = { N_ ("Classic"), N_ ("5×5"), N_ ("Ultimate") };
  TTT_ASSERT_EACH_VARIANT (names);

  return _ (names[variant]);
}

const char *
ttt_phrases_place (int block)
{
  static const char *const places[N_BLOCKS] = {
    /* Translators: this and the next eight are places in "This sends Ben to the top left board." */
    N_ ("top left"),    N_ ("top middle"),    N_ ("top right"),
    N_ ("middle left"), N_ ("centre"),        N_ ("middle right"),
    N_ ("bottom left"), N_ ("bottom middle"), N_ ("bottom right"),
  };

  g_return_val_if_fail (block >= 0 && block < N_BLOCKS, "");

  return _ (places[block]);
}

const char *
ttt_phrases_destination (const TttPosition *position)
{
  const char *place = NULL;

  if (!ttt_position_has_many_blocks (position))
    return NULL;

  for (int block = 0; block < N_BLOCKS; block++)
    {
      if (!ttt_position_is_block_playable (position, block))
        continue;
      if (place != NULL)
        return NULL;
      place = ttt_phrases_place (block);
    }

  return place;
}

char *
ttt_phrases_status (TttMatch *match, int step)
{
  TttPosition *position = ttt_match_get_position_at (match, step);
  gboolean is_over = ttt_position_is_over (position);
  TttSide side = is_over ? ttt_position_get_winner (position) : ttt_position_get_turn (position);
  g_autofree char *name = NULL;

  if (side == TTT_SIDE_NONE)
    return g_strdup (_ ("It’s a draw!"));

  name = ttt_phrases_name_in_match (match, side);

  if (is_over)
    /* Translators: %s is a player's name. */
    return g_strdup_printf (_ ("%s wins!"), name);
  if (step == 0)
    /* Translators: %s is a player's name. */
    return g_strdup_printf (_ ("%s goes first"), name);
  /* Translators: %s is a player's name. */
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

  /* Translators: read out by a screen reader. %s is a player's name. */
  return g_strdup_printf (_ ("%s played row %d, column %d."), name, cell / size + 1,
                          cell % size + 1);
}

char *
ttt_phrases_square (const TttPosition *position, int cell)
{
  TttSide side = ttt_position_get_cell (position, cell);
  int size = ttt_position_get_size (position);
  /* Translators: a square with no mark, as in "Row 1, column 2: empty". */
  const char *content = side == TTT_SIDE_NONE ? _ ("empty") : ttt_side_symbols[side];

  /* Translators: a square's name for a screen reader. %s is X, O or "empty". */
  return g_strdup_printf (_ ("Row %d, column %d: %s"), cell / size + 1, cell % size + 1, content);
}

char *
ttt_phrases_marks (TttMatch *match)
{
  g_autofree char *x = ttt_phrases_short_name (ttt_match_get_player (match, TTT_SIDE_X));
  g_autofree char *o = ttt_phrases_short_name (ttt_match_get_player (match, TTT_SIDE_O));

  /* Translators: each %s is a player's name. */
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
    /* Translators: a past match that nobody won. Each %s is a player's name. */
    return g_strdup_printf (_ ("%s and %s drew"), first, second);

  /* Translators: a past match. The winner's name, then the other player's. */
  return g_strdup_printf (_ ("%s beat %s"), first, second);
}

static gboolean
is_same_day (GDateTime *a, GDateTime *b)
{
  return g_date_time_get_year (a) == g_date_time_get_year (b) &&
         g_date_time_get_day_of_year (a) == g_date_time_get_day_of_year (b);
}

char *
ttt_phrases_when (GDateTime *time, GDateTime *now)
{
  g_autoptr (GDateTime) yesterday = g_date_time_add_days (now, -1);
  g_autoptr (GDateTime) local = NULL;

  /* This also fails for a time that the change of zone takes out of the calendar. */
  if (time != NULL)
    local = g_date_time_to_timezone (time, g_date_time_get_timezone (now));
  if (local == NULL)
    return g_strdup (_ ("Date unknown"));

  if (is_same_day (local, now))
    /* Translators: a g_date_time_format() pattern. */
    /* xgettext:no-c-format */
    return g_date_time_format (local, _ ("Today, %H:%M"));
  if (is_same_day (local, yesterday))
    /* Translators: a g_date_time_format() pattern. */
    /* xgettext:no-c-format */
    return g_date_time_format (local, _ ("Yesterday, %H:%M"));
  /* Translators: a g_date_time_format() pattern, as in "3 May 2026, 17:05". */
  /* xgettext:no-c-format */
  return g_date_time_format (local, _ ("%-d %b %Y, %H:%M"));
}
