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
      return ttt_coaching_warning (match, ttt_adviser_get_slip (adviser));
    case TTT_NOTE_HINT:
      return ttt_coaching_hint (match, ttt_adviser_get_hint (adviser));
    case TTT_NOTE_RUN:
      return g_strdup (_ ("Four in a row wins."));
    case TTT_NOTE_ENDING:
      return ttt_news_ending (game);
    case TTT_NOTE_THINKING:
      /* Translators: the computer is choosing its move. */
      return g_strdup (_ ("Thinking…"));
    case TTT_NOTE_PRACTICE:
      /* Translators: said over a match that is played on from a replay, and earns no score. */
      return g_strdup (_ ("This is practice. It does not count."));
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
      /* Translators: to a person who has beaten the computer. */
      return g_strdup (_ ("Well played!"));
    case TTT_ENDING_LOST_TO_COMPUTER:
      /* Translators: a kind word for a person who has lost to the computer. */
      return g_strdup (_ ("Good try!"));
    case TTT_ENDING_LOST_TO_PERSON:
      return console_loser (match);
    case TTT_ENDING_HELD_HARD:
      /* On a board that is not solved, Hard is strong but can be beaten. */
      if (!ttt_position_get_traits (ttt_match_get_position (match))->is_solved)
        /* Translators: Hard is the strongest computer player. */
        return g_strdup (_ ("A draw with Hard! Well played!"));
      /* Translators: Hard is the strongest computer player, who never loses here. */
      return g_strdup (_ ("A draw with Hard! Nobody can do better."));
    }

  return NULL;
}

const char *
ttt_news_dead_match (void)
{
  /* Translators: the match goes on, but no line can be finished. */
  return _ ("Nobody can win now.");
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
  int step = ttt_match_get_n_moves (match);
  g_autofree char *move = ttt_phrases_move (match, step);
  g_autofree char *name = NULL;
  g_autofree char *board = NULL;

  if (!ttt_match_just_won_block (match))
    return g_steal_pointer (&move);

  name = ttt_phrases_name_in_match (match, ttt_match_get_mover (match, step));
  board = g_strdup_printf (_ ("%s wins a small board!"), name);
  return ttt_phrases_join (move, board);
}

char *
ttt_news_where_to_play (TttMatch *match)
{
  TttPosition *position = ttt_match_get_position (match);
  TttPlayer *player = ttt_match_get_player_to_move (match);

  if (player == NULL || ttt_player_is_computer (player) || !ttt_position_has_many_blocks (position))
    return NULL;
  if (ttt_coaching_find_destination (position) != TTT_NO_BLOCK)
    return ttt_coaching_where_to_play (position);

  /* Translators: on Ultimate, where several small boards are lit up. */
  return g_strdup (_ ("Play in any lit board."));
}
