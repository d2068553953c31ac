#include "text/ttt-news.h"

#include <glib/gi18n.h>

#include "text/ttt-coaching.h"
#include "text/ttt-phrases.h"

char *
ttt_news_headline (TttMatch *match)
{
  TttSide champion = ttt_match_get_series_winner (match);
  g_autofree char *name = NULL;

  if (champion == TTT_SIDE_NONE)
    return ttt_phrases_status (match, ttt_match_get_n_moves (match));

  name = ttt_phrases_name_in_match (match, champion);
  /* Translators: %s is the name of the first player to win three matches, or five. */
  return g_strdup_printf (_ ("%s wins the series!"), name);
}

char *
ttt_news_note (TttGame *game, TttNote note)
{
  TttMatch *match = ttt_game_get_shown (game);
  TttAdviser *adviser = ttt_game_get_adviser (game);

  switch (note)
    {
    case TTT_NOTE_NONE:
      break;
    case TTT_NOTE_WHERE_TO_PLAY:
      return ttt_news_where_to_play (match);
    case TTT_NOTE_DEAD:
      return g_strdup (ttt_news_dead_match ());
    case TTT_NOTE_SLIP:
      return ttt_news_slip (match, ttt_adviser_get_slip (adviser));
    case TTT_NOTE_HINT:
      return g_strdup (ttt_coaching_hint (ttt_adviser_get_hint (adviser)));
    case TTT_NOTE_ENDING:
      return ttt_news_ending (game);
    case TTT_NOTE_THINKING:
      return g_strdup (_ ("Thinking…"));
    case TTT_NOTE_PRACTICE:
      return g_strdup (ttt_match_get_computer_side (match) == TTT_SIDE_O
                           ? _ ("You are X. This is practice, so nothing is counted.")
                           : _ ("You are O. This is practice, so nothing is counted."));
    }

  return NULL;
}

static char *
console_loser (TttMatch *match)
{
  TttSide loser = ttt_side_other (ttt_match_get_winner (match));
  g_autofree char *name = ttt_phrases_short_name (ttt_match_get_player (match, loser));

  /* Translators: a kind word for the person who lost. %s is their name. */
  return g_strdup_printf (_ ("Good try, %s!"), name);
}

char *
ttt_news_ending (TttGame *game)
{
  TttMatch *match = ttt_game_get_shown (game);

  switch (ttt_game_get_ending (game))
    {
    case TTT_ENDING_NONE:
      break;
    case TTT_ENDING_BEAT_COMPUTER:
      return g_strdup (_ ("Well played!"));
    case TTT_ENDING_LOST_TO_COMPUTER:
      return g_strdup (_ ("Good try!"));
    case TTT_ENDING_LOST_TO_PERSON:
      return console_loser (match);
    case TTT_ENDING_HELD_HARD:
      /* On a board that is not solved, Hard is strong but can be beaten. */
      return g_strdup (!ttt_position_get_traits (ttt_match_get_position (match))->is_solved
                           ? _ ("A draw against Hard is a fine result. Well played!")
                           : _ ("A draw against Hard is the best there is. Well played!"));
    }

  return NULL;
}

const char *
ttt_news_dead_match (void)
{
  return _ ("Nobody can win now.");
}

char *
ttt_news_slip (TttMatch *match, const TttSlip *slip)
{
  g_autofree char *name = NULL;

  if (slip->side == ttt_position_get_turn (ttt_match_get_position (match)))
    return g_strdup (_ ("Look again! You can win right now."));

  name = ttt_phrases_short_name (ttt_match_get_player (match, slip->side));
  if (slip->kind == TTT_SLIP_TRAP)
    /* Translators: %s is the opponent's name. Their next move could make two ways to win. */
    return g_strdup_printf (_ ("Look again! %s could set a trap."), name);

  /* Translators: %s is the opponent's name. They could win with their next move. */
  return g_strdup_printf (_ ("Look again! %s could win next."), name);
}

char *
ttt_news_stars (int stars)
{
  /* Translators: the stars earned against Buddy, and how many there are in all. */
  return g_strdup_printf (ngettext ("%d of %d star", "%d of %d stars", TTT_BUDDY_LAST_STEP), stars,
                          TTT_BUDDY_LAST_STEP);
}

char *
ttt_news_move (TttMatch *match)
{
  TttPosition *position = ttt_match_get_position (match);
  int step = ttt_match_get_n_moves (match);
  g_autofree char *move = ttt_phrases_move (match, step);
  g_autofree char *name = NULL;
  g_autofree char *board = NULL;
  int block;

  if (!ttt_match_just_won_block (match))
    return g_steal_pointer (&move);

  name = ttt_phrases_name_in_match (match, ttt_match_get_mover (match, step));
  block = ttt_position_get_block_of (position, ttt_position_get_last_move (position));
  /* Translators: read out by a screen reader. A player's name, then a place such as "top left". */
  board = g_strdup_printf (_ ("%s won the %s small board."), name, ttt_phrases_place (block));
  return g_strjoin (" ", move, board, NULL);
}

char *
ttt_news_where_to_play (TttMatch *match)
{
  TttPosition *position = ttt_match_get_position (match);
  TttPlayer *player = ttt_match_get_player_to_move (match);

  if (player == NULL || ttt_player_is_computer (player) || !ttt_position_has_many_blocks (position))
    return NULL;
  if (ttt_phrases_destination (position) != NULL)
    return ttt_coaching_where_to_play (position);

  return g_strdup (_ ("Free choice: play in any open small board."));
}
